title: A line
classes: {A: 0 2 2.5, B: 5 7}
query: 3
ask: med
