ask:
  - hyperplane: {w: [1, 1], alpha: -2}
