# The evidence is 0.36, and the posteriors are 2/3 and 1/3.
- problem:
    ask:
      - bayes: {names: [A, B], priors: [0.8, 0.2], likelihoods: [0.3, 0.6], loss: [[0, 6], [1, 0]]}
  wrong:
    evidence:
      unweighted-evidence: 9/10
    posterior.A:
      no-priors: 1/3
      undivided: 6/25
      likelihood-for-posterior: 3/10
      unweighted-numerator: 5/6
      own-term-left-out: 2
    risk.A:
      transposed-loss: 1/3
      priors-for-posteriors: 6/5
