classes:
  A: (2,0)
  B: (0,2)
  C: (-2,-1)
query: (1,3) (0,0)
ask: [perceptron]
