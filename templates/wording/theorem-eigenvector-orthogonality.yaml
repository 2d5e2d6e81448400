title:
  en: 'Orthogonality of eigenvectors'
  zh: '对称矩阵特征向量的正交性'
claim:
  en: 'Eigenvectors $\boldsymbol{\phi}_1$ and $\boldsymbol{\phi}_2$ of a symmetric matrix $\Sigma$ are orthogonal if their eigenvalues differ. We also show how to get an orthogonal pair if the eigenvalue repeats.'
  zh: '对称矩阵 $\Sigma$ 的特征向量 $\boldsymbol{\phi}_1$、$\boldsymbol{\phi}_2$ 在特征值不同时必正交。下面还将说明特征值相同时如何得到一对正交的特征向量。'
conclusion:
  en: 'Eigenvectors for distinct eigenvalues are orthogonal, and two independent ones for a repeated eigenvalue can be made orthogonal by Gram–Schmidt'
  zh: '属于不同特征值的特征向量必正交；属于同一特征值的两个线性无关的特征向量，可用施密特正交化使之正交'
first:
  en: 'Use the equation of the first eigenvector.'
  zh: '利用第一个特征向量满足的方程。'
symmetric:
  en: 'Transpose the product; $\Sigma$ is symmetric.'
  zh: '对乘积求转置，并利用 $\Sigma$ 的对称性。'
second:
  en: 'Use the equation of the second eigenvector.'
  zh: '利用第二个特征向量满足的方程。'
subtract:
  en: 'Subtract the last expression from the first.'
  zh: '首尾两式相减。'
distinct:
  en: 'If the eigenvalues differ, divide by their difference.'
  zh: '若两个特征值不同，两边除以它们的差。'
repeated:
  en: 'If they are equal, that equation says nothing. Every combination of the two vectors then solves the eigenvector equation, so eigenvectors need not be orthogonal.'
  zh: '若特征值相同，上面的乘积恒为零，给不出任何信息。此时两向量的任意线性组合都满足特征向量的方程，所以特征向量未必正交。'
gram-schmidt:
  en: 'The Gram–Schmidt step repairs this: remove from $\boldsymbol{\phi}_2$ its projection on $\boldsymbol{\phi}_1$.'
  zh: '这时可作施密特正交化：从 $\boldsymbol{\phi}_2$ 中减去它在 $\boldsymbol{\phi}_1$ 上的投影。'
insert:
  en: 'Take the dot product of $\boldsymbol{\phi}_1$ with the new vector.'
  zh: '求 $\boldsymbol{\phi}_1$ 与新向量的内积。'
orthogonal:
  en: 'Multiply out. The two terms cancel, so the vectors are orthogonal.'
  zh: '展开后两项相消，故二者正交。'
still:
  en: 'As a combination of the two, the new vector solves the equation for the repeated eigenvalue.'
  zh: '新向量是二者的线性组合，故仍满足该重特征值对应的方程。'
non-zero:
  en: 'It is zero only if $\boldsymbol{\phi}_2$ is a multiple of $\boldsymbol{\phi}_1$. Otherwise it is an eigenvector.'
  zh: '只有当 $\boldsymbol{\phi}_2$ 是 $\boldsymbol{\phi}_1$ 的倍数时它才为零，否则它就是特征向量。'
