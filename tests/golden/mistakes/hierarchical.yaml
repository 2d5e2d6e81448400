# 0 and 1 merge first. They are 3 and 2 from the point 3, and 7 and 6 from the point 7.
- problem:
    points: 0 1 3 7
    ask: [hierarchical: {linkage: average}]
  wrong:
    first_distances:
      nearer-kept: 2, 6
      added: 5, 13
    heights:
      single-linkage: 1, 2, 4
      complete-linkage: 1, 3, 7
      sizes-ignored: 1, 5/2, 21/4
      squared: 1, 25/4, 289/9
# Here they are 5 and 6 from the last point.
- problem:
    points: 0 1 3 -5
    ask: [hierarchical]
  wrong:
    first_distances:
      averaged: 5/2, 11/2
      farther-kept: 3, 6
      not-updated: 3, 5
