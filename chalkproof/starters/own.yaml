# A question of your own: the solution, variants and marking come from its formulas
title: One gradient step
text: A linear unit has weights {{w}}. Its input is {{x}}, its target {{t}}, and the rate is {{eta}}.
given:
  w: {draw: -3..3, size: 2}    # drawn anew for each student
  x: {draw: -3..3, size: 2}
  t: {draw: [-1, 1, 2]}
  eta: 1/4
require:
  - dot(w, x) != t
  - abs(x) > 0
  - hand-sized
steps:
  y:
    is: dot(w, x)
    ask: Find the output $y$.
  g:
    is: (y - t) * x
    ask: Find the gradient of half the squared error.
    marks: 2
    mistakes:
      no-target: {is: y * x, say: Left out the target}
      wrong-sign: {is: (t - y) * x, say: Took the target less the output}
  w_new: w - eta * g
