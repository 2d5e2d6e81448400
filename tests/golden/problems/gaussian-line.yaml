classes:
  A: {mean: 0, covariance: 1, prior: 1/4}
  B: {mean: 3, covariance: 9, prior: 3/4}
query: 1 0 -2
ask: [micd, gaussian]
