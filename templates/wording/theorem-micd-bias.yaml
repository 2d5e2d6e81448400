title:
  en: 'MICD favours the larger covariance'
  zh: 'MICD 分类器偏向协方差较大的类'
claim:
  en: 'Two classes share the mean $\boldsymbol{\mu}$, and the second has the larger covariance, in the sense that $D = \Sigma_2 - \Sigma_1$ is positive definite. We compare their squared Mahalanobis distances at any point $\mathbf{x} \neq \boldsymbol{\mu}$.'
  zh: '设两类的均值同为 $\boldsymbol{\mu}$，第二类的协方差较大，即 $D = \Sigma_2 - \Sigma_1$ 正定。下面在任意一点 $\mathbf{x} \neq \boldsymbol{\mu}$ 处比较到两类的马氏距离平方。'
conclusion:
  en: 'When the means are equal, MICD gives every point but the mean itself to the class with the larger covariance'
  zh: '均值相同时，MICD 分类器把均值以外的所有点都判给协方差较大的类'
scale:
  en: 'Introduce a vector that removes $\Sigma_2^{-1}$ from the comparison.'
  zh: '引入一个向量，以便在比较时消去 $\Sigma_2^{-1}$。'
offset:
  en: 'Multiply by $\Sigma_2$.'
  zh: '两边左乘 $\Sigma_2$。'
non-zero:
  en: 'The vector is not zero, since $\mathbf{x} \neq \boldsymbol{\mu}$.'
  zh: '因为 $\mathbf{x} \neq \boldsymbol{\mu}$，该向量非零。'
insert:
  en: 'Write the difference of the squared distances in terms of $\mathbf{v}$.'
  zh: '用 $\mathbf{v}$ 表示两个距离平方之差。'
wider:
  en: 'Put in $\Sigma_2 = \Sigma_1 + D$.'
  zh: '代入 $\Sigma_2 = \Sigma_1 + D$。'
expand:
  en: 'Multiply out and cancel.'
  zh: '展开并化简。'
positive:
  en: 'The first term is the quadratic form of $\Sigma_1^{-1}$ at $D\mathbf{v}$, so it is not negative. The second is positive, as $D$ is positive definite.'
  zh: '第一项是 $\Sigma_1^{-1}$ 的二次型在 $D\mathbf{v}$ 处的值，故非负；$D$ 正定，故第二项为正。'
compare:
  en: 'So the point is strictly nearer to the second class.'
  zh: '因此该点到第二类的距离严格更小。'
