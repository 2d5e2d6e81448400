# An exam of three questions: chalkproof exam exam.yaml --variants 30 --seed 1 -o midterm
title: Midterm
questions:
  - {ask: [med, micd], marks: 12, disagree: true, shape: ellipse}
  - {ask: whitening, marks: 10}
  - {ask: perceptron, marks: 8, updates: 4}
