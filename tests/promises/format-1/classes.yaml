format: 1
title: 两类样本 #1
text: |
  Decide where $\mathbf{q}$ belongs.
lang: zh
digits: 3
divisor: n
classes:
  ω1: {points: (0,0) (4,1) (4,-1) (8,0), prior: 0.25}
  01:
    points: [[4,2], [8,3], [8,1], [12,2.5]]
    prior: 3/4
query: （4，3） (6,1)
ask:
  - statistics
  - med
  - med: {prototype: nearest, metric: manhattan}
  - med: {metric: weighted, weights: [1, 4]}
  - micd
  - knn: {k: 1..4}
  - knn: {k: [1, 3], metric: minkowski, p: 3}
  - whitening: {of: ω1}
  - whitening: {of: pooled, form: zca}
  - centroid
  - perceptron: {start: [0, -1, 1], rate: 1/2, passes: 3}
  - perceptron: {mode: batch, bias: false, passes: 2}
  - gaussian
  - fisher
  - fisher: {scatter: weighted}
  - pca: {components: 1, centred: false}
