starter: |
  # Six metrics on the same points, with their contours
  points: (5,1) (4,4)
  query: (1,1)
  ask:
    - distance
    - distance: {metric: manhattan}
    - distance: {metric: chebyshev}
    - distance: {metric: minkowski, p: 3}
    - distance: {metric: weighted, weights: [1, 4]}
    - distance: {metric: mahalanobis, covariance: [[2,1],[1,2]]}

words:
  title:
    en: 'Distances'
    zh: '距离计算'
  ask:
    en: 'Find {{metric}} from {{each_query}} to each point.'
    zh: '求{{each_query}}到各样本的{{metric}}。'
  each:
    en: 'For {{query}}, with the points numbered in the order given:'
    zh: '将样本按给出的顺序编号。对 {{query}}：'
  first:
    en: 'For {{query}}, here is the first point worked out. The others go the same way:'
    zh: '对 {{query}}，以第一个样本为例计算，其余同理：'
  more:
    en: 'The table shows the first {{count}} points.'
    zh: '表中只列出前 {{count}} 个样本。'
  figure:
    en: 'Iso-distance contours: all points of one dashed outline are equally far from the query.'
    zh: '等距线：同一条虚线上的点到测试样本的距离相等。'
  one:
    en: 'The distance from {{query}} is {{values}}'
    zh: '到 {{query}} 的距离为 {{values}}'
  all:
    en: 'The distances from {{query}} are {{values}}'
    zh: '各样本到 {{query}} 的距离依次为 {{values}}'
  least:
    en: 'The smallest distance from {{query}} is {{values}}'
    zh: '到 {{query}} 的最小距离为 {{values}}'
  asked-distance:
    en: 'Distances from {{query}} to the points, in order'
    zh: '{{query}} 到各样本的距离（按所给顺序）'
  mistake-no-root:
    en: 'Did not take the root'
    zh: '没有开方'
  mistake-other-metric:
    en: 'Confused the Euclidean and Manhattan distances'
    zh: '混淆了欧氏距离与曼哈顿距离'
  mistake-signed-differences:
    en: 'Left out the absolute values'
    zh: '漏掉了绝对值'
  mistake-no-form:
    en: 'Left out the weights or the covariance'
    zh: '漏掉了权重或协方差矩阵'
  mistake-not-inverted:
    en: 'Used $\Sigma$ for its inverse'
    zh: '把 $\Sigma^{-1}$ 误用为 $\Sigma$'
