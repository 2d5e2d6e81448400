# From the nearest, the points are of A, B, B, A, C, C.
- problem:
    classes:
      A: (2,1) (4,-3)
      B: (3,2) (2,4)
      C: (8,1) (1,9)
    query: (1,1)
    ask: [knn: {k: 3}]
  wrong:
    distances.q1.A:
      not-squared: (1, 5)
      manhattan: (1, 49)
      added: (13, 29)
      unsquared-differences: (1, 7)
      squares-subtracted: (3, 23)
    decision.q1.k3:
      nearest-only: A
      farthest: C
