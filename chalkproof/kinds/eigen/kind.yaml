starter: |
  # Eigenvalues and eigenvectors of a square matrix, and checking a given pair
  matrix: [[3, 0], [8, -1]]
  ask:
    - eigen: {vector: [1, 2], value: 3}    # or plain `eigen`; `value` may be left out

words:
  title:
    en: 'Eigenvalues and eigenvectors'
    zh: '特征值与特征向量'
  ask:
    en: 'Find the eigenvalues and unit eigenvectors of {{symbol}}, and say whether it can be diagonalised.'
    zh: '求 {{symbol}} 的特征值和单位特征向量，并判断它能否对角化。'
  ask-vector:
    en: 'Decide whether {{vector}} is an eigenvector of {{symbol}}.'
    zh: '判断 {{vector}} 是否为 {{symbol}} 的特征向量。'
  ask-pair:
    en: 'Decide whether {{vector}} is an eigenvector of {{symbol}} with eigenvalue {{value}}.'
    zh: '判断 {{vector}} 是否为 {{symbol}} 的属于特征值 {{value}} 的特征向量。'
  orthogonal:
    en: 'The eigenvectors of a symmetric matrix are chosen orthogonal.'
    zh: '对称矩阵的特征向量取为两两正交。'
  order:
    en: 'Any complex eigenvalues are ordered by real part, then by imaginary part.'
    zh: '若有复特征值，先按实部、再按虚部排序。'
  checking:
    en: 'Checking the given vector'
    zh: '检验给定的向量'
  all:
    en: 'All the eigenvalues and eigenvectors'
    zh: '全部特征值与特征向量'
  multiply:
    en: 'Multiplying an eigenvector by {{symbol}} only scales it, so form the product:'
    zh: '用 {{symbol}} 左乘特征向量，得到的是该向量的倍数，因此先计算乘积：'
  ratio:
    en: 'Entry {{position}} leaves only one possible factor:'
    zh: '由第 {{position}} 个分量可知，倍数只可能是'
  compare:
    en: 'Subtract $\lambda \mathbf{v}$ from the product:'
    zh: '从乘积中减去 $\lambda \mathbf{v}$：'
  zero:
    en: 'The difference is zero and $\mathbf{v}$ is not, so the definition is met.'
    zh: '差为零向量，而 $\mathbf{v}$ 不是零向量，符合定义。'
  non-zero:
    en: 'The difference is not zero, so the definition is not met.'
    zh: '差不是零向量，不符合定义。'
  pair:
    en: '{{vector}} is an eigenvector with eigenvalue {{value}}'
    zh: '{{vector}} 是属于特征值 {{value}} 的特征向量'
  no-pair:
    en: '{{value}} and {{vector}} are not an eigenpair'
    zh: '{{value}} 与 {{vector}} 不是一对特征值和特征向量'
  no-vector:
    en: '{{vector}} is not an eigenvector'
    zh: '{{vector}} 不是特征向量'
  complex:
    en: 'Here $\mathrm{i}^2 = -1$. The non-real eigenvalues of a real matrix come in conjugate pairs, and no real eigenvector belongs to them.'
    zh: '这里 $\mathrm{i}^2 = -1$。实矩阵的非实特征值成对共轭出现，它们没有实特征向量。'
  defective:
    en: 'The eigenvalue {{value}} is defective: it is a root of multiplicity {{times}}, but its eigenspace has dimension only {{count}}.'
    zh: '特征值 {{value}} 是亏损的：它的代数重数为 {{times}}，而几何重数（特征子空间的维数）只有 {{count}}。'
  values:
    en: 'Eigenvalues: {{values}}'
    zh: '特征值为 {{values}}'
  is-real:
    en: '{{symbol}} can be diagonalised, as its eigenvectors form a basis of the {{count}}-dimensional space'
    zh: '{{symbol}} 有 {{count}} 个线性无关的特征向量，可以对角化'
  is-complex:
    en: '{{symbol}} has {{count}} independent eigenvectors, and can be diagonalised over the complex numbers but not over the reals'
    zh: '{{symbol}} 有 {{count}} 个线性无关的特征向量，在复数域上可以对角化，在实数域上不能'
  is-deficient:
    en: '{{symbol}} is defective and cannot be diagonalised: its eigenvectors span a space of dimension only {{count}}'
    zh: '{{symbol}} 只有 {{count}} 个线性无关的特征向量，是亏损矩阵，不能对角化'
  before:
    en: 'Unit vectors'
    zh: '单位向量'
  after:
    en: 'Their images'
    zh: '变换后的像'
  figure:
    en: 'The image of each eigenvector stays on its dotted line, scaled by its eigenvalue. Each panel has its own scale.'
    zh: '每个特征向量的像仍在它所在的点线上，只是乘以了相应的特征值。两图的比例尺各自独立。'
  figure-complex:
    en: 'There is no real eigenvector: every non-zero vector is turned off its own line, as the two basis vectors are here.'
    zh: '没有实特征向量：任何非零向量变换后都偏离它原来所在的直线，图中以两个基向量为例。'
  asked-eigenvalues:
    en: 'Eigenvalues'
    zh: '特征值'
  asked-eigenvectors:
    en: 'Unit eigenvectors'
    zh: '单位特征向量'
  asked-diagonalisable:
    en: 'Whether it can be diagonalised'
    zh: '能否对角化'
  asked-eigenpair:
    en: 'Whether the given vector passes the check'
    zh: '所给向量是否满足要求'
  mistake-negated-eigenvalues:
    en: 'Solved $\det(A + \lambda I) = 0$'
    zh: '错用了方程 $\det(A + \lambda I) = 0$'
  mistake-diagonal-entries:
    en: 'Took the diagonal entries for the eigenvalues'
    zh: '把对角元当成了特征值'
  mistake-unnormalised:
    en: 'Did not scale the eigenvectors to unit length'
    zh: '特征向量没有单位化'
  mistake-transposed:
    en: 'Found the eigenvectors of the transpose'
    zh: '求成了转置矩阵的特征向量'
