title:
  en: 'The covariance after a linear map'
  zh: '线性变换后的协方差矩阵'
claim:
  en: 'A random vector $\mathbf{x}$ with covariance $\Sigma$ is multiplied by a fixed matrix $W$, which need not be square. We find the covariance of the result.'
  zh: '用固定的矩阵 $W$（不必是方阵）对协方差矩阵为 $\Sigma$ 的随机向量 $\mathbf{x}$ 作线性变换，求变换后的协方差矩阵。'
conclusion:
  en: 'The map $W$ turns the covariance $\Sigma$ into $W\Sigma W^\top$'
  zh: '线性变换 $W$ 把协方差矩阵 $\Sigma$ 变为 $W\Sigma W^\top$'
mean:
  en: 'The mean of $\mathbf{x}$ is its expectation.'
  zh: '$\mathbf{x}$ 的均值就是它的期望。'
covariance:
  en: 'Its covariance is the expected outer product of the deviation from the mean.'
  zh: '它的协方差矩阵是偏差向量外积的期望。'
map:
  en: 'Apply a fixed linear map.'
  zh: '对它作一个固定的线性变换。'
centre:
  en: 'Find the deviation of $\mathbf{y}$ from its own mean.'
  zh: '求 $\mathbf{y}$ 相对于自身均值的偏差。'
linear:
  en: 'Expectation is linear, so the mean of $\mathbf{y}$ is $W\boldsymbol{\mu}$.'
  zh: '期望是线性的，故 $\mathbf{y}$ 的均值为 $W\boldsymbol{\mu}$。'
mapped:
  en: 'The covariance of $\mathbf{y}$ is defined in the same way.'
  zh: '$\mathbf{y}$ 的协方差矩阵按同样的方式定义。'
insert:
  en: 'Put in the deviation. Transposing reverses a product.'
  zh: '代入偏差，注意乘积转置时因子反序。'
constant:
  en: '$W$ is not random, so it comes out of the expectation.'
  zh: '$W$ 不是随机量，可以提到期望之外。'
recognise:
  en: 'What remains is the covariance of $\mathbf{x}$.'
  zh: '剩下的期望正是 $\mathbf{x}$ 的协方差矩阵。'
