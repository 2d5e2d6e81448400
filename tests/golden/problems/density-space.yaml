points: (1,0,0) (0,2,0) (1,2,2)
query: (0,0,0)
ask:
  - density: {k: 2}
