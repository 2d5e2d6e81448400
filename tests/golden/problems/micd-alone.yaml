classes:
  A: (1,1) (3,2) (2,4) (6,5)
query: (4,1) (5,5)
ask: [micd]
