"{} is worth {}, but its heading says {}": "{0} 的满分是 {1}，列名中写的却是 {2}"
"Give each question one column, and check that the sheet is this exam's.":
  "每道题的得分只能占一列；并请确认这是本次考试的答题表。"
"Use the ids of the exam's answers.csv, or name each paper in a column `variant`.":
  "请使用这次考试的 answers.csv 中的学号，或添加 `variant`（卷别）列，写明各人所考的试卷。"
"there is no variant {}": "没有试卷 {0}"
"Name a paper as the column variant of the exam's answers.xlsx does.":
  "请按这次考试的 answers.xlsx 中 variant 列的写法填写。"
"the paper is not named": "未填写卷别"
"Fill in the variant that this student sat.": "请填写这名学生所考的试卷。"
"the paper {} does not ask for this": "试卷 {0} 没有这一问"
"Check the variant, or move the answer to its own column.": "请核对卷别，或把答案移到对应的列。"
"the choice is under {} too": "{0} 列中也填有这道题的选项"
"Clear one of them.": "请清空其中一格。"
"{} is no mark": "{0} 不是有效的得分"
"Write a number such as 4 or 4.5.": "请填写 4、4.5 之类的数。"
"{} stands in a row that has marks or answers": "该行注有 {0}，却又填有得分或答案"
"If the student was absent, clear the rest. Otherwise fill in this cell.":
  "若该生未参加考试，请清空该行其余的得分和答案；否则请补填此格。"
"the answer sheet says that {} was absent": "答题表注明 {0} 未参加考试"
"Correct the sheet, or delete this row.": "请更正答题表，或删除该行。"
"Q{} has a mark as a whole, so {} would not count": "Q{0} 已整题给分，对 {1} 的改分不会生效"
"Override the whole question alone.": "请只对整道题改分。"
