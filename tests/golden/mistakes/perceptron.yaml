# The updates are (1, 1, 1) and (-2, -1, -1). From zero, each is made in both passes.
- problem:
    classes: &classes
      A: (1,1)
      B: (2,1)
    ask: [perceptron: {passes: 2}]
  wrong:
    trace:
      dropped-label: (1,1,1) (3,2,2) (5,3,3)
      fixed-bias: (1,1,0) (-1,0,0) (0,1,0) (-2,0,0)
      other-mode: (-1,0,0) (0,1,1)
      one-pass: (1,1,1) (-1,0,0)
# A's point starts on the boundary, and B's has the margin -1.
- problem:
    classes: *classes
    ask: [perceptron: {passes: 2, start: [1, -1, 0]}]
  wrong:
    trace:
      strict-margin: (-1,-2,-1) (0,-1,0)
# Only B's point is wrong, with the margin -3.
- problem:
    classes: *classes
    ask: [perceptron: {passes: 2, start: [1, 0, 1]}]
  wrong:
    risk.start:
      summed-risk: 3
    gradient.start:
      gradient-sign: (-1, -1/2, -1/2)
