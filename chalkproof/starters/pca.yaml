# Principal components: projections, reconstruction and explained variance
points: (1,3) (9,2) (5,5) (1,-2)
ask:
  - pca: {components: 1}    # add `centred: false` for the K-L transform of the autocorrelation
