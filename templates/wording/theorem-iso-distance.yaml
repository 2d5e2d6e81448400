title:
  en: 'Surfaces of equal Mahalanobis distance'
  zh: '马氏距离的等距面'
claim:
  en: 'The points with $(\mathbf{x} - \boldsymbol{\mu})^{\top} \Sigma^{-1} (\mathbf{x} - \boldsymbol{\mu}) = c^2$ form an ellipsoid centred on $\boldsymbol{\mu}$. We write $[\mathbf{x}]_j$ for entry $j$ of $\mathbf{x}$.'
  zh: '满足 $(\mathbf{x} - \boldsymbol{\mu})^{\top} \Sigma^{-1} (\mathbf{x} - \boldsymbol{\mu}) = c^2$ 的点构成以 $\boldsymbol{\mu}$ 为中心的椭球面。以下用 $[\mathbf{x}]_j$ 表示 $\mathbf{x}$ 的第 $j$ 个分量。'
conclusion:
  en: 'The surface is an ellipsoid centred on $\boldsymbol{\mu}$. Its axes lie along the columns of $\Phi$, the eigenvectors of $\Sigma$, and the semi-axis for the eigenvalue $\lambda_j = [\Lambda]_{jj}$ is $c\sqrt{\lambda_j}$'
  zh: '等距面是以 $\boldsymbol{\mu}$ 为中心的椭球面，其主轴沿 $\Phi$ 的各列（即 $\Sigma$ 的特征向量），特征值 $\lambda_j = [\Lambda]_{jj}$ 对应的半轴长为 $c\sqrt{\lambda_j}$'
sphere:
  en: 'If the covariance is $I$, the surface is a sphere of radius $c$.'
  zh: '协方差矩阵为 $I$ 时，等距面是半径为 $c$ 的球面。'
diagonal:
  en: 'If it is a diagonal matrix $\Lambda$, each feature is measured against its own variance, so the axes are parallel to the coordinate axes.'
  zh: '协方差矩阵为对角矩阵 $\Lambda$ 时，各特征按自身的方差度量，故主轴平行于坐标轴。'
spectral:
  en: 'In general, let the columns of $\Phi$ be orthonormal eigenvectors of $\Sigma$, and let $\Lambda$ hold the eigenvalues.'
  zh: '一般情形下，取 $\Phi$ 的各列为 $\Sigma$ 的标准正交特征向量，$\Lambda$ 的对角元为相应的特征值。'
invert:
  en: 'Invert, using $\Phi^{-1} = \Phi^{\top}$.'
  zh: '利用 $\Phi^{-1} = \Phi^{\top}$ 求逆。'
coordinates:
  en: 'Take coordinates along the eigenvectors, with the origin at $\boldsymbol{\mu}$.'
  zh: '以 $\boldsymbol{\mu}$ 为原点、特征向量为坐标轴建立坐标。'
rigid:
  en: 'This change of coordinates keeps lengths.'
  zh: '这一坐标变换保持长度不变。'
substitute:
  en: 'Substitute the inverse.'
  zh: '代入逆矩阵。'
turn:
  en: 'Recognise $\mathbf{y}$ on both sides.'
  zh: '把两侧的因子写成 $\mathbf{y}$。'
entries:
  en: 'This is the diagonal case.'
  zh: '这就化为对角的情形。'
ellipsoid:
  en: 'Divide by $c^2$. The surface is where this equals 1, which is the standard equation of an ellipsoid.'
  zh: '除以 $c^2$。等距面即此式等于 1 之处，这正是椭球面的标准方程。'
