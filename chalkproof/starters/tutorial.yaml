# A tutorial sheet, with its solutions apart: chalkproof exam tutorial.yaml -o week3
layout: tutorial
detail: full
course: Pattern Recognition
title: "Tutorial 3: distances between classes"
instructions: Try these before the class. The solutions follow next week.
questions:
  - ask: statistics
    text: Two sensors gave the readings {{C1}} and {{C2}}.
  - ask: [med, micd]
    disagree: true
    parts: [distance2, decision]
  - text: The two classifiers of the last question disagree. Which would you trust, and why?
    answer: |
      MICD, if the covariances are well estimated: it measures each distance in the class's own
      standard deviations, where MED treats every direction alike. With so few points, though,
      the covariances are uncertain.
  - text: A class has the mean {{mu}} and the covariance matrix {{Sigma}}.
    given:
      mu: (1, 2)
      Sigma: [[4, 0], [0, 1/4]]
      x: (5, 3)
    steps:
      u: {is: x - mu, ask: 'Find the offset $\mathbf{u}$ of $\mathbf{x}$ from the mean.'}
      d: {is: 'sqrt(dot(u, inv(Sigma) @ u))', ask: 'Find the Mahalanobis distance of $\mathbf{x}$ from the mean.'}
