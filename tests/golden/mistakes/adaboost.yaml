# x < 5/2 misses only 5, so its vote is ln 2. Then x > 9/2 misses 1 and 2, of weight 1/8 each.
- problem:
    classes: {A: 1 2 5, B: 3 4}
    ask: [adaboost: {rounds: 2}]
  wrong:
    first_weights:
      not-normalised: 1/10, 1/10, 2/5, 1/10, 1/10
      wrong-way: 4/17, 4/17, 1/17, 4/17, 4/17
      exponent-doubled: 1/20, 1/20, 4/5, 1/20, 1/20
    errors:
      unweighted: 1/5, 2/5
      accuracy: 4/5, 3/4
    votes:
      no-half: ln(4), ln(3)
      ratio-inverted: -ln(2), -ln(3)/2
      base-ten: 0.30103, 0.23856
