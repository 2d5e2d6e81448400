classes:
  A: {mean: 0, covariance: 1, prior: 1/3}
  B: {mean: 2, covariance: 4, prior: 2/3}
sample: {size: 12, seed: 2}
ask:
  - gaussian
  - knn: {k: 3}
