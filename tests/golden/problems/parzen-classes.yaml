classes:
  A: 1 2 2.5 4
  B: 3.75 5 6 8
query: 3 5.25
ask:
  - parzen: {h: 3}
  - parzen: {h: 3, window: triangle}
  - parzen: {h: 1, window: gaussian}
