classes:
  A: {mean: (1,0), covariance: [[2, 1], [1, 3]]}
query: (2,2) (0,1)
ask: [gaussian]
