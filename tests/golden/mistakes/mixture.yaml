# The responsibilities of A are 0.5236, 0.3142, 0.0083. They sum to 0.8462, and weigh the points to 0.3392.
- problem:
    points: 0 1 3
    classes:
      A: {mean: 0, covariance: 1, prior: 1/4}
      B: {mean: 2, covariance: 4, prior: 3/4}
    ask: [mixture]
  wrong:
    responsibilities:
      not-normalised: '[0.0997 0.0907; 0.0605 0.1320; 0.0011 0.1320]'
      no-prior: '[0.7673 0.2327; 0.5789 0.4211; 0.0246 0.9754]'
      no-normaliser: '[0.3547 0.6453; 0.1864 0.8136; 0.0042 0.9958]'
      variance-squared: '[0.6017 0.3983; 0.4549 0.5451; 0.0151 0.9849]'
    mean.A:
      divided-by-all: 0.1131
      undivided: 0.3392
      hard-assignment: 0
    covariance.A:
      old-mean: 0.4599
      spread-over-all: 0.0844
    prior.A:
      count-for-prior: 0.8462
