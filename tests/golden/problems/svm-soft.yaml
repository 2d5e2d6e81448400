classes:
  A: (3,3) (4,1) (1,2)
  B: (0,0) (2,2) (-1,1)
query: (3,2)
ask:
  - svm: {C: 1, margin: full}
