covariance: [[4, 3], [3, 9]]
ask: [pca, pca: {standardise: true}]
