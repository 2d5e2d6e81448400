classes:
  A: {mean: 0, covariance: 1}
  B: {mean: 3, covariance: 4}
query: 1
ask: [gaussian]
