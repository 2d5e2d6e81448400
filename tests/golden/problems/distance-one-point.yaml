points: (4,5)
query: (1,1)
ask: [distance]
