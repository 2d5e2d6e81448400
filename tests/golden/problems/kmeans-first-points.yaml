points: 0 2 4 10
ask:
  - kmeans: {k: 2}
  - kmeans: {start: [[1], [3], [30]]}
