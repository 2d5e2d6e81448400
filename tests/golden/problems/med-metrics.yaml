classes:
  A: (0,0) (2,2)
  B: (3,4) (7,0)
query: (3,1)
ask:
  - med: {metric: manhattan}
  - med: {metric: weighted, weights: [1, 4]}
  - med: {metric: mahalanobis, covariance: [[2,1],[1,2]]}
  - med: {prototype: nearest}
