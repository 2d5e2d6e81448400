classes:
  A: (0,0) (4,4) (3,1) (1,3)
  B: (4,0) (8,4) (6,1)
query: (5,4)
ask:
  - fisher: {scatter: weighted}
  - med
