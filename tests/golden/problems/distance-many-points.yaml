points: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35
query: 17
ask:
  - distance
  - parzen: {h: 8}
  - pca
  - kmeans: {start: [[5], [30]]}
