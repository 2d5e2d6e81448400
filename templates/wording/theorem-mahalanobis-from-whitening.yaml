title:
  en: 'Mahalanobis distance from whitening'
  zh: '由白化变换导出马氏距离'
claim:
  en: 'A class has mean $\boldsymbol{\mu}$ and a positive definite covariance $\Sigma$. We express the Euclidean distance from a point $\mathbf{x}$ to the mean, measured after whitening, in the original features.'
  zh: '设某类的均值为 $\boldsymbol{\mu}$，协方差矩阵 $\Sigma$ 正定。下面用原始特征表示白化后点 $\mathbf{x}$ 到均值的欧氏距离。'
conclusion:
  en: 'Euclidean distance after whitening is Mahalanobis distance before it, and the quadratic form is its square'
  zh: '白化后的欧氏距离就是白化前的马氏距离，二次型给出的是该距离的平方'
spectral:
  en: 'By the spectral theorem, a positive definite $\Sigma$ has orthonormal eigenvectors, the columns of $\Phi$, and positive eigenvalues, the diagonal of $\Lambda$.'
  zh: '由谱定理，正定矩阵 $\Sigma$ 有标准正交的特征向量（$\Phi$ 的各列），且特征值（$\Lambda$ 的对角元）均为正。'
map:
  en: 'The whitening matrix decouples and then scales.'
  zh: '白化矩阵先解耦、再缩放。'
insert:
  en: 'The distance will need $W^\top W$. Put in $W$.'
  zh: '计算距离要用到 $W^\top W$，先代入 $W$。'
powers:
  en: 'Carry out the transposition and add the exponents of $\Lambda$.'
  zh: '求出转置，并把 $\Lambda$ 的指数相加。'
inverse:
  en: 'This is the inverse of $\Phi\Lambda\Phi^\top$, because $\Phi^{-1} = \Phi^\top$.'
  zh: '由 $\Phi^{-1} = \Phi^\top$ 知，这正是 $\Phi\Lambda\Phi^\top$ 的逆矩阵。'
square:
  en: 'Write the squared distance after whitening as a product.'
  zh: '把白化后的距离平方写成乘积形式。'
recognise:
  en: 'Put in $W^\top W = \Sigma^{-1}$.'
  zh: '代入 $W^\top W = \Sigma^{-1}$。'
