# The probability is 10 (1/3)^2 (2/3)^3.
- problem:
    ask: [binomial: {n: 5, p: 1/3, k: 2}]
  wrong:
    probability:
      no-coefficient: 8/243
      exchanged-chances: 40/243
      no-failures: 10/9
    mean:
      variance-for-mean: 10/9
