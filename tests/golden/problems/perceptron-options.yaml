classes:
  A: (2,1) (1,3)
  B: (-1,1) (1,-1)
query: (-2,-1)
ask:
  - perceptron: {bias: false, rate: 1/2, order: [3, 1, 4, 2], passes: 4}
  - perceptron: {passes: 1}
