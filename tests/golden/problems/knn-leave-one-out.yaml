classes:
  A: 0 1 2.6 8.1
  B: 5.5 7 9.9 12
ask:
  - knn: {k: [1, 2, 3], leave-one-out: true}
