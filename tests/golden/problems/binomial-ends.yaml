ask:
  - binomial: {n: 4, p: 0.5, k: 0}
  - binomial: {n: 4, p: 0.5, k: 2}
  - binomial: {n: 3, p: 2/3, k: 3}
