ask:
  - bayes:
      names: [salmon, bass]
      priors: [1/2, 1/2]
      likelihoods: [0.4, 0.6]
      loss: [[0, 1], [1, 0], [1/4, 1/4]]
