# A has the mean (2, 1) and the scatter [14 9; 9 10].
- problem:
    classes:
      A: (0,-1) (2,0) (1,2) (5,3)
      B: (4,5) (8,5) (6,2)
    ask: statistics
  wrong:
    mean.A:
      sum-for-mean: (8, 4)
    covariance.A:
      divide-by-n: '[7/2 9/4; 9/4 5/2]'
      no-divisor: '[14 9; 9 10]'
      uncentred: '[10 17/3; 17/3 14/3]'
      variances-only: '[14/3 0; 0 10/3]'
- problem:
    classes:
      A: (0,-1) (2,0) (1,2) (5,3)
      B: (4,5) (8,5) (6,2)
    divisor: n
    ask: statistics
  wrong:
    covariance.A:
      divide-by-n-minus-1: '[14/3 3; 3 10/3]'
