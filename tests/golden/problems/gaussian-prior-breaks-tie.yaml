classes:
  A: {mean: [0, 0], prior: 3/4}
  B: {mean: [2, 2], prior: 1/4}
covariance: [[2,1],[1,2]]
query: (1,1)
ask: [gaussian]
