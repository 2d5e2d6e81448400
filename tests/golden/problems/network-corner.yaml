query: (1,1)
ask:
  - network:
      layers:
        - {weights: [[1, -1], [1, 1]], activation: relu}
        - {weights: [[1, 0.5], [2, -1]], bias: [0, 1], activation: tanh}
        - {weights: [[1, 2]], bias: [1], activation: linear}
      target: 1
      loss: squared
