query: (2,1) (1,-1) (0,3)
ask:
  - hyperplane: {w: [1, -2]}
