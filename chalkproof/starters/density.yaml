# The kNN density estimate on a line
points: 1 2 2.5 4 7 8 8.5 11
query: 3 6
ask:
  - density: {k: 3}
