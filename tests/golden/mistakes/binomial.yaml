# The probability is 10 (1/3)^2 (2/3)^3.
- problem:
    ask: [binomial: {n: 5, p: 1/3, k: 2}]
  wrong:
    probability:
      no-coefficient: 8/243
      exchanged-chances: 40/243
      no-failures: 10/9
      all-failures: 320/2187
      successes-only: 1/9
      no-powers: 20/9
      one-power: 40/81
    mean:
      variance-for-mean: 10/9
