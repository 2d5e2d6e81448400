points: 1.2 2.5 4.1
digits: 2
ask: [statistics]
