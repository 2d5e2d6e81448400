classes:
  A: (0,0) (2,-1) (4,-5)
  B: (1,1) (3,1) (2,4)
divisor: n
ask: [statistics]
