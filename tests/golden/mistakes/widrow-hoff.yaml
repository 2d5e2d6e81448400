# The rows are (2, 1) and (-3, -1), with the errors -1 and 1/2. The trace is (0, -1/2) (-3/4, -3/4).
- problem:
    classes: {A: '2', B: '3'}
    query: 1
    ask: [widrow-hoff: {start: [1, 0], rate: 1/2}]
  wrong:
    trace:
      error-reversed: (2, 1/2) (53/4, 17/4)
      no-rate: (-1, -1) (8, 2)
      stale-weights: (0, -1/2) (-6, -5/2)
      thresholded: (1, 0) (-2, -1)
      not-negated: (0, -1/2) (9/4, 1/4)
      one-not-negated: (0, -1/2) (-9/4, 1/4)
    prediction.q1:
      bias-dropped: -3/4
