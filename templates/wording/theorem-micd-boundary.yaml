title:
  en: 'The MICD decision boundary'
  zh: 'MICD 分类器的决策边界'
claim:
  en: 'Two classes have means $\boldsymbol{\mu}_1$, $\boldsymbol{\mu}_2$ and covariances $\Sigma_1$, $\Sigma_2$. We find the equation of the points $\mathbf{x}$ whose squared Mahalanobis distances to both are equal.'
  zh: '设两类的均值为 $\boldsymbol{\mu}_1$、$\boldsymbol{\mu}_2$，协方差矩阵为 $\Sigma_1$、$\Sigma_2$。下面求与两类的马氏距离平方相等的点 $\mathbf{x}$ 所满足的方程。'
conclusion:
  en: 'The boundary has an equation of degree at most two in $\mathbf{x}$: it is a quadric, which may be degenerate'
  zh: '决策边界的方程关于 $\mathbf{x}$ 至多是二次的，因此它是二次曲面（可能退化）'
expand:
  en: 'Multiply out the squared distance to the first class.'
  zh: '把 $\mathbf{x}$ 到第一类的距离平方展开。'
merge:
  en: 'The middle terms are equal: a scalar is its own transpose, and $\Sigma_1^{-1}$ is symmetric.'
  zh: '标量的转置等于自身，且 $\Sigma_1^{-1}$ 对称，故中间两项相等。'
likewise:
  en: 'Do the same for the second class.'
  zh: '对第二类作同样的展开。'
equate:
  en: 'On the boundary the two are equal. Put in the expansions.'
  zh: '在决策边界上二者相等，代入上面的展开式。'
collect:
  en: 'Move everything to the left, and collect the quadratic, linear and constant terms.'
  zh: '把各项移到左边，按二次项、一次项和常数项合并。'
