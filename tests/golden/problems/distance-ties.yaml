points: (1,2,2) (-2,1,2) (4,0,0)
query: (0,0,0) (3,0,1)
ask:
  - distance
  - distance: {metric: mahalanobis, inverse: [[1,0,0],[0,2,0],[0,0,3]]}
