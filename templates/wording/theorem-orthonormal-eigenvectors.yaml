title:
  en: 'Orthonormal eigenvectors'
  zh: '标准正交的特征向量'
claim:
  en: 'Let $\mathbf{v}_i$ and $\mathbf{v}_j$ be any two of a set of mutually orthogonal eigenvectors of a symmetric matrix $\Sigma$; where an eigenvalue repeats, Gram–Schmidt comes first. We scale them to unit length and gather them in a matrix.'
  zh: '设 $\mathbf{v}_i$、$\mathbf{v}_j$ 是对称矩阵 $\Sigma$ 的一组两两正交的特征向量中的任意两个（有重特征值时须先作施密特正交化）。下面把它们单位化，并排成矩阵。'
conclusion:
  en: 'The matrix $\Phi$ of orthonormal eigenvectors is orthogonal'
  zh: '由标准正交的特征向量排成的矩阵 $\Phi$ 是正交矩阵'
normalise:
  en: 'Divide the eigenvector by its length.'
  zh: '把特征向量除以它的长度。'
normalise-other:
  en: 'Do the same with each of the others.'
  zh: '对其余特征向量作同样处理。'
still:
  en: 'Scaling keeps the eigenvector equation.'
  zh: '单位化后仍满足特征向量的方程。'
length:
  en: 'Take the dot product of a scaled vector with itself.'
  zh: '求单位化后的向量与自身的内积。'
unit:
  en: 'The numerator is the squared length.'
  zh: '分子正是长度的平方。'
angle:
  en: 'Take the dot product of two different ones.'
  zh: '再求两个不同向量的内积。'
orthogonal:
  en: 'They were orthogonal before scaling.'
  zh: '它们在单位化之前就已正交。'
columns:
  en: 'By the spectral theorem there are $d$ such vectors. With them as the columns of $\Phi$, the dot products above are the entries of $\Phi^\top \Phi$.'
  zh: '由谱定理，这样的向量共有 $d$ 个。以它们为列构成 $\Phi$，上面的内积就是 $\Phi^\top \Phi$ 的各元素。'
square:
  en: 'Because $\Phi$ is square, its left inverse is also its right inverse.'
  zh: '$\Phi$ 是方阵，故它的左逆也是右逆。'
