# The eigenvalues are 100 and 25, along (3, -4)/5 and (4, 3)/5. The query lies (10, 5) from the mean.
- problem:
    classes: &classes
      A: {mean: [1, 1], covariance: [[52, -36], [-36, 73]]}
    query: (11,6)
    ask: whitening
  wrong:
    eigenvectors:
      unnormalised: '[3 -4; 4 3]'
    W:
      phi-for-transpose: '[3/50 4/50; -4/25 3/25]'
      inverse-for-inverse-root: '[3/500 -4/500; 4/125 3/125]'
      root-for-inverse-root: '[6 -8; 4 3]'
      mismatched-eigenvalues: '[3/25 -4/25; 4/50 3/50]'
      scaled-first: '[3/50 -4/25; 4/50 3/25]'
    distance2.q1.A:
      unsquared: sqrt(122)/5
      unwhitened: 125
- problem:
    classes: *classes
    ask: [whitening: {form: zca}]
  wrong:
    W:
      not-turned-back: '[3/50 -4/50; 4/25 3/25]'
