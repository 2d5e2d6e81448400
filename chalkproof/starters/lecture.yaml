# MED, kNN and MICD at (4,3), where they disagree
title: Two elongated classes
classes:
  C1: (0,0) (4,1) (4,-1) (8,0)
  C2: (4,2) (8,3) (8,1) (12,2)
query: (4,3)
ask:
  - med
  - knn: {k: 1..8}
  - micd
