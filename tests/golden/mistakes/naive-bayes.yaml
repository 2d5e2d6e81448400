# A has 3 of the 5 rows, and the query's counts in it are 2 and 1. Its columns have 3 and 2 values.
# Smoothed, A has the factors 1/2 and 2/5 and the joint 3/25; B has 1/5, 1/2 and 1/25.
- problem:
    table: &table |
      u,v,y
      a,S,A
      a,L,A
      b,L,A
      b,S,B
      c,L,B
    query: [a, S]
    ask:
      - naive-bayes: {smoothing: 1}
  wrong:
    prior.A:
      equal-priors: 1/2
      smoothed-prior: 4/7
    conditionals.q1.A:
      whole-table: (3/8, 2/7)
      unsmoothed: (2/3, 1/3)
      numerator-only: (1, 2/3)
      classes-for-values: (3/5, 2/5)
    joint.q1.A:
      no-prior: 1/5
      added: 27/50
    posterior.q1.A:
      undivided: 3/25
- problem:
    table: *table
    query: [a, S]
    ask:
      - naive-bayes: {smoothing: 1, smooth-priors: 'yes'}
  wrong:
    prior.A:
      equal-priors: 1/2
      unsmoothed-prior: 3/5
