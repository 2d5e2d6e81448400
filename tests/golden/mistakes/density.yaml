# The distances are 1, 2, 3, 4 and 6.
- problem:
    points: 1 2 4 7 11
    query: 5
    ask: [density: {k: 3}]
  wrong:
    radius.q1:
      next-neighbour: 4
      query-counted: 2
      no-root: 9
    volume.q1:
      radius-for-volume: 3
    density.q1:
      no-count: 1/2
- problem:
    points: (1,0) (0,3) (3,4)
    query: (0,0)
    ask: [density: {k: 2}]
  wrong:
    volume.q1:
      radius-for-volume: 9
# The third distance is 4, so the volume is 8.
- problem:
    points: 1 2 4 7 11
    query: 6
    ask: [density: {k: 3}]
  wrong:
    density.q1:
      no-k: 1/40
      volume-multiplied: 24/5
