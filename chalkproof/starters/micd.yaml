# Mahalanobis distance, with an elliptic boundary
classes:
  A: {mean: (0,0), covariance: [[1,0],[0,1]]}
  B: {mean: (3,1), covariance: [[5,2],[2,4]]}
query: (1,-1)
ask: [micd]
