points: (1,2) (2,1) (3,3)
ask:
  - pca: {centred: false}
