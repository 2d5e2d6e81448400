# k-means clustering, iteration by iteration
points: (1,1) (3,2) (2,3) (6,5) (8,6) (7,4)
ask:
  - kmeans: {start: [[1, 1], [2, 3]]}
