ask:
  - bayes: {priors: [1/4, 1/2, 1/4], likelihoods: [0.4, 0.2, 0.1]}
  - bayes: {priors: [0.3, 0.7], likelihoods: [0.1, 0.5], loss: [[0, 1], [1, 0]]}
  - bayes: {priors: [1/3, 2/3], likelihoods: [0.5, 0.5], loss: [[0, 1], [2, 0]]}
