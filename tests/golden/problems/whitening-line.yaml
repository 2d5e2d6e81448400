covariance: 4
query: 3
ask:
  - whitening
  - whitening: {form: zca}
