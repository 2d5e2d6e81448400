# The scatters are [14 9; 9 10] and [8 0; 0 6], and the means (2, 1) and (6, 4).
# So w = (-37, -30)/271, and the means project to -104/271 and -342/271.
- problem:
    classes:
      A: (0,-1) (2,0) (1,2) (5,3)
      B: (4,5) (8,5) (6,2)
    ask: fisher
  wrong:
    within:
      one-class: '[14 9; 9 10]'
      diagonal-only: '[22 0; 0 16]'
    between:
      means-added: '[64 40; 40 25]'
    w:
      not-inverted: (-115, -84)
      mean-difference: (-4, -3)
      adjugate-sign: (-91/271, -102/271)
    threshold:
      not-halved: -446/271
      half-gap: 119/271
# The means are 1, 5 and 9, each of two points. So S_W = 6 and S_B = 64.
- problem:
    classes: {A: 0 2, B: 4 6, C: 8 10}
    ask: [fisher: {direction: [2]}]
  wrong:
    between:
      classes-unweighted: '[32]'
    criterion:
      ratio-inverted: 3/32
      numerator-only: 256
