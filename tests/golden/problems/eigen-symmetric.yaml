covariance: [[2, 1, 1], [1, 2, 1], [1, 1, 2]]
ask:
  - eigen
  - eigen: {vector: [1, 1, 1]}
