micd: &micd
  classes: {C1: "(0,0) (4,1) (4,-1) (8,0)", C2: "(4,2) (8,3) (8,1) (12,2)"}
  query: (4,3)
  ask: micd
knn: {<<: *micd, ask: {knn: {k: 1..3}}}
fisher: {classes: {C1: "(0,2) (1,4) (3,4) (4,6)", C2: "(3,0) (4,2) (6,1) (7,5)"}, ask: fisher}
whitening: {covariance: [[2, 1], [1, 2]], ask: whitening}
bayes: {ask: {bayes: {priors: [0.5, 0.5], likelihoods: [0.1, 0.39], loss: [[0, 6], [6, 0], [1, 1]]}}}
perceptron: &perceptron
  classes: {A: "(2,1) (1,3)", B: "(-1,-1) (0,-2)"}
  ask: {perceptron: {start: [1, 2, -1]}}
bias-first: {<<: *perceptron, notation: {bias: first}}
trained: {classes: {A: "1", B: "-1"}, ask: perceptron}
kmeans: {points: "(0,0) (2,0) (8,0) (10,0)", ask: {kmeans: {start: "(0,0) (10,0)"}}}
normals:
  classes: {A: {mean: 0, covariance: 1, prior: 1/3}, B: {mean: 3, covariance: 4, prior: 2/3}}
  ask: gaussian
own:
  text: Work these out.
  unknowns: [theta]
  given: {p: 9/14, n: 4}
  steps:
    entropy: -p * log2(p) - (1 - p) * log2(1 - p)
    third: n / 12
    decay: exp(-n / 2)
    nats: ln(n)
    slope: diff(n * ln(theta) - 11 * theta, theta)
    density: theta * exp(-n * theta)
    holds: n < 3
    roots: {is: "[1, n]", answer: unordered}
    zeros: roots(theta^2 - 5 * theta + n == 0, theta)
    condition: theta^2 - 5 * theta + n == 0
