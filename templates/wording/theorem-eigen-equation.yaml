title:
  en: 'The eigenvector equation'
  zh: '特征向量满足的方程'
claim:
  en: 'A non-zero vector $\boldsymbol{\phi}$ is an eigenvector of a square matrix $A$, with eigenvalue $\lambda$, if $A\boldsymbol{\phi} = \lambda\boldsymbol{\phi}$. We turn this into a homogeneous linear system.'
  zh: '若非零向量 $\boldsymbol{\phi}$ 满足 $A\boldsymbol{\phi} = \lambda\boldsymbol{\phi}$，则称它是方阵 $A$ 属于特征值 $\lambda$ 的特征向量。下面把这一条件化为齐次线性方程组。'
conclusion:
  en: 'The eigenvectors for $\lambda$ are exactly the non-zero solutions of $(A - \lambda I)\boldsymbol{\phi} = \mathbf{0}$'
  zh: '属于 $\lambda$ 的特征向量恰好是齐次线性方程组 $(A - \lambda I)\boldsymbol{\phi} = \mathbf{0}$ 的非零解'
subtract:
  en: 'Move everything to the left.'
  zh: '把各项移到左边。'
collect:
  en: 'Take out $\boldsymbol{\phi}$, writing $\lambda\boldsymbol{\phi}$ as $\lambda I\boldsymbol{\phi}$ so that the shapes fit.'
  zh: '把 $\lambda\boldsymbol{\phi}$ 写成 $\lambda I\boldsymbol{\phi}$，使矩阵可以相减，再提出 $\boldsymbol{\phi}$。'
multiple:
  en: 'Every multiple of a solution is a solution, so the equation does not fix an eigenvector''s length or sign.'
  zh: '解的任意倍数仍是解，所以这个方程不能确定特征向量的长度和正负号。'
