starter: |
  # Mahalanobis distance, with an elliptic boundary
  classes:
    A: {mean: (0,0), covariance: [[1,0],[0,1]]}
    B: {mean: (3,1), covariance: [[5,2],[2,4]]}
  query: (1,-1)
  ask: [micd]

words:
  title:
    en: 'Minimum intra-class distance (MICD)'
    zh: '最小类内距离（MICD）分类器'
  short:
    en: 'MICD'
    zh: 'MICD'
  ask:
    en: 'Find the decision boundary of the MICD classifier and name its shape.'
    zh: '求 MICD 分类器的决策边界，并指出其形状。'
  ask-query:
    en: 'Classify {{each_query}} with the MICD classifier, giving the means, the covariance matrices, their inverses and the squared distances. Find the decision boundary and name its shape.'
    zh: '用 MICD 分类器判别{{each_query}}的类别，写出各类的均值、协方差矩阵及其逆，以及距离的平方；求决策边界，并指出其形状。'
  rule:
    en: 'MICD assigns a point to the class whose mean is nearest in Mahalanobis distance $d_M$. That distance counts in units of the class’s own spread, so it needs the inverse of each covariance matrix.'
    zh: 'MICD 分类器以均值为原型，把样本判给马氏距离 $d_M$ 最小的类。马氏距离以该类自身的分散程度为单位，因此需要各类协方差矩阵的逆。'
  figure:
    en: 'MICD decision regions. The dashed outlines lie at Mahalanobis distances 1 and 2 from each mean.'
    zh: 'MICD 的决策区域。虚线是到各类均值的马氏距离为 1 和 2 的等距线。'
  away:
    en: 'towards the query {{name}} has a spread of {{spread}}, so the query is {{units}} such units away'
    zh: '朝测试样本的方向，{{name}} 的分散尺度为 {{spread}}，测试样本与其均值相距 {{units}} 个单位'
  at-mean:
    en: 'the query is the mean of {{name}}'
    zh: '测试样本恰为 {{name}} 的均值'
  reason:
    en: 'MICD divides each distance by the class’s spread in that direction: {{distances}}.'
    zh: 'MICD 将每个距离除以该类在相应方向上的分散尺度：{{distances}}。'
  asked-mean:
    en: 'Mean of {{owner}}'
    zh: '{{owner}}的均值'
  asked-covariance:
    en: 'Covariance matrix of {{owner}}'
    zh: '{{owner}}的协方差矩阵'
  asked-inverse:
    en: 'Inverse covariance matrix of {{name}}'
    zh: '{{name}} 的协方差矩阵的逆'
  asked-distance2:
    en: 'Squared Mahalanobis distance from {{query}} to {{name}}'
    zh: '{{query}} 到 {{name}} 的马氏距离的平方'
  asked-decision:
    en: 'Class of {{query}}'
    zh: '{{query}} 的类别'
  asked-boundary:
    en: 'Boundary between {{name}} and {{other}}'
    zh: '{{name}} 与 {{other}} 的决策边界'
  asked-shape:
    en: 'Shape of the boundary between {{name}} and {{other}}'
    zh: '{{name}} 与 {{other}} 的决策边界的形状'
  mistake-sum-for-mean:
    en: 'Added the points without dividing by $N$'
    zh: '求和后未除以 $N$'
  mistake-divide-by-n:
    en: 'Divided by $N$ instead of $N-1$'
    zh: '除以 $N$ 而非 $N-1$'
  mistake-divide-by-n-minus-1:
    en: 'Divided by $N-1$ instead of $N$'
    zh: '除以 $N-1$ 而非 $N$'
  mistake-no-divisor:
    en: 'Did not divide the scatter matrix'
    zh: '把散布矩阵当作协方差矩阵'
  mistake-uncentred:
    en: 'Did not subtract the mean'
    zh: '未减去均值'
  mistake-variances-only:
    en: 'Left out the covariances between features'
    zh: '漏掉了特征之间的协方差'
  mistake-not-inverted:
    en: 'Used $\Sigma$ for its inverse'
    zh: '把 $\Sigma$ 当作它的逆'
  mistake-no-determinant:
    en: 'Did not divide by the determinant'
    zh: '求逆时未除以行列式'
  mistake-adjugate-sign:
    en: 'Dropped the minus signs of the adjugate'
    zh: '伴随矩阵漏掉了负号'
  mistake-diagonal-not-swapped:
    en: 'Did not swap the diagonal entries when inverting'
    zh: '求逆时未交换主对角线元素'
  mistake-entrywise-inverse:
    en: 'Inverted the matrix entry by entry'
    zh: '对各元素分别取倒数'
  mistake-one-covariance:
    en: 'Used the covariance of the first class for every class'
    zh: '各类都用了第一类的协方差矩阵'
  mistake-euclidean:
    en: 'Used Euclidean distance'
    zh: '误用欧氏距离'
  mistake-cross-term-once:
    en: 'Counted each cross term once instead of twice'
    zh: '交叉项漏乘 2'
  mistake-not-squared:
    en: 'Gave $d$ for $d^2$'
    zh: '把 $d$ 当作 $d^2$'
  mistake-farthest:
    en: 'Chose the farthest class'
    zh: '选了距离最远的类'
  mistake-no-constant:
    en: 'Dropped the constant term'
    zh: '漏掉了常数项'
  mistake-linear-terms-halved:
    en: 'Lost the factor 2 of the linear terms'
    zh: '展开平方时一次项漏乘 2'
