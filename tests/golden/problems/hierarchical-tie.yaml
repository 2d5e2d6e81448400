ask:
  - hierarchical:
      linkage: average
      clusters: 2
      distances: [[0, 2, 6, 7], [2, 0, 2, 9], [6, 2, 0, 5], [7, 9, 5, 0]]
