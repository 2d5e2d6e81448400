classes:
  A: {mean: 0, covariance: 1, prior: 1/100}
  B: {mean: 1, covariance: 4, prior: 99/100}
query: 0
ask: [micd, gaussian]
