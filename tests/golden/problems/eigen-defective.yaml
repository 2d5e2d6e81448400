matrix: [[2, 1], [0, 2]]
ask:
  - eigen: {vector: [1, 0], value: 3}
