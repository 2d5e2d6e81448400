# Perceptron training, visit by visit
classes:
  A: (2,1) (1,3)
  B: (-1,1) (1,-1)
query: (2,2)
ask:
  - perceptron: {start: [1, -1, 0], rate: 1}
