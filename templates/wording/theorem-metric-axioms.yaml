title:
  en: 'The Euclidean distance is a metric'
  zh: '欧氏距离是度量'
claim:
  en: 'The distance $\lVert \mathbf{x} - \mathbf{y} \rVert$ meets the four axioms of a metric.'
  zh: '距离 $\lVert \mathbf{x} - \mathbf{y} \rVert$ 满足度量的四条公理。'
conclusion:
  en: 'The Euclidean distance is non-negative, is zero only between equal points, is symmetric, and obeys the triangle inequality'
  zh: '欧氏距离非负，仅在两点重合时为零，具有对称性，并满足三角不等式'
non-negative:
  en: 'Non-negativity: a norm is the root of a sum of squares.'
  zh: '非负性：范数是平方和的算术平方根。'
identity:
  en: 'Identity: a sum of squares is zero only if every term is.'
  zh: '同一性：平方和为零当且仅当每一项都为零。'
symmetry:
  en: 'Symmetry: a change of sign changes no square.'
  zh: '对称性：变号不改变平方。'
first-leg:
  en: 'For the triangle inequality, name the leg between $\mathbf{x}$ and $\mathbf{y}$.'
  zh: '为证三角不等式，记 $\mathbf{x}$ 与 $\mathbf{y}$ 之间的一边为'
second-leg:
  en: 'Name the leg between $\mathbf{y}$ and $\mathbf{z}$.'
  zh: '记 $\mathbf{y}$ 与 $\mathbf{z}$ 之间的一边为'
expand:
  en: 'Multiply out the squared length of their sum.'
  zh: '展开两者之和的长度的平方。'
bound:
  en: 'Bound the cross term.'
  zh: '估计交叉项。'
squares:
  en: 'With this bound the right side becomes a perfect square.'
  zh: '代入这个上界，右边成为完全平方。'
roots:
  en: 'Neither side is negative, so take roots.'
  zh: '两边均非负，开平方。'
triangle:
  en: 'Since $\mathbf{u} + \mathbf{v} = \mathbf{x} - \mathbf{z}$, this is the triangle inequality.'
  zh: '由于 $\mathbf{u} + \mathbf{v} = \mathbf{x} - \mathbf{z}$，这就是三角不等式。'
