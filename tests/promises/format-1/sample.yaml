classes:
  A: {mean: (0,0), covariance: [[4,1],[1,1]]}
  B: {mean: (3,2), covariance: [[1,0],[0,3]]}
sample: {size: 20, seed: 1}
ask: [micd, knn: {k: 1}]
