classes:
  A: {mean: [0, 0], covariance: [[4,0],[0,1]]}
  B: {mean: [4, 1], covariance: [[1,0],[0,4]]}
  C: {mean: [1, 5], covariance: [[1,0],[0,1]]}
query: (2,2)
ask: [micd]
