convention:
  en: 'Eigenvalues are listed from the largest down, and each unit eigenvector has its first non-zero entry positive.'
  zh: '特征值按从大到小排列；单位特征向量的第一个非零分量取正。'
polynomial:
  en: 'The eigenvalues are the roots of the characteristic polynomial:'
  zh: '特征值是特征多项式的根：'
values:
  en: 'Its roots are {{values}}.'
  zh: '解得 {{values}}。'
certified:
  en: 'The roots given as decimals have no short closed form; interval arithmetic guarantees every digit shown.'
  zh: '以小数给出的根没有简短的解析式；所示各位数字均由区间运算保证。'
vectors:
  en: 'An eigenvector is a non-zero solution of $({{symbol}} - \lambda I)\mathbf{v} = \mathbf{0}$.'
  zh: '特征向量是方程 $({{symbol}} - \lambda I)\mathbf{v} = \mathbf{0}$ 的非零解。'
simple:
  en: 'For {{value}}, the column vector below is one solution:'
  zh: '对 {{value}}，下式中的列向量是一个解：'
repeated:
  en: 'The eigenvalue {{value}} repeats, and has {{count}} independent solutions:'
  zh: '{{value}} 是重特征值，有 {{count}} 个线性无关的解：'
already-orthogonal:
  en: 'They are already orthogonal, so Gram-Schmidt leaves them as they are.'
  zh: '它们已经两两正交，施密特正交化不会改变它们。'
gram-schmidt:
  en: 'They are not orthogonal, so apply Gram-Schmidt. Keep $\mathbf{u}_{{{first}}} = \mathbf{v}_{{{first}}}$, and take from each later vector its projections on the earlier ones:'
  zh: '它们并不正交，需作施密特正交化：取 $\mathbf{u}_{{{first}}} = \mathbf{v}_{{{first}}}$，再从后面的每个向量中减去它在前面各向量上的投影：'
normalise:
  en: 'Divide by the length to get a unit vector:'
  zh: '除以长度，单位化得'
decimal-vectors:
  en: 'For each decimal eigenvalue, solve $({{symbol}} - \lambda I)\mathbf{v} = \mathbf{0}$ and divide by the length. The unit eigenvectors, certified in the same way, are'
  zh: '对每个以小数给出的特征值，求解 $({{symbol}} - \lambda I)\mathbf{v} = \mathbf{0}$ 并单位化，得到的单位特征向量（各位数字同样有保证）为'
normalise-complex:
  en: 'Divide by the length, which for a complex vector is the root of the sum of the squared moduli:'
  zh: '复向量的长度是各分量模的平方和的平方根。除以长度，单位化得'
single:
  en: 'In one dimension the matrix is its own eigenvalue, {{value}}, and the unit eigenvector is $\boldsymbol{\phi}_{1} = 1$.'
  zh: '一维时矩阵就是一个数，特征值即为该数：{{value}}；单位特征向量为 $\boldsymbol{\phi}_{1} = 1$。'
again:
  en: 'The eigenvalues and unit eigenvectors of {{symbol}} are as found above.'
  zh: '{{symbol}} 的特征值和单位特征向量已在上文求得。'
