classes:
  w1: (0,0)
  w2: (1,1)
  w3: (-1,1)
query: (0,1)
ask:
  - perceptron: {rivals: all}
  - perceptron: {ties: last}
