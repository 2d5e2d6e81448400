labels:
  en: The points of {{first}} have the label $y = +1$, and every other point has $y = -1$.
  zh: '{{first}}样本的标签为 $y = +1$，其余样本为 $y = -1$。'
separability: {en: '{{separability}}', zh: '{{separability}}'}
heading: {en: Linear separability, zh: 线性可分性}
queries: {en: 'Classifying {{each_query}}', zh: '判别{{each_query}}'}
separable: {en: the data are linearly separable, zh: 样本线性可分}
inseparable: {en: the data are not linearly separable, zh: 样本线性不可分}
separable-origin: {en: the data are linearly separable without a bias, zh: 不含偏置时样本线性可分}
inseparable-origin: {en: the data are not linearly separable without a bias, zh: 不含偏置时样本线性不可分}
plane:
  en: The function $g$ below has $y\,g(\mathbf{x}) > 0$ at every training point (the least value is {{m}}), so $g = 0$ separates the two sides.
  zh: 下面的函数 $g$ 在每个训练样本上都满足 $y\,g(\mathbf{x}) > 0$（最小值为 {{m}}），故 $g = 0$ 把两侧样本完全分开。
planes:
  en: Under the scores below, every training point’s own class is strictly highest (the least lead is {{m}}), so they separate the classes.
  zh: 按下列判别函数，每个训练样本所属类的得分都严格最高（最小领先量为 {{m}}），故各类可以完全分开。
common:
  en: One point $\mathbf{p}$ is a weighted average both of points of {{owner}} (first line) and of points with $y = -1$ (second line).
  zh: 存在一点 $\mathbf{p}$，它既是 {{owner}}样本的凸组合（第一式），又是 $y = -1$ 的样本的凸组合（第二式）。
common-why:
  en: A separating function would be positive at $\mathbf{p}$ by the first line and negative by the second, so there is none.
  zh: 若存在分开两侧的线性判别函数，由第一式它在 $\mathbf{p}$ 处为正，由第二式又为负，矛盾。
cancel:
  en: Each row asks that a point score higher for its own class than for a rival. Multiply each row’s lead by its positive factor $\lambda$ and add them up.
  zh: 下表每一行要求样本在所属类上的得分高于竞争类。把各行的领先量乘以正系数 $\lambda$ 后相加。
rival: {en: Rival, zh: 竞争类}
cancel-two:
  en: 'Since $\sum \lambda\, y\, \mathbf{x} = \mathbf{0}$, the sum is zero for any weights, so the leads cannot all be positive: no hyperplane through the origin separates the classes.'
  zh: 由于 $\sum \lambda\, y\, \mathbf{x} = \mathbf{0}$，无论权向量取何值总和都为零，各领先量不可能全为正：过原点的超平面无法分开两类。
cancel-many: {en: 'Every weight cancels and the sum is zero, so the leads cannot all be positive.', zh: 所有权值都相互抵消，总和恒为零，故各领先量不可能全为正。}
