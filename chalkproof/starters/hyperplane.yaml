# Signed distances from the hyperplane w·x + alpha = 0
query: (1,2) (-5,-2)
ask:
  - hyperplane: {w: [3, 4], alpha: 10}
