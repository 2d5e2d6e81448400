classes:
  A: {mean: [0, 0], covariance: [[1,0],[0,1]]}
  B: {mean: [0, 0], covariance: [[4,0],[0,4]]}
query: (0,0) (1,1)
ask: [med, micd]
