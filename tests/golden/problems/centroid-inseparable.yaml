classes:
  A: 0 1 5
  B: 3 5 4
query: 4
ask: [centroid]
