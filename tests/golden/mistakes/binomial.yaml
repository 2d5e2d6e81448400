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
# The terms are 108/256 and 54/256.
- problem:
    ask: [binomial: {n: 4, p: 1/4, k: 1..2}]
  wrong:
    probability:
      no-coefficients: 36/256
      exchanged-in-range: 66/256
      first-left-out: 54/256
      last-left-out: 108/256
      complement: 94/256
