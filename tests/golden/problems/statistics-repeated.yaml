classes:
  A: (0,0,1) (2,1,1) (1,2,4) (1,1,0)
  B: {mean: [4, 4, 4], covariance: [[1,0,0],[0,2,0],[0,0,3]]}
ask: [micd, statistics]
