classes:
  A: {mean: [0, 0]}
  B: {mean: [3, 1]}
covariance: [[2,1],[1,2]]
ask: [micd]
