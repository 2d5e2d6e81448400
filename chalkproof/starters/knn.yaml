# Nearest neighbours for several k
classes:
  Red: (1,1) (2,3) (3,2) (0,4)
  Blue: (5,4) (6,2) (4,5) (7,5)
query: (4,3)
ask:
  - knn: {k: [1, 3, 5]}
