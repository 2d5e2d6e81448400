title:
  en: 'Marks'
  zh: '评分结果'
line:
  en: '{{label}} [{{marks}}/{{worth}}]. {{remark}}'
  zh: '{{label}}（{{marks}}/{{worth}} 分）。{{remark}}'
question:
  en: 'Question {{number}}'
  zh: '第 {{number}} 题'
wrote:
  en: 'Answer given: {{text}}.'
  zh: '作答：{{text}}。'
right:
  en: 'Right.'
  zh: '正确。'
follows:
  en: 'This follows from an earlier error, which costs only once.'
  zh: '由前面的错误推得，过程正确，不重复扣分。'
wrong:
  en: 'Wrong.'
  zh: '错误。'
blank:
  en: 'No answer.'
  zh: '未作答。'
unreadable:
  en: 'It could not be read.'
  zh: '无法识别。'
ambiguous:
  en: 'It can be read in two ways.'
  zh: '有两种读法。'
date:
  en: 'A spreadsheet has turned it into a date.'
  zh: '已被表格软件转换成日期。'
by-hand:
  en: 'A person marks this question.'
  zh: '本题需人工评分。'
slip:
  en: 'Likely cause: {{slips}}.'
  zh: '可能的原因：{{slips}}。'
or:
  en: '; or: '
  zh: '；或：'
key:
  en: 'The answer is {{answer}}.'
  zh: '正确答案：{{answer}}。'
overridden:
  en: 'Marked by a person: {{reason}}'
  zh: '人工评分：{{reason}}'
total:
  en: '{{student}}: {{total}} of {{worth}}'
  zh: '{{student}}：{{total}} 分（满分 {{worth}}）'
total-so-far:
  en: '{{student}}: {{total}} of {{worth}} so far, with some answers still to be marked by a person'
  zh: '{{student}}：暂得 {{total}} 分（满分 {{worth}}），部分答案尚待人工评分'
class:
  en: 'The {{count}} students have a mean of {{mean}} and a median of {{median}}, out of {{worth}}'
  zh: '共 {{count}} 名学生，平均分 {{mean}}，中位数 {{median}}，满分 {{worth}}'
histogram:
  en: 'The distribution of the totals.'
  zh: '总分的分布。'
steps:
  en: 'Success at each step'
  zh: '各步骤的得分情况'
share-right:
  en: 'Right'
  zh: '正确'
share-follows:
  en: 'Follows'
  zh: '沿用前错'
share-wrong:
  en: 'Wrong'
  zh: '错误'
share-blank:
  en: 'Blank'
  zh: '未答'
slips:
  en: 'The commonest slips'
  zh: '最常见的错误'
students:
  en: 'Students'
  zh: '人数'
student:
  en: 'Student'
  zh: '学生'
totals:
  en: 'Totals'
  zh: '总分'
to-review:
  en: 'For a person to mark'
  zh: '待人工评分'
column:
  en: 'Column'
  zh: '列'
typed:
  en: 'Typed'
  zh: '作答'
why:
  en: 'Why'
  zh: '原因'
waiting:
  en: 'Answers that wait for a person, and have no marks until an override gives them some: {{count}}'
  zh: '有 {{count}} 个答案待人工评分，在改分表中给分之前不计分'
absent:
  en: 'The sheet has no row for {{students}}'
  zh: '答题表中缺少：{{students}}'
