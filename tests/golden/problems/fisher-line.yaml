classes:
  A: 0 1 5
  B: 4 6 8
query: 5
ask: [fisher, centroid, perceptron, med]
