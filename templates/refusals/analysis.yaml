"Moodle could not find {}, who has no {}": "{0} 没有 {1}，Moodle 将无法找到这名学生"
"Add the student to the end of the roster, and run `exam` again.":
  "请把这名学生加到名单末尾，再运行一次 `exam`。"
"--gradebook needs a CSV file to write": "--gradebook 需要一个 CSV 输出文件"
"Add one, such as -o grades.csv.": "请添加，如 -o grades.csv。"
"the analysis and another output have this name": "试卷分析与另一个输出文件同名"
"ID number": "学号（ID number）"
"Email address": "电子邮件地址"
