classes:
  A: {mean: [0, 0, 1]}
  B: {mean: [2, 1, 3]}
ask: [med]
