# The means are (2, 1) and (8, 2), so w = (-6, -1) and alpha = 63/2. Only (6,1) is misclassified.
- problem:
    classes:
      A: (0,0) (0,2) (6,1)
      B: (7,0) (8,3) (9,3)
    ask: centroid
  wrong:
    mean.A:
      undivided: (6, 3)
    w:
      reversed: (6, 1)
    alpha:
      alpha-sign: -63/2
      no-half: 63
      no-alpha: 0
    misclassified:
      unlabelled-count: 4
