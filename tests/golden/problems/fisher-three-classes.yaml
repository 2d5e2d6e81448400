classes:
  A: (0,0) (2,1) (1,2)
  B: (5,1) (7,3)
  C: (1,6) (3,5) (2,8) (2,5)
ask:
  - fisher
  - fisher: {direction: [1, -1]}
