points: (0,0) (2,2) (3,0) (6,1)
ask:
  - kmeans: {k: 2, metric: manhattan}
  - kmeans: {start: [[1, 1], [4, 0]], metric: weighted, weights: [1, 4]}
