matrix: [[1, -2], [2, 1]]
ask:
  - eigen: {vector: [1, 0]}
