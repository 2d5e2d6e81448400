title:
  en: 'When the MICD boundary is a sphere or an ellipsoid'
  zh: 'MICD 决策边界为超球面或超椭球面的情形'
claim:
  en: 'Two classes have distinct means and proportional but unequal covariances $c_1\Sigma$ and $c_2\Sigma$. We find their boundary by completing the square.'
  zh: '设两类的均值不同，协方差矩阵 $c_1\Sigma$ 与 $c_2\Sigma$ 成比例但不相等。下面用配方法求决策边界。'
conclusion:
  en: 'For proportional, unequal covariances and distinct means the boundary is an ellipsoid with centre $\mathbf{m}$, and for $\Sigma = I$ a sphere of radius $\sqrt{\rho}$'
  zh: '协方差成比例但不相等且均值不同时，决策边界是以 $\mathbf{m}$ 为中心的超椭球面；当 $\Sigma = I$ 时是半径为 $\sqrt{\rho}$ 的超球面'
centre:
  en: 'Name the point that will turn out to be the centre.'
  zh: '先引入一个点，后面将看到它就是中心。'
level:
  en: 'Name the constant that will remain on the right.'
  zh: '再引入配方后留在右边的常数。'
clear:
  en: 'Equate the squared distances and multiply by $c_1 c_2$.'
  zh: '令两个距离平方相等，两边乘以 $c_1 c_2$。'
collect:
  en: 'Multiply out, move everything to the left and collect the terms in $\mathbf{x}$.'
  zh: '展开，把各项移到左边，并合并含 $\mathbf{x}$ 的项。'
divide:
  en: 'Divide by $c_2 - c_1$, which is not zero, and move the constant to the right.'
  zh: '两边除以非零的 $c_2 - c_1$，并把常数项移到右边。'
complete:
  en: 'Complete the square by adding $\mathbf{m}^\top \Sigma^{-1}\mathbf{m}$ to both sides. The right side simplifies to $\rho$.'
  zh: '两边加上 $\mathbf{m}^\top \Sigma^{-1}\mathbf{m}$ 配方，右边化简后即为 $\rho$。'
positive:
  en: 'The means differ and $\Sigma^{-1}$ is positive definite, so the ellipsoid does not shrink to a point.'
  zh: '两均值不同且 $\Sigma^{-1}$ 正定，故超椭球面不会退化为一点。'
sphere:
  en: 'If both covariances are multiples of $I$, the left side is a squared Euclidean distance.'
  zh: '若两个协方差矩阵都是 $I$ 的倍数，左边就是欧氏距离的平方。'
crossing:
  en: 'Covariances that are not proportional can give other quadrics. In the plane, with both means at the origin, these two give a pair of crossing lines.'
  zh: '协方差不成比例时还会出现其他二次曲面。例如在平面上，两均值都在原点时，下面两个协方差矩阵给出一对相交直线。'
