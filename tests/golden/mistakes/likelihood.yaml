# Five ones among eight.
- problem:
    points: 1 0 1 1 0 1 1 0
    ask: [likelihood: {family: bernoulli}]
  wrong:
    estimate:
      reciprocal: 8/5
      count-left-out: 5
      one-point-fewer: 5/7
      complement: 3/8
      odds: 5/3
# The mean is 4, and the squared deviations are 9, 1, 0 and 16.
- problem:
    points: 1 3 4 8
    ask: [likelihood: {family: normal}]
  wrong:
    estimate:
      divide-by-n-minus-1: (4, 26/3)
      standard-deviation: (4, sqrt(26)/2)
      uncentred: (4, 45/2)
      no-divisor: (4, 26)
- problem:
    points: 2 3 10
    ask: [likelihood: {family: uniform}]
  wrong:
    estimate:
      reciprocal: 1/10
      sample-mean: 5
      least-point: 2
- problem:
    points: 2 3 4
    ask: [likelihood: {family: uniform}]
  wrong:
    estimate:
      twice-the-mean: 6
