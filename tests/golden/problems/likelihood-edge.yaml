points: 1 1 1
ask:
  - likelihood: {family: bernoulli}
  - likelihood: {family: geometric}
  - likelihood: {family: exponential}
  - likelihood: {family: exponential-mean}
