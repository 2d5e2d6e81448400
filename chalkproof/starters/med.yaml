# The nearest mean among three classes
classes:
  A: (0,0) (2,1) (1,2)
  B: (6,0) (8,1) (7,2)
  C: {mean: (3,6)}
query: (4,2) (3,4)
ask: [med]
