definition:
  en: 'definition'
  zh: '定义'
spectral-theorem:
  en: 'the spectral theorem'
  zh: '谱定理'
cauchy-schwarz:
  en: 'the Cauchy–Schwarz inequality'
  zh: '柯西–施瓦茨不等式'
chebyshev:
  en: 'Chebyshev''s inequality'
  zh: '切比雪夫不等式'
independence:
  en: 'the additivity of variance under independence'
  zh: '独立变量方差的可加性'
projector-rank:
  en: 'the equality of a projection''s rank and trace'
  zh: '投影矩阵的秩等于迹的结论'
constant-density:
  en: 'the constant-density approximation'
  zh: '密度为常数的近似'
relative-frequency:
  en: 'the relative-frequency approximation'
  zh: '以频率代替概率的近似'
log-inequality:
  en: 'the logarithm inequality'
  zh: '对数不等式'
