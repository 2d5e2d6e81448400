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
