classes:
  A: 0 2
  B: 5 7
query: 3.5 1 6
ask: [med]
