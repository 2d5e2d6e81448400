title:
  en: 'Check of {{file}}'
  zh: '{{file}} 的检查结果'
titles:
  en: 'Check of the notes'
  zh: '讲义检查结果'
ill-formed:
  en: 'ill-formed'
  zh: '维数不符'
refuted:
  en: 'refuted'
  zh: '不成立'
unread:
  en: 'unread'
  zh: '未能读取'
unknown:
  en: 'unknown'
  zh: '未能判定'
assumed:
  en: 'assumed'
  zh: '视为给定'
proved:
  en: 'proved'
  zh: '已证明'
warning:
  en: 'warning'
  zh: '警告'
note:
  en: 'note'
  zh: '提示'
no-claim:
  en: 'nothing to check'
  zh: '无待检验的关系'
place:
  en: 'Line {{line}}: {{verdict}}'
  zh: '第 {{line}} 行：{{verdict}}'
count:
  en: '{{n}} {{verdict}}'
  zh: '{{verdict}} {{n}}'
formulas:
  en: 'Formulas ({{total}}): {{counts}}.'
  zh: '公式共 {{total}} 个：{{counts}}。'
links:
  en: 'Links ({{total}}): {{counts}}.'
  zh: '步骤共 {{total}} 个：{{counts}}。'
read-as:
  en: 'Read as: {{maths}}'
  zh: '读作：{{maths}}'
under:
  en: 'Assuming: {{given}}'
  zh: '所用假设：{{given}}'
counterexample:
  en: 'Counterexample: {{values}}'
  zh: '反例：{{values}}'
repair-factor:
  en: 'Proved with another factor: {{maths}}'
  zh: '修改系数后可证：{{maths}}'
repair-sign:
  en: 'Proved with a sign changed: {{maths}}'
  zh: '改变符号后可证：{{maths}}'
repair-transpose:
  en: 'Proved with a transpose changed: {{maths}}'
  zh: '修改转置后可证：{{maths}}'
repair-inverse:
  en: 'Proved with an inverse changed: {{maths}}'
  zh: '修改求逆后可证：{{maths}}'
repair-order:
  en: 'Proved with the factors reordered: {{maths}}'
  zh: '调换因子顺序后可证：{{maths}}'
repair-value:
  en: 'Proved with the value corrected: {{maths}}'
  zh: '更正数值后可证：{{maths}}'
repair-hypothesis:
  en: 'Proved with one more hypothesis: {{maths}}'
  zh: '补充假设后可证：{{maths}}'
settle:
  en: 'To settle it, add {{lines}}'
  zh: '如需判定，可添加 {{lines}}'
guesses:
  en: 'Kinds guessed from typography and habit (an assume line overrides them): {{lines}}'
  zh: '以下符号的类型按字体和惯例推测（可用 assume 行另行声明）：{{lines}}'
notes-unclosed:
  en: 'The delimiter that opens this formula is not closed.'
  zh: '此公式缺少结束定界符。'
notes-expansion:
  en: 'The macros expand past the limit; one may be calling itself.'
  zh: '宏展开超出上限，可能有宏调用了自身。'
left-out:
  en: '{{file}} is not read: its formulas are unchecked and its macros unknown. Name it too, to have it checked.'
  zh: '未读取 {{file}}：其中的公式未经检查，宏也不可用。如需检查，请把它一并列出。'
no-formulas:
  en: 'No formula to check was found in this file.'
  zh: '此文件中没有找到可检查的公式。'
nothing:
  en: 'Nothing was checked.'
  zh: '未检查任何内容。'
meaning:
  en: 'A link is one sign or arrow, and a formula takes the worst verdict of its links. Proved: true in every dimension under the listed assumptions, or to the digits shown. Assumed: a definition or a condition. Unread and unknown links may be right or wrong.'
  zh: '每个等号、不等号或推导箭头算一个步骤，公式的结论取其各步骤中最差的一个。已证明：在所列假设下对任意维数成立，或在所写位数内正确。视为给定：定义或条件。未能读取和未能判定的步骤可能对，也可能错。'
