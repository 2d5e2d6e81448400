convention:
  en: 'A class’s prototype is its mean, and equal distances are reported as a tie.'
  zh: '以均值作为类的原型；距离相等时记为并列，不强行判定。'
classifying:
  en: 'Classifying {{query}}'
  zh: '判别 {{query}}'
squares-M:
  en: 'Squaring keeps distances in the same order, so compare the squared Mahalanobis distances to the means:'
  zh: '平方不改变距离的大小顺序，因此只需比较到各类均值的马氏距离的平方：'
roots:
  en: 'The distances themselves are the square roots: {{roots}}.'
  zh: '距离本身是上述结果的平方根：{{roots}}。'
ranking:
  en: 'The smallest distance wins. The squares compare as {{ranking}}, so {{decision}}.'
  zh: '距离最小者胜出。比较距离的平方得 {{ranking}}，所以 {{decision}}。'
divided:
  en: 'Set the difference to zero and divide by {{factor}} to get the simplest coefficients:'
  zh: '令差为零，两边除以 {{factor}}，化为最简系数：'
as-it-is:
  en: 'Set the difference to zero:'
  zh: '令差为零：'
everywhere:
  en: 'The difference is zero at every point: {{first}} and {{second}} tie everywhere, and nothing separates them.'
  zh: '差恒为零：{{first}} 与 {{second}} 处处并列，无法区分。'
shape:
  en: 'The boundary is {{shape}}.'
  zh: '决策边界是{{shape}}。'
side:
  en: '{{name}} is chosen where {{where}}.'
  zh: '当 {{where}} 时判为 {{name}}。'
side-greater:
  en: '{{name}} is chosen where the left side is greater than the right.'
  zh: '左边大于右边时判为 {{name}}。'
side-less:
  en: '{{name}} is chosen where the left side is less than the right.'
  zh: '左边小于右边时判为 {{name}}。'
never:
  en: '{{name}} never beats {{rival}}.'
  zh: '{{name}} 在任何一点都不会胜过 {{rival}}。'
boundary-at:
  en: 'the boundary between {{first}} and {{second}} is {{shape}}, {{equation}}'
  zh: '{{first}} 与 {{second}} 的决策边界是{{shape}}，方程为 {{equation}}'
boundary-is:
  en: 'the boundary between {{first}} and {{second}} is {{shape}}'
  zh: '{{first}} 与 {{second}} 的决策边界是{{shape}}'
multiplied:
  en: 'Set the difference to zero and multiply by {{factor}} to get the simplest coefficients:'
  zh: '令差为零，两边乘以 {{factor}}，化为最简系数：'
beats:
  en: '{{name}} beats {{rival}} where {{where}}.'
  zh: '当 {{where}} 时，{{name}} 胜过 {{rival}}。'
beats-greater:
  en: '{{name}} beats {{rival}} where the left side is greater than the right.'
  zh: '左边大于右边时，{{name}} 胜过 {{rival}}。'
beats-less:
  en: '{{name}} beats {{rival}} where the left side is less than the right.'
  zh: '左边小于右边时，{{name}} 胜过 {{rival}}。'
always-tie:
  en: '{{first}} and {{second}} tie at every point'
  zh: '{{first}} 与 {{second}} 处处并列'
solved:
  en: 'Solving gives {{roots}}.'
  zh: '解得 {{roots}}。'
in-decimals:
  en: 'Divided by its first coefficient, in decimals, this reads'
  zh: '除以首项系数并化为小数，得'
by-first:
  en: 'Set the difference to zero and divide by its first coefficient:'
  zh: '令差为零，两边除以首项系数：'
always:
  en: '{{name}} beats {{rival}} everywhere.'
  zh: '{{name}} 处处胜过 {{rival}}。'
boundary-points:
  en: 'the boundary between {{first}} and {{second}} is {{shape}}, at {{equation}}'
  zh: '{{first}} 与 {{second}} 的决策边界是{{shape}}，即 {{equation}}'
