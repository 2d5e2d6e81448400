points: 1 2 -1
query: 3
ask:
  - widrow-hoff: {targets: [2, 3, -1], rate: 1/4}
  - widrow-hoff: {targets: [2, 3, -1], bias: false, steps: 6}
