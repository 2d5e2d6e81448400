# Eigenvalues and eigenvectors of a square matrix, and checking a given pair
matrix: [[3, 0], [8, -1]]
ask:
  - eigen: {vector: [1, 2], value: 3}    # or plain `eigen`; `value` may be left out
