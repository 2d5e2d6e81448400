title:
  en: 'The normal and the dimension of a hyperplane'
  zh: '超平面的法向量与维数'
claim:
  en: 'Let $\mathbf{x}$ and $\mathbf{y}$ be any two points of the hyperplane $H$ on which $\mathbf{w}^{\top} \mathbf{x} + \bias = 0$. Then $\mathbf{w}$ is orthogonal to $\mathbf{x} - \mathbf{y}$, and $H$ has dimension $d - 1$.'
  zh: '设 $\mathbf{x}$、$\mathbf{y}$ 是超平面 $H$（方程为 $\mathbf{w}^{\top} \mathbf{x} + \bias = 0$）上的任意两点，则 $\mathbf{w}$ 与 $\mathbf{x} - \mathbf{y}$ 正交，且 $H$ 的维数为 $d - 1$。'
conclusion:
  en: '$\mathbf{w}$ is orthogonal to every direction within $H$, and these directions form a space of dimension $d - 1$'
  zh: '$\mathbf{w}$ 与 $H$ 内的每个方向都正交，这些方向构成 $d - 1$ 维空间'
expand:
  en: 'Multiply out.'
  zh: '展开。'
cancel:
  en: 'Both points lie on $H$, so both products are $-\bias$.'
  zh: '两点都在 $H$ 上，故两个内积都等于 $-\bias$。'
directions:
  en: 'A step $\mathbf{v}$ from $\mathbf{x}$ stays in $H$ exactly when it is orthogonal to $\mathbf{w}$.'
  zh: '从 $\mathbf{x}$ 出发移动 $\mathbf{v}$ 后仍在 $H$ 内，当且仅当 $\mathbf{v}$ 与 $\mathbf{w}$ 正交。'
projector:
  en: 'To count these directions, remove from each vector its part along $\mathbf{w}$.'
  zh: '为确定这些方向的维数，从每个向量中去掉沿 $\mathbf{w}$ 的分量。'
into:
  en: 'What remains is a direction within $H$.'
  zh: '剩下的部分是 $H$ 内的方向。'
onto:
  en: 'Every such direction is left as it is, so the range of $P$ is exactly these directions.'
  zh: '$H$ 内的方向都保持不变，故 $P$ 的值域恰由这些方向组成。'
idempotent:
  en: '$P$ is a projection.'
  zh: '$P$ 是投影矩阵。'
rank:
  en: 'Let $r$ be the dimension of its range.'
  zh: '记其值域的维数为 $r$。'
dimension:
  en: 'The identity has trace $d$, and the part removed has trace 1.'
  zh: '单位矩阵的迹为 $d$，减去的部分的迹为 1。'
