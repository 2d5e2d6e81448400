# How many of eight samples fall in a region
ask:
  - binomial: {n: 8, p: 1/4, k: 3}
