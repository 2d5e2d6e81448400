# A user's module
"this shadows chalkproof's own package `{}`": "它遮蔽了 chalkproof 自带的包 `{0}`"
"Rename it, or run Python from another folder.": "请将其改名，或在其他文件夹中运行 Python。"

# The commands
"a stored exam is printed as it is": "已保存的试卷只能按原样输出"
"Leave out --variants, --roster and --seed.": "请去掉 --variants、--roster 和 --seed。"
"there is no seed": "缺少随机种子"
"Give a number or word that students cannot guess, such as --seed 83512.":
  "请给出学生猜不到的数字或单词，如 --seed 83512。"
"there is no format {}": "没有 {0} 这种格式"
"there is no such folder": "没有这个文件夹"
"Check --templates.": "请检查 --templates。"
"it is not clear who sits the exam": "无法确定考生"
"Give either --variants or --roster.": "请给出 --variants 或 --roster 中的一项。"
"a student's feedback page has this name too": "某位学生的反馈页也使用这个文件名"

# The folder
"the folder holds both {} and {}": "文件夹中同时有 {0} 和 {1}"
"Keep one of the two, or name one with --overrides.": "请只保留其中一个，或用 --overrides 指定。"
"this is a file, not a folder": "这是文件，不是文件夹"
"Give -o a folder's name.": "请在 -o 后给出文件夹名。"
"the folder holds a different exam ({})": "文件夹中已有另一套试卷（{0}）"
"Choose another folder, or replace it with --force.": "请改用其他文件夹，或用 --force 替换。"
"Keep the roster's order and add students at its end. --force deals anew.":
  "请保持名单顺序，把新增学生加在末尾。使用 --force 会重新分配试卷。"
"another run of chalkproof is writing an exam to this folder":
  "另一个 chalkproof 进程正在向此文件夹写入试卷"
"Wait until it ends, or choose another folder.": "请等它结束，或改用其他文件夹。"
"cannot be written: {}": "无法写入：{0:ours}"
"it is a folder": "这是文件夹"
"Check the folder, the room on the disk, and that no program has the file open.":
  "请检查文件夹和磁盘空间，并确认没有其他程序打开该文件。"

# exam.json
"this is not the record of an exam": "这不是试卷的记录文件"
"this is not JSON: {}": "这不是 JSON：{0}"
"Use the exam.json that `chalkproof exam` wrote, unedited.":
  "请使用 `chalkproof exam` 生成且未经修改的 exam.json。"
"question {} of variant {}: {}": "第 {1} 卷第 {0} 题：{2:ours}"
"variant {}: {}": "第 {0} 卷：{1:ours}"
"it has changed since it was set": "出卷后被改动过"
"`{}` is missing or damaged": "`{0}` 缺失或已损坏"
"`{}` does not match that of variant 1": "`{0}` 与第 1 卷不一致"
"part {} no longer gives its stored result {}": "第 {0} 小题重新求解后，与保存的结果 {1} 不符"
