ask:
  - hmm:
      start: [1/2, 1/2]
      transitions: [[2/3, 1/3], [1/3, 2/3]]
      emissions: [[2/3, 1/3], [1/3, 2/3]]
      observed: [1, 2]
      backward: true
