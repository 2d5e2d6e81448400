classes: {A: 0 1 2 6 7 8, B: 3 4 5 9}
query: 2.5
ask:
  - adaboost: {rounds: 2, vote: whole, constant: true}
