# α₁ = (0.3, 0.04), α₂ = (0.0904, 0.0342), α₃ = (0.007696, 0.028584), and the path is 1, 1, 2.
- problem:
    ask:
      - hmm:
          start: [0.6, 0.4]
          transitions: [[0.7, 0.3], [0.4, 0.6]]
          emissions: [[0.5, 0.4, 0.1], [0.1, 0.3, 0.6]]
          observed: [1, 2, 3]
  wrong:
    forward.1: {no-start: '(0.5, 0.1)'}
    forward.2: {transposed: '(0.0888, 0.0432)', no-emission: '(0.226, 0.114)', stayed: '(0.084, 0.0072)'}
    probability: {largest-only: 0.028584, all-times: 0.50088}
    viterbi.2: {summed: '(0.0904, 0.0342)'}
    path: {reversed: '2, 1, 1'}
# δ₁ = (0.54, 0.2) and δ₂ = (0.0486, 0.09), whose best state is reached from state 2.
- problem:
    ask:
      - hmm:
          start: [0.6, 0.4]
          transitions: [[0.9, 0.1], [0.1, 0.9]]
          emissions: [[0.9, 0.1], [0.5, 0.5]]
          observed: [1, 2]
  wrong:
    path: {not-traced: '1, 2'}
