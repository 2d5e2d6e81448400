matrix: [[2, 1, 0], [1, 3, 1], [0, 1, 5]]
ask: [eigen]
