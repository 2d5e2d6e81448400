classes:
  w1: (1,2) (2,0)
  w2: (3,1) (2,3)
query: (1,1) (2,3/2)
ask:
  - least-squares
  - least-squares: {margins: [1, 2, 1, 3], ridge: 1}
