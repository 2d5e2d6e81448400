query: (1,1,1)
ask:
  - hyperplane: {w: [1, 2, 2], alpha: -6}
