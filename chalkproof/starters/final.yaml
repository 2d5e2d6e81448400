# An exam of six kinds: chalkproof exam final.yaml --variants 30 --seed 1 -o final
title: Final examination
questions:
  - {ask: bayes, marks: 15}
  - {ask: gaussian, marks: 25}
  - {ask: parzen, marks: 10}
  - {ask: pca, marks: 15}
  - {ask: fisher, marks: 20}
  - {ask: kmeans, marks: 15}
