title:
  en: 'Decoupling preserves distances'
  zh: '解耦变换保持距离'
claim:
  en: 'The columns of $\Phi$ are orthonormal eigenvectors of a covariance, so $\Phi$ is orthogonal. We show that the decoupling map leaves the Euclidean distance between any points $\mathbf{a}$ and $\mathbf{b}$ unchanged.'
  zh: '$\Phi$ 的各列是协方差矩阵的标准正交特征向量，故 $\Phi$ 是正交矩阵。下面证明解耦变换不改变任意两点 $\mathbf{a}$、$\mathbf{b}$ 间的欧氏距离。'
conclusion:
  en: 'The decoupling map preserves Euclidean distances'
  zh: '解耦变换保持欧氏距离不变'
map:
  en: 'The decoupling map takes coordinates along the eigenvectors.'
  zh: '解耦变换就是取样本在各特征向量方向上的坐标。'
square:
  en: 'Write the squared distance between the images as a product.'
  zh: '把变换后两点的距离平方写成乘积形式。'
insert:
  en: 'Put in the map.'
  zh: '代入解耦变换。'
orthogonal:
  en: 'An orthogonal matrix has $\Phi\Phi^\top = I$.'
  zh: '正交矩阵满足 $\Phi\Phi^\top = I$。'
root:
  en: 'Take square roots.'
  zh: '两边开平方。'
determinant:
  en: 'The determinant is $1$ or $-1$. The map is a rotation only in the first case; in the second it includes a reflection.'
  zh: '行列式为 $1$ 或 $-1$。只有前一种情形才是旋转，后一种情形还包含反射。'
