# The query lies (2, 3) from A's mean. The boundary is 6x1 + 4x2 = 29.
- problem:
    classes:
      A: (0,-1) (2,0) (1,2) (5,3)
      B: {mean: [5, 3]}
      C: {mean: [-6, 8]}
    query: (4,4)
    ask: med
  wrong:
    mean.A:
      sum-for-mean: (8, 4)
    distance2.q1.A:
      manhattan: 25
      not-squared: sqrt(13)
      added: 61
      unsquared-differences: 5
      squares-subtracted: 27
    decision.q1:
      farthest: C
    boundary.A.B:
      no-constant: 6x1 + 4x2 = 0
      linear-terms-halved: 3x1 + 2x2 = 29
