classes:
  A: (0,0) (2,2)
  B: (0,2) (2,0)
query: (3,1)
ask: [centroid]
