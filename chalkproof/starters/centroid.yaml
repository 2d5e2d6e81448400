# A centroid classifier that errs on separable data
classes:
  A: (0,0) (0,2) (6,1)
  B: (7,0) (8,3) (9,0)
query: (4,2)
ask: [centroid]
