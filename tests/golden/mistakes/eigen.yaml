# The eigenvalues are 5 and 2, along (1, 1) and (1, -2).
- problem:
    matrix: [[4, 1], [2, 3]]
    ask: eigen
  wrong:
    eigenvalues:
      negated-eigenvalues: -2, -5
      diagonal-entries: 4, 3
      not-halved: 10, 4
      row-reduced: 4, 5/2
    eigenvectors:
      unnormalised: '[1 1; 1 -2]'
      transposed: '[[2/sqrt(5), 1/sqrt(5)], [1/sqrt(2), -1/sqrt(2)]]'
# (9 - λ)(1 - λ) + 7 has the roots 8 and 2.
- problem:
    matrix: [[9, 7], [1, 1]]
    ask: eigen
  wrong:
    eigenvalues:
      determinant-sign: 8, 2
