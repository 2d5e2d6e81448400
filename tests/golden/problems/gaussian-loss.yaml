classes:
  A: {mean: 0, covariance: 1, prior: 2/5}
  B: {mean: 2, covariance: 4, prior: 3/5}
query: 1
ask:
  - gaussian: {loss: [[0, 2], [1, 0], [1/4, 1/4]]}
