# A has the mean (2, 1) and the scatter [14 9; 9 10].
- problem:
    classes:
      A: (0,-1) (2,0) (1,2) (5,3)
      B: (4,5) (8,5) (6,2)
    ask: gaussian
  wrong:
    mean.A:
      sum-for-mean: (8, 4)
    covariance.A:
      divide-by-n: '[7/2 9/4; 9/4 5/2]'
      no-divisor: '[14 9; 9 10]'
      uncentred: '[10 17/3; 17/3 14/3]'
      variances-only: '[14/3 0; 0 10/3]'
- problem:
    classes:
      A: (0,-1) (2,0) (1,2) (5,3)
      B: (4,5) (8,5) (6,2)
    divisor: n
    ask: gaussian
  wrong:
    covariance.A:
      divide-by-n-minus-1: '[14/3 3; 3 10/3]'
# The inverse for A is [3 -1; -1 2]/5, and the query lies (2, 1) from its mean.
# The boundary is 28x1^2 - 12x1x2 + 7x2^2 + 44x1 + 2x2 = 217 + 80 ln(64/45).
- problem:
    classes:
      A: {mean: [1, 0], covariance: [[2, 1], [1, 3]], prior: 1/3}
      B: {mean: [4, 1], covariance: [[5, 2], [2, 4]], prior: 1/2}
      C: {mean: [-6, 8], covariance: [[1, 0], [0, 1]], prior: 1/6}
    query: (3,1)
    ask: gaussian
  wrong:
    inverse.A:
      not-inverted: '[2 1; 1 3]'
      no-determinant: '[3 -1; -1 2]'
      adjugate-sign: '[3/5 1/5; 1/5 2/5]'
      diagonal-not-swapped: '[2/5 -1/5; -1/5 3/5]'
      entrywise-inverse: '[1/2 1; 1 1/3]'
    inverse.B:
      one-covariance: '[3/5 -1/5; -1/5 2/5]'
    penalty.A:  # ln 5 + 2 ln 3
      no-log-determinant: ln(9)
      log-determinant-sign: ln(9/5)
      no-prior: ln(5)
      prior-sign: ln(5/9)
      prior-not-doubled: ln(15)
    distance2.q1.A:
      euclidean: 5
      cross-term-once: 12/5
      not-squared: sqrt(2)
    decision.q1:
      farthest: C
    boundary.A.B:
      no-constant: 28x1^2 - 12x1*x2 + 7x2^2 + 44x1 + 2x2 = 0
      linear-terms-halved: 28x1^2 - 12x1*x2 + 7x2^2 + 22x1 + x2 = 217 + 80 ln(64/45)
# The inverse is [3 -2 1; -2 4 -2; 1 -2 3]/4. The cofactors in the corners take no minus sign.
- problem:
    classes:
      A: {mean: [0, 0, 0]}
      B: {mean: [1, 2, 3]}
    covariance: [[2, 1, 0], [1, 2, 1], [0, 1, 2]]
    ask: gaussian
  wrong:
    inverse.A:
      adjugate-sign: '[3/4 1/2 1/4; 1/2 1 1/2; 1/4 1/2 3/4]'
# The squared distance is 1 and the determinant 4, so the density is exp(-1/2)/sqrt(8 pi).
- problem:
    classes:
      A: {mean: 0, covariance: 4}
    query: 2
    ask: gaussian
  wrong:
    density.q1.A:
      exponent-not-halved: exp(-1)/sqrt(8*pi)
      determinant-not-rooted: exp(-1/2)/sqrt(32*pi)
# Both densities are exp(-1/2)/sqrt(2 pi), so the posteriors are the priors.
- problem:
    classes:
      A: {mean: 0, covariance: 1, prior: 1/4}
      B: {mean: 2, covariance: 1, prior: 3/4}
    query: 1
    ask: [gaussian: {loss: [[0, 2], [5, 0]]}]
  wrong:
    posterior.q1.A:
      no-priors: 1/2
      undivided: exp(-1/2)/sqrt(32*pi)
    risk.q1.A:
      transposed-loss: 15/4
# The densities are in the ratio 2 : 1, so the posteriors are 2/3 and 1/3.
- problem:
    classes:
      A: {mean: 0, covariance: 1}
      B: {mean: 0, covariance: 4}
    query: 0
    ask: [gaussian: {loss: [[0, 2], [5, 0]]}]
  wrong:
    risk.q1.A:
      priors-for-posteriors: 1
