classes:
  A: 1 2 6
  B: 4 7 9
ask:
  - knn: {k: 1..5}
