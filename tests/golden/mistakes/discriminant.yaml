# At (1, -3) the functions are -6, 2 and 5. The first less the second is x1 + 4 x2 + 3.
- problem:
    query: (1,-3)
    ask:
      - discriminant:
          g:
            A: 2*x1 + 3*x2 + 1
            B: x1 - x2 - 2
            C: 2 - x2
  wrong:
    score.q1.A:
      no-constant: -7
      signs-dropped: 12
      coordinates-swapped: -2
    decision.q1:
      least: A
    boundary.A.B:
      added: 3*x1 + 2*x2 - 1 = 0
      one-function: 2*x1 + 3*x2 + 1 = 0
      constant-sign: x1 + 4*x2 - 3 = 0
