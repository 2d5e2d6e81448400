# The box reaches from 1.5 to 4.5, so the density is 2/(5·3).
- problem:
    points: 1 2 4 7 9
    query: 3
    ask: [parzen: {h: 3}]
  wrong:
    window.q1:
      half-width: (1, 1, 1, 0, 0)
      halved-twice: (0, 0, 0, 0, 0)
    density.q1:
      no-volume: 2/5
      no-count: 2/3
      doubled-width: 1/15
      volume-twice: 2/45
# Two of the three points are in a square of area 4.
- problem:
    points: (0,0) (1,0) (3,2)
    query: (0,0)
    ask: [parzen: {h: 2}]
  wrong:
    density.q1:
      no-volume: 2/3
