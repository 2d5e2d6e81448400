euclidean:
  en: 'the Euclidean distance'
  zh: '欧氏距离'
manhattan:
  en: 'the Manhattan distance'
  zh: '曼哈顿距离'
chebyshev:
  en: 'the Chebyshev distance'
  zh: '切比雪夫距离'
minkowski:
  en: 'the Minkowski distance with {{given}}'
  zh: '闵可夫斯基距离（{{given}}）'
weighted:
  en: 'the weighted Euclidean distance with {{given}}'
  zh: '加权欧氏距离（{{given}}）'
mahalanobis:
  en: 'the Mahalanobis distance with {{given}}'
  zh: '马氏距离（{{given}}）'
about-euclidean:
  en: 'The Euclidean distance is the length of the straight line between two points:'
  zh: '欧氏距离是两点之间线段的长度：'
about-manhattan:
  en: 'The Manhattan distance adds up the differences along the axes:'
  zh: '曼哈顿距离是各坐标之差的绝对值之和：'
about-chebyshev:
  en: 'The Chebyshev distance is the largest difference along any axis:'
  zh: '切比雪夫距离是各坐标之差的绝对值中最大的一个：'
about-minkowski:
  en: 'The Minkowski distance is the Manhattan distance for $p = 1$ and the Euclidean for $p = 2$. A larger $p$ gives large differences more weight:'
  zh: '闵可夫斯基距离在 $p = 1$ 时是曼哈顿距离，在 $p = 2$ 时是欧氏距离；$p$ 越大，较大的坐标差影响越大：'
about-weighted:
  en: 'The weighted Euclidean distance gives each feature its own weight:'
  zh: '加权欧氏距离对每一维特征设置不同的权重：'
about-mahalanobis:
  en: 'The Mahalanobis distance allows for the spread of the features and their correlation:'
  zh: '马氏距离考虑了各特征的分散程度及其相关性：'
