# The points lie ±(6, 8) and ±(4, -3) from their mean (1, 2).
- problem: &data
    points: (7,10) (-5,-6) (5,-1) (-3,5)
    ask: pca
  wrong:
    covariance:
      divide-by-n: '[26 18; 18 73/2]'
      no-divisor: '[104 72; 72 146]'
      uncentred: '[36 80/3; 80/3 54]'
      variances-only: '[104/3 0; 0 146/3]'
    eigenvectors:
      unnormalised: '[3 4; 4 -3]'
    projection.1:
      projected-uncentred: (61/5, -39/5, 11/5, 11/5)
      smallest-first: (0, 0, 5, -5)
    reconstruction:
      mean-not-added: '[6 8; -6 -8; 0 0; 0 0]'
    explained:
      discarded-share: 1/5
      share-of-deviations: 2/3
- problem: {<<: *data, divisor: n}
  wrong:
    covariance:
      divide-by-n-minus-1: '[104/3 24; 24 146/3]'
- problem: {<<: *data, ask: [pca: {centred: false}]}
  wrong:
    autocorrelation:
      autocorrelation-n-minus-1: '[36 80/3; 80/3 54]'
# The correlation is 4/(1 * 10).
- problem:
    covariance: [[1, 4], [4, 100]]
    ask: [pca: {standardise: true}]
  wrong:
    correlation:
      not-standardised: '[1 4; 4 100]'
