title:
  en: 'Diagonalising a symmetric matrix'
  zh: '对称矩阵的对角化'
claim:
  en: 'The orthonormal eigenvectors of a symmetric matrix $\Sigma$ turn it into a diagonal matrix, and they and the eigenvalues give $\Sigma$ back.'
  zh: '对称矩阵 $\Sigma$ 可用其标准正交的特征向量化为对角矩阵，并可由这些特征向量和特征值还原。'
conclusion:
  en: 'A symmetric matrix is diagonal in the basis of its orthonormal eigenvectors, with the eigenvalues on the diagonal'
  zh: '在标准正交的特征向量构成的基下，对称矩阵成为对角矩阵，对角元就是特征值'
spectral:
  en: 'By the spectral theorem there are $d$ orthonormal eigenvectors. Make them the columns of $\Phi$, and put their eigenvalues on the diagonal of $\Lambda$. Column by column, this is $\Sigma\boldsymbol{\phi}_i = \lambda_i\boldsymbol{\phi}_i$.'
  zh: '由谱定理，存在 $d$ 个标准正交的特征向量。以它们为列构成 $\Phi$，以相应的特征值为对角元构成 $\Lambda$。逐列来看，下式就是 $\Sigma\boldsymbol{\phi}_i = \lambda_i\boldsymbol{\phi}_i$。'
left:
  en: 'Multiply on the left by $\Phi^\top$.'
  zh: '两边左乘 $\Phi^\top$。'
columns:
  en: 'The columns are orthonormal, so $\Phi^\top \Phi = I$.'
  zh: '各列标准正交，故 $\Phi^\top \Phi = I$。'
rows:
  en: 'To recover $\Sigma$, multiply it by $\Phi\Phi^\top$, which is also $I$ because $\Phi$ is square.'
  zh: '为还原 $\Sigma$，用 $\Phi\Phi^\top$ 右乘它；$\Phi$ 是方阵，故这个乘积也等于 $I$。'
right:
  en: 'Put in $\Sigma\Phi = \Phi\Lambda$.'
  zh: '代入 $\Sigma\Phi = \Phi\Lambda$。'
