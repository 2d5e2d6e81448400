points: (0,0) (1,2) (2,1) (4,3) (5,5)
classes:
  A: {mean: (1,0), covariance: [[2,1],[1,2]]}
  B: {mean: (3,3), covariance: [[3,0],[0,3]]}
ask:
  - mixture: {steps: 2}
  - mixture: {update: means}
