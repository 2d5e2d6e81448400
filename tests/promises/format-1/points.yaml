points: {(0,0), (1,2), (3,1), (6,5), (7,sqrt(4))}
covariance: [2 1; 1 2]
matrix: [[4,1],[2,3]]
query: (2,1)
ask:
  - statistics
  - distance: {metric: chebyshev}
  - distance: {metric: mahalanobis}
  - distance: {metric: mahalanobis, inverse: [[1,0],[0,4]]}
  - density: {k: 2}
  - parzen: {h: 3}
  - parzen: {h: 4, window: triangle}
  - parzen: {h: 1, window: gaussian}
  - kmeans: {start: (0,0) (1,2)}
  - kmeans: {k: 2, metric: manhattan}
  - pca
  - eigen
  - eigen: {vector: (1,1), value: 5}
  - hyperplane: {w: (3,4), alpha: -5}
  - binomial: {n: 8, p: 0.25, k: 2}
  - bayes: {priors: [0.9, 0.1], likelihoods: [0.2, 0.4], loss: [[0,6],[1,0],[1,1]], names: [well, ill]}
