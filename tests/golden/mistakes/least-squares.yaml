# XᵀX = [[21, 7], [7, 3]] with determinant 14, Xᵀt = (36, 12), and w = (12/7, 0).
- problem:
    points: 1 2 4
    ask: [least-squares: {targets: [2, 3, 7]}]
  wrong:
    weights:
      not-inverted: (840, 288)
      adjugate-sign: (96/7, 36)
      no-determinant: (24, 0)
# With the ridge, the matrix is [[22, 7], [7, 3]], and w = (24/17, 12/17).
- problem:
    points: 1 2 4
    query: 3
    ask: [least-squares: {targets: [2, 3, 7], ridge: 1}]
  wrong:
    weights:
      no-ridge: (12/7, 0)
      bias-penalised: (20/13, 4/13)
    prediction.q1:
      bias-dropped: 72/17
# With the rows (1, 1), (2, 1), (-4, 1) and the margins (1, 1, 2),
# ZᵀZ = [[21, -1], [-1, 3]] and Zᵀb = (-5, 4). Unnegated, they are [[21, 7], [7, 3]] and (11, 4).
- problem:
    classes: {A: 1 2, B: '4'}
    ask: [least-squares: {margins: [1, 1, 2]}]
  wrong:
    weights:
      not-negated: (5/14, 1/2)
      one-not-negated: (-11/62, 79/62)
