# The points lie (3, -4) and (-5, 12) from the query.
- problem: &data
    points: (4,-3) (-4,13)
    query: (1,1)
    ask: distance
  wrong:
    distance.q1:
      no-root: (25, 169)
      other-metric: (7, 17)
      added: (sqrt(29), sqrt(205))
      from-origin: (5, sqrt(185))
      unsquared-differences: (sqrt(7), sqrt(17))
      averaged: (5/sqrt(2), 13/sqrt(2))
- problem: {<<: *data, ask: [distance: {metric: manhattan}]}
  wrong:
    distance.q1:
      other-metric: (5, 13)
      signed-differences: (1, 7)  # the sums are -1 and 7, and a distance is given as positive
- problem: {<<: *data, ask: [distance: {metric: chebyshev}]}
  wrong:
    distance.q1:
      signed-differences: (3, 12)
- problem: {<<: *data, ask: [distance: {metric: mahalanobis, covariance: [[2, 1], [1, 2]]}]}
  wrong:
    distance.q1:
      no-form: (5, 13)
      not-inverted: (sqrt(26), sqrt(218))
