# w·q = 11 and the norm is 5, so the query is 21/5 from the plane.
- problem:
    query: (1,2)
    ask: [hyperplane: {w: [3, 4], alpha: 10}]
  wrong:
    norm:
      squared-norm: 25
      offset-in-norm: sqrt(125)
      summed-norm: 7
    signed_distance.q1:
      squared-norm: 21/25
      not-divided: 21
      no-offset: 11/5
      offset-sign: 1/5
    foot.q1:
      moved-away: (88/25, 134/25)
