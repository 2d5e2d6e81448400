data: {file: table.csv, label: kind, features: [width, length], split: 25%, seed: 2}
ask: [med, knn: {k: 3}]
