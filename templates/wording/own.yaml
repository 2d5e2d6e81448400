title: {en: Solution, zh: 解答}
let: {en: 'Let {{facts}}.', zh: '已知 {{facts}}。'}
data: {en: 'The data are:', zh: 已知：}
also: {en: 'Also:', zh: 又知：}
find: {en: 'Find {{what}}.', zh: '求 {{what}}。'}
whether: {en: 'Say whether {{what}}.', zh: '判断 {{what}} 是否成立。'}
simplify: {en: 'Write the equation {{what}} in its simplest form.', zh: '把方程 {{what}} 化为最简形式。'}
solve:
  en: 'Solve {{equation}} for {{unknown}}, and call the result {{symbol}}.'
  zh: 由 {{equation}} 解出 {{unknown}}，记为 {{symbol}}。
solve-between:
  en: 'Solve {{equation}} for {{unknown}} between {{low}} and {{high}}, and call the result {{symbol}}.'
  zh: 由 {{equation}} 在 {{low}} 与 {{high}} 之间解出 {{unknown}}，记为 {{symbol}}。
here: {en: 'Here {{facts}}.', zh: '其中 {{facts}}。'}
call: {en: 'Call it {{symbol}}.', zh: '记为 {{symbol}}。'}
plot: {en: The figure for this question., zh: 本题附图。}
checked:
  en: Every result was worked out exactly from the question’s formulas, and its arithmetic confirmed numerically. The formulas are the author’s, and were not checked.
  zh: 以上结果均按题中公式精确求得，计算过程另经数值验算；公式本身由出题人给出，未经检验。
partly-checked:
  en: A numerical calculation could not confirm the arithmetic of {{names}}, and confirms any other. The formulas are the author’s, and were not checked.
  zh: '{{names}} 未能经数值验算，其余均已验算。公式本身由出题人给出，未经检验。'
gap-at: {en: ' at {{point}}', zh: '（当 {{point}} 时）'}
gap-direction: {en: ' (scaled so that its first non-zero entry is 1)', zh: （缩放至第一个非零分量为 1）}
gap-equation: {en: ' (as … = 0, with its first non-zero coefficient 1)', zh: （写成 … = 0，且第一个非零系数为 1）}
gap: {en: ' ', zh: ' '}
among: {en: 'Answer {{labels}}.', zh: '请填 {{labels}}。'}
