classes:
  A: {mean: [0, 0], covariance: [[1,0],[0,1]]}
  B: {mean: [4, 3], covariance: [[2,1],[1,2]]}
sample: {size: 5, seed: 3}
ask: [centroid, fisher, perceptron]
