title:
  en: 'Fisher''s direction is the best'
  zh: 'Fisher 方向是最优方向'
claim:
  en: 'Let $S$ be the within-class scatter and $\mathbf{m}$ the difference of the class means. Fisher''s criterion for a direction $\mathbf{w}$ is $(\mathbf{w}^\top\mathbf{m})^2 / (\mathbf{w}^\top S\mathbf{w})$. We show that $S^{-1}\mathbf{m}$ makes it greatest.'
  zh: '设 $S$ 为类内散布矩阵，$\mathbf{m}$ 为两类均值之差。方向 $\mathbf{w}$ 的 Fisher 准则函数为 $(\mathbf{w}^\top\mathbf{m})^2 / (\mathbf{w}^\top S\mathbf{w})$。下面证明它在 $S^{-1}\mathbf{m}$ 处取得最大值。'
conclusion:
  en: 'By Fisher''s criterion, no direction separates the classes better than $S^{-1}\mathbf{m}$'
  zh: '任何方向的准则函数值都不超过方向 $S^{-1}\mathbf{m}$ 的准则函数值'
direction:
  en: 'Call Fisher''s direction $\mathbf{v}$.'
  zh: '记 Fisher 方向为 $\mathbf{v}$。'
scale:
  en: 'For any direction $\mathbf{w}$, choose this scale.'
  zh: '对任意方向 $\mathbf{w}$，取如下系数。'
expand:
  en: 'Measure the gap between $\mathbf{v}$ and $t\mathbf{w}$ with $S$, and expand, using $S\mathbf{v} = \mathbf{m}$.'
  zh: '用 $S$ 度量 $\mathbf{v}$ 与 $t\mathbf{w}$ 之差，展开并利用 $S\mathbf{v} = \mathbf{m}$。'
insert:
  en: 'Insert the value of $t$.'
  zh: '代入 $t$ 的值。'
positive:
  en: 'The gap is never negative, as $S$ is positive definite.'
  zh: '$S$ 正定，故该式非负。'
bound:
  en: 'So the criterion has an upper bound.'
  zh: '因此准则函数有上界。'
attained:
  en: 'Fisher''s direction attains it.'
  zh: 'Fisher 方向恰好达到这个上界。'
