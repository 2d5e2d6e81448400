classes:
  A: (0,0) (1,1)
  B: (0,1) (1,0)
query: (2,2)
ask:
  - perceptron
  - perceptron: {mode: batch, start: [1, 0, 0], passes: 2}
