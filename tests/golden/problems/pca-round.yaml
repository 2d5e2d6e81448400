points: (1,0) (-1,0) (0,1) (0,-1)
ask:
  - pca
  - pca: {components: 2}
