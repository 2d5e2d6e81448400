classes:
  A: 1 2 6
  B: -2 9
query: 2 8
ask:
  - knn: {k: 3}
