title:
  en: 'Worked solution'
  zh: '例题详解'
problem:
  en: 'Problem'
  zh: '题目'
conventions:
  en: 'Conventions:'
  zh: '约定：'
rounding:
  en: 'Exact values come first; decimals after $\approx$ are rounded half up to {{digits}} places.'
  zh: '先给出精确值；$\approx$ 之后的小数四舍五入到 {{digits}} 位。'
comparison:
  en: 'Comparison'
  zh: '方法比较'
method:
  en: 'Method'
  zh: '方法'
query:
  en: 'Query'
  zh: '测试样本'
why:
  en: 'The methods can differ at {{query}} because they measure different things:'
  zh: '各方法衡量的量不同，因此在 {{query}} 处结论可以不同：'
agree:
  en: 'At {{query}} every method gives {{verdict}}'
  zh: '在 {{query}} 处，各方法的结论都是 {{verdict}}'
differ:
  en: 'At {{query}}, {{said}}'
  zh: '在 {{query}} 处，{{said}}'
says:
  en: '{{method}} says {{verdict}}'
  zh: '{{method}} 的结论是 {{verdict}}'
depends:
  en: '{{method}} depends on $k$'
  zh: '{{method}} 的结论随 $k$ 而变'
checked:
  en: 'Every result was worked out exactly, and confirmed by an independent numerical calculation.'
  zh: '以上结果均经精确计算求得，并另用数值方法独立验算。'
partly-checked:
  en: 'An independent numerical calculation contradicts no result, but these data are too delicate for it to confirm the following. {{names}}.'
  zh: '独立的数值验算未发现矛盾，但受精度所限，下列结果未能确认：{{names}}。'
says-tie:
  en: '{{method}} gives {{verdict}}'
  zh: '{{method}} 的结论是 {{verdict}}'
others:
  en: 'and others'
  zh: '其余从略'
conventions-of:
  en: 'Conventions. {{method}}:'
  zh: '约定。{{method}}：'
rounding-measured:
  en: 'Decimals are rounded half up to {{digits}} places, as $\approx$ shows; each step continues from the unrounded value.'
  zh: '小数四舍五入到 {{digits}} 位，以 $\approx$ 标明；后续步骤使用未经舍入的值。'
