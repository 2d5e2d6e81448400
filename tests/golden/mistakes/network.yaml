# z¹ = (2, −1), a¹ = (2, 0), y = 3, δ² = 2 and δ¹ = (2, 0).
- problem:
    query: (1,2)
    ask:
      - network:
          layers:
            - {weights: [[1, 1], [2, -2]], bias: [-1, 1], activation: relu}
            - {weights: [[1, 3]], bias: [1], activation: linear}
          target: [1]
          rate: 0.1
  wrong:
    parameters: {biases-not-counted: 6}
    net.q1.1: {no-bias: '(3, -2)', transposed: '(4, -2)'}
    activation.q1.1: {not-activated: '(2, -1)'}
    loss: {not-halved: 4}
    delta.1: {no-derivative: '(2, 6)', error-reversed: '(-2, 0)'}
    weights.2: {ascent: '[1.4 3]', no-rate: '[-3 3]'}
    bias.2: {ascent: 1.2, no-rate: -1}
# z = 1, and 1/(1 + e) = 0.2689.
- problem:
    query: (2,1)
    ask: [network: {layers: [{weights: [[1, -1]], activation: sigmoid}]}]
  wrong:
    output.q1: {exponent-sign: 0.2689, not-activated: 1}
