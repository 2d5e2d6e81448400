# Gaussian classes with priors, where MAP mends MICD's bias to the larger covariance
classes:
  A: {mean: (0,0), covariance: [[1,0],[0,1]], prior: 2/5}
  B: {mean: (3,1), covariance: [[5,2],[2,4]], prior: 3/5}
query: (1,-1)
ask: [gaussian]
