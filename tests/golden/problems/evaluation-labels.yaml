ask:
  - evaluation:
      truth: [cat, dog, fox, cat, dog, cat]
      predicted: [cat, cat, fox, dog, dog, cat]
      positive: cat
  - evaluation: {truth: [1, 0, 0], predicted: [0, 0, 0]}
