points: (1,0) (0,2) (-2,0) (3,4)
query: (0,0)
ask:
  - density: {k: 2}
