title:
  en: 'The MED decision boundary'
  zh: 'MED 分类器的决策边界'
claim:
  en: 'The boundary between two classes with distinct prototypes $\boldsymbol{\mu}_1$ and $\boldsymbol{\mu}_2$ consists of the points $\mathbf{x}$ that are equally far from both. We show that it is a hyperplane.'
  zh: '设两类的原型 $\boldsymbol{\mu}_1$ 与 $\boldsymbol{\mu}_2$ 不同，决策边界由到二者距离相等的点 $\mathbf{x}$ 组成。下面证明它是一个超平面。'
conclusion:
  en: 'The boundary is the perpendicular bisector of the segment between the prototypes: the hyperplane through their midpoint with normal $\boldsymbol{\mu}_2 - \boldsymbol{\mu}_1$'
  zh: '决策边界是两原型连线的垂直平分面，即过连线中点、以 $\boldsymbol{\mu}_2 - \boldsymbol{\mu}_1$ 为法向量的超平面'
square:
  en: 'Distances are not negative, so they are equal exactly when their squares are.'
  zh: '距离非负，故距离相等当且仅当其平方相等。'
expand:
  en: 'Multiply out, using $\mathbf{x}^\top \boldsymbol{\mu}_k = \boldsymbol{\mu}_k^\top \mathbf{x}$.'
  zh: '展开，并利用 $\mathbf{x}^\top \boldsymbol{\mu}_k = \boldsymbol{\mu}_k^\top \mathbf{x}$。'
collect:
  en: 'Move everything to the left and collect the terms in $\mathbf{x}$. The quadratic terms cancel.'
  zh: '把各项移到左边，合并含 $\mathbf{x}$ 的项，二次项相消。'
factor:
  en: 'Factor the constant as a difference of squares.'
  zh: '用平方差公式分解常数项。'
halve:
  en: 'Divide by 2 and take out the common factor.'
  zh: '两边除以 2，并提取公因式。'
