title:
  en: 'The centroid classifier is MED'
  zh: '质心分类器就是 MED 分类器'
claim:
  en: 'The linear classifier whose hyperplane bisects the segment between the class means $\boldsymbol{\mu}_1$ and $\boldsymbol{\mu}_2$ at right angles decides every point as MED does.'
  zh: '以两类均值 $\boldsymbol{\mu}_1$、$\boldsymbol{\mu}_2$ 连线的垂直平分面为决策边界的线性分类器，对每个点的判别都与 MED 分类器相同。'
conclusion:
  en: 'The score $\mathbf{w}^{\top} \mathbf{x} + \bias$ is half the difference of the squared distances to the means, so the two classifiers agree everywhere, ties included'
  zh: '判别函数 $\mathbf{w}^{\top} \mathbf{x} + \bias$ 等于到两个均值的距离平方之差的一半，故两个分类器处处一致，并列的情形也相同'
normal:
  en: 'The normal points from the second mean to the first.'
  zh: '法向量由第二类的均值指向第一类的均值。'
offset:
  en: 'The offset puts the midpoint on the hyperplane.'
  zh: '选取偏置，使中点落在超平面上。'
expand:
  en: 'Multiply out the difference that MED looks at; the quadratic terms cancel.'
  zh: '展开 MED 所比较的距离平方之差，二次项相消。'
factor:
  en: 'Collect the terms in $\mathbf{x}$, and factor the rest as a difference of squares.'
  zh: '合并含 $\mathbf{x}$ 的项，其余用平方差公式分解。'
recognise:
  en: 'Recognise $\mathbf{w}$ and $\bias$.'
  zh: '用 $\mathbf{w}$ 和 $\bias$ 表示。'
first:
  en: 'So the score is positive exactly when the first mean is nearer.'
  zh: '因此判别函数为正，当且仅当第一类的均值更近。'
tie:
  en: 'It is zero exactly when MED has a tie.'
  zh: '判别函数为零，当且仅当 MED 判为并列。'
