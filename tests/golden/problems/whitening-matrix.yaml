covariance: [[2,0,0],[0,2,0],[0,0,9]]
query: (1,2,3)
ask: [whitening]
