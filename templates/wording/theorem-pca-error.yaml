title:
  en: 'What a PCA projection keeps and loses'
  zh: '主成分投影保留与损失的部分'
claim:
  en: 'Each of $N$ centred points $\mathbf{x}_i$ is replaced by its projection on a unit vector $\boldsymbol{\phi}$. The mean squared error is the total variance less the variance that is kept.'
  zh: '把 $N$ 个中心化后的样本 $\mathbf{x}_i$ 都换成它在单位向量 $\boldsymbol{\phi}$ 上的投影，则均方误差等于总方差减去保留的方差。'
conclusion:
  en: 'The total variance does not depend on $\boldsymbol{\phi}$, so the direction that keeps the most variance leaves the least mean squared error'
  zh: '总方差与 $\boldsymbol{\phi}$ 无关，故保留方差最多的方向，其均方误差最小'
expand:
  en: 'Expand the squared length of one point''s error.'
  zh: '展开单个样本的误差长度的平方。'
unit:
  en: 'The vector $\boldsymbol{\phi}$ has length 1.'
  zh: '$\boldsymbol{\phi}$ 的长度为 1。'
covariance:
  en: 'The points have mean zero, so this is their covariance, with the divisor $N$.'
  zh: '样本的均值为零，故其协方差矩阵（除数取 $N$）如下。'
variance:
  en: 'The variance that is kept is that of the projections.'
  zh: '保留的方差就是各投影值的方差。'
mean:
  en: 'Average the errors. The mean squared length of the points is the trace of $\Sigma$, their total variance.'
  zh: '对各样本的误差取平均。样本长度平方的平均值等于 $\Sigma$ 的迹，即总方差。'
kept:
  en: 'Along an eigenvector, the variance that is kept is the eigenvalue.'
  zh: '沿特征向量方向，保留的方差等于相应的特征值。'
