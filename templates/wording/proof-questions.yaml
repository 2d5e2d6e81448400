prove:
  en: 'Write out in full the proof that is outlined here, and justify each step.'
  zh: '请完成下面的证明，并写出每一步的依据。'
usable:
  en: 'You may use these definitions and facts without proof:'
  zh: '下列定义和结论可直接使用，无需证明：'
reach:
  en: 'Your proof must establish:'
  zh: '证明中须得出：'
proof:
  en: 'Proof'
  zh: '证明'
see:
  en: 'See the worked solution'
  zh: '见详细解答'
find:
  en: 'Exactly one of the numbered steps below is false. Which one? Judge each step on its own, under the hypotheses and the lines above it that are marked “given”.'
  zh: '下列各步中恰有一步不成立，请指出是哪一步。请在所列假设及该步之前标有“已知”的各式之下，逐步单独判断。'
throughout:
  en: 'Hypotheses:'
  zh: '假设：'
given:
  en: 'Step ({{step}}), given:'
  zh: '第 ({{step}}) 步，已知：'
numbered:
  en: 'Step ({{step}}):'
  zh: '第 ({{step}}) 步：'
false:
  en: 'Step ({{step}}) says:'
  zh: '第 ({{step}}) 步为：'
example:
  en: 'It fails for these values, which meet the hypotheses:'
  zh: '下列取值满足假设，却使该步不成立：'
outcomes:
  en: 'A random variable takes each of the values joined by $\vee$ with equal probability.'
  zh: '随机变量以相等的概率取由 $\vee$ 连接的各个值。'
correct:
  en: 'The step should read:'
  zh: '该步应改为：'
carried:
  en: 'The rest of that chain carries the error on, but each of its steps is valid in itself.'
  zh: '同一串推导的后续各步沿用了这个错误，但每一步本身都成立。'
verdict:
  en: 'Step ({{step}}) is false'
  zh: '第 ({{step}}) 步不成立'
step:
  en: 'Step ({{step}})'
  zh: '第 ({{step}}) 步'
which:
  en: 'The false step'
  zh: '不成立的一步'
