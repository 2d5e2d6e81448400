points: (0,0) (1,0) (3,2)
query: (0,0) (7,7)
ask:
  - parzen: {h: 2}
  - parzen: {h: 4, window: triangle}
  - parzen: {h: 1, window: gaussian}
