title:
  en: 'Derivations'
  zh: '推导'
appendix:
  en: 'Appendix: {{title}}'
  zh: '附录：{{title}}'
claim:
  en: 'Claim.'
  zh: '命题：'
hypotheses:
  en: 'Hypotheses.'
  zh: '假设：'
given:
  en: 'Throughout, {{relations}}.'
  zh: '以下均设 {{relations}}。'
for-all:
  en: '{{relation}} for every {{index}}'
  zh: '{{relation}}（对每个 {{index}}）'
provisos:
  en: 'The expressions are defined where {{relations}}.'
  zh: '各式在 {{relations}} 时有定义。'
proved:
  en: 'proved'
  zh: '已证'
assumed:
  en: 'assumed: {{name}}'
  zh: '未证，引用{{name}}'
and:
  en: ' and '
  zh: '和'
borrowed:
  en: 'Used without proof: {{names}}.'
  zh: '以上推导引用而未证明的有：{{names}}。'
meaning:
  en: '“Proved” means that a program has certified the formula symbolically, for every dimension and number of samples, from the hypotheses and the definitions and assumed lines before it, wherever its expressions are defined. The sentences explain the formulas and are not checked.'
  zh: '“已证”指程序已用符号方法验证：在所列假设及此前的定义和引用结论之下，只要各表达式有定义，该式对任意维数和样本数都成立。文字只是对公式的说明，未经程序验证。'
derived-in:
  en: 'Derived in the appendix: {{sources}}.'
  zh: '公式推导见附录：{{sources}}。'
name:
  en: 'Name'
  zh: '名称'
subject:
  en: 'Subject'
  zh: '内容'
