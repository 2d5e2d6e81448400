classes:
  A: (2,0,0) (-2,0,0)
  B: (0,1,0) (0,-1,0)
divisor: n
ask:
  - pca: {components: 2}
