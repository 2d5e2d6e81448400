# The centres move to (0, 0) and (16/3, 2), then to (1, 0) and (7, 3), and then stay.
- problem:
    points: (0,0) (2,0) (4,2) (10,4)
    ask: [kmeans: {start: [[0, 1], [3, 0]]}]
  wrong:
    first_centres:
      old-centre-counted: '[0 1/2; 19/4 3/2]'
      divided-by-all: '[0 0; 4 3/2]'
      undivided: '[0 0; 16 6]'
      divided-by-k: '[0 0; 8 3]'
      moved-halfway: '[0 1/2; 25/6 1]'
    assignment:
      not-reassigned: 1, 2, 2, 2
    centres:
      stopped-early: '[0 0; 16/3 2]'
    iterations:
      last-not-counted: 2
