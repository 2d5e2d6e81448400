title:
  en: 'Maximum likelihood for a multivariate Gaussian''s mean'
  zh: '多元正态分布均值的最大似然估计'
claim:
  en: 'The $N$ samples $\mathbf{x}_i$ are drawn independently from a Gaussian with unknown mean $\boldsymbol{\mu}$ and known covariance $\Sigma$. We show that the likelihood is greatest at the sample mean, where the sum of squared Mahalanobis distances is least.'
  zh: '设 $N$ 个样本 $\mathbf{x}_i$ 独立地取自均值 $\boldsymbol{\mu}$ 未知、协方差矩阵 $\Sigma$ 已知的正态分布。下面证明在样本均值处马氏距离的平方和最小，从而似然函数最大。'
conclusion:
  en: 'Whatever the covariance, the sample mean is the unique maximum likelihood estimate of the mean'
  zh: '无论协方差矩阵为何，样本均值都是均值向量唯一的最大似然估计'
constant:
  en: 'The densities'' normalising factors add this constant to the log-likelihood. It does not depend on $\boldsymbol{\mu}$.'
  zh: '各概率密度的归一化因子在对数似然函数中给出如下常数，它与 $\boldsymbol{\mu}$ 无关。'
likelihood:
  en: 'The samples are independent, so the log-likelihood $L$ is the sum of their log-densities.'
  zh: '样本相互独立，故对数似然函数 $L$ 是各样本对数概率密度之和。'
differentiate:
  en: 'Differentiate term by term, using that $\Sigma^{-1}$ is symmetric.'
  zh: '利用 $\Sigma^{-1}$ 的对称性逐项求导。'
split:
  en: 'Take $\Sigma^{-1}$ out of the sum, in which $\boldsymbol{\mu}$ occurs $N$ times.'
  zh: '把 $\Sigma^{-1}$ 提到求和号外，和式中 $\boldsymbol{\mu}$ 出现 $N$ 次。'
solve:
  en: 'Set the gradient to zero, multiply by $\Sigma$ on the left, and solve.'
  zh: '令梯度为零，两边左乘 $\Sigma$，解出 $\boldsymbol{\mu}$。'
mean:
  en: 'Call this point $\hat{\boldsymbol{\mu}}$. A zero gradient does not yet make it a maximum.'
  zh: '记该点为 $\hat{\boldsymbol{\mu}}$。但梯度为零还不足以说明它是最大值点。'
balance:
  en: 'The deviations from the sample mean add up to zero.'
  zh: '各样本相对于样本均值的偏差之和为零。'
insert:
  en: 'For any $\boldsymbol{\mu}$, subtract and add $\hat{\boldsymbol{\mu}}$ in each bracket, and expand.'
  zh: '对任意 $\boldsymbol{\mu}$，在各括号中减去再加上 $\hat{\boldsymbol{\mu}}$ 并展开。'
vanish:
  en: 'The middle term vanishes, as the deviations add up to zero.'
  zh: '偏差之和为零，故中间一项为零。'
maximum:
  en: 'The last term is never negative, as $\Sigma^{-1}$ is positive definite. So the sum is least, and $L$ greatest, at $\hat{\boldsymbol{\mu}}$.'
  zh: '$\Sigma^{-1}$ 正定，故最后一项非负。因此在 $\hat{\boldsymbol{\mu}}$ 处该和式最小，$L$ 最大。'
unique:
  en: 'At every other point that term is positive, and the likelihood is smaller.'
  zh: '在其他各点处该项为正，似然函数严格更小。'
