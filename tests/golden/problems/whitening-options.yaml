classes:
  A: (0,0) (4,4) (3,1) (1,3)
  B: (6,0) (8,2) (6,2) (8,0)
query: (5,3)
ask:
  - whitening: {of: pooled, form: zca}
  - whitening: {of: all}
