# Whitening one class, and the distance of a query from it
classes:
  A: (0,0) (4,4) (3,1) (1,3)
  B: (6,1) (8,2) (7,4)
query: (5,3)
ask:
  - whitening: {of: A}    # or pooled, or all; add `form: zca` for a symmetric W
