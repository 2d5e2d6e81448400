# The mean and covariance of some points
points: (1,2) (3,3) (4,7) (6,5) (6,8)
divisor: n-1    # or n
ask: [statistics]
