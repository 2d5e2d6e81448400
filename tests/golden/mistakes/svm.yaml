# The support vectors are (3,3) and (1,1), so the multipliers are (1/4, 0, 1/4), w = (1/2, 1/2) and the bias is -2.
- problem:
    classes:
      A: (3,3) (4,3)
      B: (1,1)
    query: (4,1)
    ask: svm
  wrong:
    multipliers:
      signed: (1/4, 0, -1/4)
      no-half: (1/8, 0, 1/8)
    w:
      no-labels: (1, 1)
      reversed: (-1/2, -1/2)
    alpha:
      bias-sign: 2
      on-boundary: -3
    margin:
      other-width: 2*sqrt(2)
      squared-norm: 2
    score.q1:
      no-bias: 5/2
