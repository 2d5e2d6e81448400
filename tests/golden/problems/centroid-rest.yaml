classes:
  A: (0,0) (2,0)
  B: (5,1) (7,1)
  C: (4,3) (4,3)
query: (0,1) (6,2) (3,1)
ask: [centroid]
