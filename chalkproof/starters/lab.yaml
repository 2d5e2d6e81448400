# A lab: compare classifiers on points drawn from two Gaussians
# For your own table, replace `classes` and `sample` with:
#   data: {file: iris.csv, label: species, split: 0.3, seed: 1}
classes:
  A: {mean: (0,0), covariance: [[4,1],[1,1]]}
  B: {mean: (3,2), covariance: [[1,0],[0,3]]}
sample: {size: 100, seed: 1}
ask:
  - med
  - micd
  - knn: {k: [1, 5]}
