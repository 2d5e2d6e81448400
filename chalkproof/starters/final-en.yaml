# A whole final paper: chalkproof exam final-en.yaml --variants 30 --seed 1 -o final
school: School of Engineering
term: Autumn term
course: Pattern Recognition
title: Final examination
time: 2 hours
rules: Closed book. Calculators are allowed.
questions:
  - section: Concepts
  - text: Which classifier ignores how a class is spread?
    options: [MED, MICD, MAP, None of the above]
    answer: MED
    marks: 2
  - text: The perceptron converges on any training set if its rate is small enough.
    answer: false
    explanation: It converges if and only if the classes are linearly separable.
    marks: 2
  - text: The first principal component is the ______ of the covariance matrix with the largest ______.
    answer: [eigenvector, eigenvalue]
    marks: 2
  - marks: 6
    pool:                   # each student gets one of these
      - text: Explain why MICD becomes MED after whitening, if all classes have one covariance $\Sigma$.
        points:
          - The whitening matrix satisfies $W^\top W = \Sigma^{-1}$. (2)
          - So $d_M^2$ is the squared length of $W(\mathbf{x} - \boldsymbol{\mu})$. (2)
          - That is the squared Euclidean distance between the whitened point and mean. (2)
      - text: Explain how the choice of $k$ affects the $k$-nearest-neighbour classifier.
        points:
          - A small $k$ follows the noise, so the boundary is ragged. (2)
          - A large $k$ smooths the boundary, and favours the larger class. (2)
          - Choose $k$ on data that were not used for training. (2)

  - section: Calculation
  - ask: fisher
    text: Two machines make parts, whose errors in length and width are measured. The first gives {{C1}} and the second {{C2}}.
    parts: {mean: 2, within: 4, w: 4, decision: 2}
  - ask: perceptron
    updates: 3
    parts: {trace: 6, weights: 2, decision: 2}
  - text: A test for a fault was tried on {{N}} parts, of which {{faulty}} were faulty. It flagged {{hits}} of the faulty parts and {{alarms}} of the sound ones.
    given:
      N: 200
      faulty: {draw: [20, 25, 40, 50], symbol: F}
      hits: {draw: 12..19, symbol: a}
      alarms: {draw: 1..15, symbol: b}
    require: hand-sized
    steps:
      P:
        is: hits / (hits + alarms)
        ask: Find the precision $P$.
        marks: 2
        mistakes:
          recall: {is: hits / faulty, say: Gave the recall}
      R: {is: hits / faulty, ask: Find the recall $R$., marks: 2}
      accuracy:
        is: (hits + (N - faulty - alarms)) / N
        ask: Find the accuracy.
        marks: 2
