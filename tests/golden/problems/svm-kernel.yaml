classes:
  A: (1,1) (-1,-1)
  B: (1,-1) (-1,1)
query: (2,1/2) (0,1)
ask:
  - svm:
      kernel: (1 + dot(x, y))^2
