classes:
  A: (0,0) (3,3)
  B: (4,1) (1,-1)
query: (1,1)
ask:
  - knn: {k: [1, 2], metric: chebyshev}
  - knn: {k: 3, metric: minkowski, p: 3}
  - knn: {k: 1, metric: mahalanobis, inverse: [[2,-1],[-1,2]]}
