title:
  en: 'What a PCA projection keeps and loses'
  zh: '主成分投影保留与损失的部分'
claim:
  en: 'A centred point $\mathbf{x}$ is replaced by its projection on a unit vector $\boldsymbol{\phi}$. We find the squared error, and the variance that is kept when the data have covariance $\Sigma$.'
  zh: '把中心化后的样本 $\mathbf{x}$ 换成它在单位向量 $\boldsymbol{\phi}$ 上的投影。下面求误差的平方，以及协方差矩阵为 $\Sigma$ 时保留的方差。'
conclusion:
  en: 'The direction that keeps the most variance leaves the least mean squared error'
  zh: '保留方差最多的方向，其均方误差最小'
expand:
  en: 'Expand the squared length of the error.'
  zh: '展开误差长度的平方。'
unit:
  en: 'The vector $\boldsymbol{\phi}$ has length 1, and the first term does not depend on it.'
  zh: '$\boldsymbol{\phi}$ 的长度为 1，而第一项与它无关。'
kept:
  en: 'The variance of the projections is $\boldsymbol{\phi}^\top\Sigma\boldsymbol{\phi}$. Along an eigenvector it is the eigenvalue.'
  zh: '投影的方差为 $\boldsymbol{\phi}^\top\Sigma\boldsymbol{\phi}$；沿特征向量方向，它等于相应的特征值。'
