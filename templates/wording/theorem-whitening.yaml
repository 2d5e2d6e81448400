title:
  en: 'The whitening transform'
  zh: '白化变换'
claim:
  en: 'A random vector $\mathbf{x}$ has a positive definite covariance $\Sigma$. We construct a matrix $W$ for which the features of $W\mathbf{x}$ are uncorrelated and have variance 1.'
  zh: '设随机向量 $\mathbf{x}$ 的协方差矩阵 $\Sigma$ 正定。下面构造矩阵 $W$，使 $W\mathbf{x}$ 的各特征互不相关且方差均为 1。'
conclusion:
  en: 'The matrix $W = \Lambda^{-1/2}\Phi^\top$ whitens $\mathbf{x}$: the covariance of $W\mathbf{x}$ is the identity'
  zh: '矩阵 $W = \Lambda^{-1/2}\Phi^\top$ 使 $\mathbf{x}$ 白化，即 $W\mathbf{x}$ 的协方差矩阵为单位矩阵'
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
spectral:
  en: 'By the spectral theorem, a positive definite $\Sigma$ has orthonormal eigenvectors, the columns of $\Phi$, and positive eigenvalues, the diagonal of $\Lambda$.'
  zh: '由谱定理，正定矩阵 $\Sigma$ 有标准正交的特征向量（$\Phi$ 的各列），且特征值（$\Lambda$ 的对角元）均为正。'
decouple:
  en: 'First decouple the features. The map $\Phi^\top$ gives this covariance.'
  zh: '第一步是解耦。用 $\Phi^\top$ 作变换，所得协方差矩阵如下。'
orthogonal:
  en: 'Since $\Phi^\top \Phi = I$, it is diagonal: the new features are uncorrelated.'
  zh: '由 $\Phi^\top \Phi = I$ 知它是对角矩阵，即新特征互不相关。'
scale:
  en: 'Then scale. Dividing each new feature by its standard deviation makes every variance 1.'
  zh: '第二步是缩放。把每个新特征除以其标准差，各方差就都变为 1。'
choose:
  en: 'So far $W$ was arbitrary. Choose it to decouple and then scale.'
  zh: '此前 $W$ 是任意的，现取它为先解耦、再缩放的复合变换。'
compose:
  en: 'Put this choice into the covariance of $\mathbf{y}$.'
  zh: '把它代入 $\mathbf{y}$ 的协方差矩阵。'
transpose:
  en: 'Transposing reverses a product, and leaves a diagonal matrix as it is.'
  zh: '乘积转置时因子反序，而对角矩阵的转置是其自身。'
decoupled:
  en: 'The three middle factors are the decoupled covariance.'
  zh: '中间三个因子之积正是解耦后的协方差矩阵。'
scaled:
  en: 'What remains is the scaling step.'
  zh: '剩下的正是缩放这一步。'
other:
  en: 'The choice is not unique: following $W$ by any orthogonal $Q$ whitens too.'
  zh: '白化矩阵并不唯一：在 $W$ 之后再作任意正交变换 $Q$，结果仍是白化的。'
