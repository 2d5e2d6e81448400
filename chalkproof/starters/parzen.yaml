# Three Parzen windows on the same points
points: 1 2 2.5 4 7
query: 3
ask:
  - parzen: {h: 3}
  - parzen: {h: 3, window: triangle}
  - parzen: {h: 1, window: gaussian}
