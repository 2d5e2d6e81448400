classes:
  A: {mean: [0, 0]}
  B: {mean: [3, 1]}
covariance: [[52,-36],[-36,73]]
query: (2,2)
ask: [whitening]
