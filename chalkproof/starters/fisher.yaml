# Fisher's direction, the projections onto it, and a threshold
classes:
  C1: (0,2) (1,4) (3,4) (4,6)
  C2: (3,0) (4,2) (6,1) (7,5)
query: (4,4)
ask:
  - fisher: {scatter: sum}
