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
tested:
  en: 'tested, not proved'
  zh: '仅经验算，未证明'
suspect:
  en: 'suspect'
  zh: '疑似有误'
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
  en: '{{place}}: {{verdict}}'
  zh: '{{place}}：{{verdict}}'
line:
  en: 'line {{line}}'
  zh: '第 {{line}} 行'
cell:
  en: 'cell {{cell}}, line {{line}}'
  zh: '第 {{cell}} 个单元格第 {{line}} 行'
to-look-at:
  en: 'What to look at'
  zh: '需要查看之处'
no-alarm:
  en: 'No step was found wrong or suspect.'
  zh: '未发现有误或疑似有误的步骤。'
summary:
  en: 'Summary'
  zh: '汇总'
other-steps:
  en: 'The other steps'
  zh: '其余步骤'
confirmed:
  en: 'Steps that are proved or tested'
  zh: '已证明或经验算的步骤'
alike:
  en: '{{n}} more with this cause: {{places}}'
  zh: '原因相同的还有 {{n}} 处：{{places}}'
other-causes:
  en: '{{n}} more {{verdict}}, for other causes. {{strict}} and {{json}} list every one.'
  zh: '另有 {{n}} 处因其他原因{{verdict}}。用 {{strict}} 或 {{json}} 可逐条列出。'
count-suspect:
  en: 'Suspect, among the unknown links: {{n}}.'
  zh: '未能判定的步骤中，有 {{n}} 个疑似有误。'
count-tested:
  en: 'Tested, among the unknown links: {{n}}. A test is evidence, not a proof.'
  zh: '未能判定的步骤中，有 {{n}} 个通过了验算；验算不等于证明。'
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
repair-suspect:
  en: 'Passes the tests after one edit: {{maths}}'
  zh: '作一处修改后可通过验算：{{maths}}'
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
  en: '{{file}} is not read, as {{cause}}. Its formulas are unchecked here, and its macros unknown.'
  zh: '未读取 {{file}}：{{cause}}。其中的公式未在此检查，宏也不可用。'
left-out-outside:
  en: 'it lies outside the document''s folder'
  zh: '它不在文档所在的文件夹内'
left-out-missing:
  en: 'there is no such file'
  zh: '找不到该文件'
left-out-format:
  en: 'it is neither Markdown nor LaTeX'
  zh: '它既不是 Markdown 也不是 LaTeX'
left-out-unreadable:
  en: 'it cannot be opened, is too large, or has another encoding'
  zh: '它无法打开、过大或编码不同'
left-out-cycle:
  en: 'it would include itself'
  zh: '它会循环引入自身'
left-out-limit:
  en: 'the included files pass the limit on depth, number or size'
  zh: '引入文件的层数、个数或总大小超出上限'
passed-over:
  en: 'Formulas passed over, in code, a picture, the preamble or a form that is not read: {{n}} ({{places}}).'
  zh: '有 {{n}} 个公式位于代码、插图、导言区或不支持的环境中，未经检查（{{places}}）。'
no-formulas:
  en: 'No formula to check was found in this file.'
  zh: '此文件中没有找到可检查的公式。'
nothing:
  en: 'Nothing was checked.'
  zh: '未检查任何内容。'
meaning:
  en: 'A link is one sign or arrow, and a formula takes the worst verdict of its links. Proved: true in every dimension under the listed assumptions, or to the digits shown. Tested is weaker: the two sides agree on the examples tried, and nothing is proved. Suspect: it fails on an example and one small edit mends it, but it may have been misread. Assumed: a definition or a condition. Unread and unknown links may be right or wrong.'
  zh: '每个等号、不等号或推导箭头算一个步骤，公式的结论取其各步骤中最差的一个。已证明：在所列假设下对任意维数成立，或在所写位数内正确。仅经验算：两边在所试的例子上一致，弱于证明。疑似有误：在某个例子上不成立，作一处小修改即可成立，但也可能是读法有误。视为给定：定义或条件。未能读取和未能判定的步骤可能对，也可能错。'
