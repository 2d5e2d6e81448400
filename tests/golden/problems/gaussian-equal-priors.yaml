classes:
  A: (0,0) (2,1) (1,2)
  B: (4,0) (6,1) (5,2)
query: (3,1) (4,1)
ask: [gaussian]
