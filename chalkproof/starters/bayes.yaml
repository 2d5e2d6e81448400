# Bayes decisions of minimum error and of minimum risk
ask:
  - bayes:
      priors: [0.8, 0.2]
      likelihoods: [0.3, 0.6]
      loss: [[0, 6], [1, 0]]  # row = action, column = true class
