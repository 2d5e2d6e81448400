points: (0,0) (0,6) (2,6) (2,12) (1,6)
ask: [pca: {standardise: true}]
