format: 1
title: Every sort of question
instructions: No calculators. Give $d^2$, not $d$.
lang: en
digits: 4
difficulty: easy
divisor: n-1
questions:
  - {ask: [med, micd], marks: 12, disagree: true, shape: ellipse}
  - {ask: statistics, dimension: 3, classes: 3, difficulty: medium, divisor: n}
  - {ask: {knn: {k: 5}}, marks: 2.5, space: 8}
  - {ask: perceptron, updates: 3}
  - {ask: whitening}
  - {ask: eigen}
  - {ask: distance}
  - {ask: density}
  - {ask: binomial}
  - {ask: hyperplane}
  - {ask: centroid}
  - {ask: gaussian}
  - {ask: bayes}
  - {ask: pca}
  - {ask: fisher}
  - {ask: kmeans}
  - {ask: parzen}
  - {file: own.yaml, marks: 5}
  - {ask: micd, choice: distance2, marks: 2}
  - {derive: eigenvector-orthogonality, marks: 5}
  - {find-error: med-boundary, marks: 3}
