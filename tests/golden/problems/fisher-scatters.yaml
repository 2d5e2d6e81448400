classes:
  A: {points: [[0, 0], [2, 1], [1, 2]], prior: 1/4}
  B: {points: [[4, 1], [6, 1], [5, 0], [5, 2]], prior: 3/4}
query: (1,1) (5,2) (3,1)
ask:
  - fisher: {scatter: weighted}
  - fisher: {scatter: covariance}
  - fisher: {scatter: weighted-covariance}
