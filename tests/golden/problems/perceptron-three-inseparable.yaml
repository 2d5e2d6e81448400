classes:
  A: 0 4
  B: 2
  C: 6
ask:
  - perceptron: {passes: 1}
