ask:
  - binomial: {n: 10, p: 1/4, k: 0..2}
