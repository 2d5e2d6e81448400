classes:
  A: (1,1)
  B: (2,1)
ask:
  - perceptron: {bias: false}
  - perceptron: {mode: batch}
