title:
  en: 'MICD with equal covariances'
  zh: '协方差相等时的 MICD 决策边界'
claim:
  en: 'Two classes with distinct means share the covariance $\Sigma$. We show that the points at equal Mahalanobis distance from both form a hyperplane.'
  zh: '设两类的均值不同，协方差矩阵同为 $\Sigma$。下面证明：到两类的马氏距离相等的点构成一个超平面。'
conclusion:
  en: 'The boundary is the hyperplane through the midpoint of the means with normal $\Sigma^{-1}(\boldsymbol{\mu}_2 - \boldsymbol{\mu}_1)$'
  zh: '决策边界是过两均值连线中点、以 $\Sigma^{-1}(\boldsymbol{\mu}_2 - \boldsymbol{\mu}_1)$ 为法向量的超平面'
expand:
  en: 'Equate the squared distances and multiply out, using the symmetry of $\Sigma^{-1}$.'
  zh: '令两个距离平方相等，利用 $\Sigma^{-1}$ 的对称性展开。'
collect:
  en: 'Move everything to the left and collect the terms in $\mathbf{x}$. The quadratic terms cancel.'
  zh: '把各项移到左边，合并含 $\mathbf{x}$ 的项，二次项相消。'
factor:
  en: 'Factor the constant as a difference of squares.'
  zh: '用平方差公式分解常数项。'
halve:
  en: 'Divide by 2 and take out the common factor.'
  zh: '两边除以 2，并提取公因式。'
normal:
  en: 'The means differ, so the normal is not zero and this is indeed a hyperplane.'
  zh: '两均值不同，故法向量非零，上式确实表示一个超平面。'
