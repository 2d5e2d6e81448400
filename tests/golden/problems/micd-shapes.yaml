classes:
  A: {mean: [0, 0], covariance: [[1,0],[0,1]]}
  B: {mean: [3, 0], covariance: [[4,0],[0,4]]}
  C: {mean: [0, 0], covariance: [[4,0],[0,1/4]]}
  D: {mean: [0, 2], covariance: [[1,0],[0,4]]}
ask: [micd]
