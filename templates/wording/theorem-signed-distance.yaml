title:
  en: 'The signed distance to a hyperplane'
  zh: '点到超平面的有符号距离'
claim:
  en: 'Let $H$ be the hyperplane on which $f(\mathbf{x}) = \mathbf{w}^{\top} \mathbf{x} + \bias$ is zero, and $\mathbf{y}$ any point of it. The signed distance from a point $\mathbf{x}$ to $H$ is $f(\mathbf{x})/\lVert \mathbf{w} \rVert$.'
  zh: '设 $H$ 是使 $f(\mathbf{x}) = \mathbf{w}^{\top} \mathbf{x} + \bias$ 为零的超平面，$\mathbf{y}$ 是其上任意一点，则点 $\mathbf{x}$ 到 $H$ 的有符号距离为 $f(\mathbf{x})/\lVert \mathbf{w} \rVert$。'
conclusion:
  en: 'The signed distance is $(\mathbf{w}^{\top} \mathbf{x} + \bias)/\lVert \mathbf{w} \rVert$, positive on the side to which $\mathbf{w}$ points. The origin is $\lvert \bias \rvert / \lVert \mathbf{w} \rVert$ from $H$'
  zh: '有符号距离为 $(\mathbf{w}^{\top} \mathbf{x} + \bias)/\lVert \mathbf{w} \rVert$，在 $\mathbf{w}$ 所指的一侧为正。原点到 $H$ 的距离为 $\lvert \bias \rvert / \lVert \mathbf{w} \rVert$'
foot:
  en: 'Go back from $\mathbf{x}$ by an amount $s$ along the unit normal.'
  zh: '从 $\mathbf{x}$ 出发，沿单位法向量后退 $s$。'
land:
  en: 'Ask that $\mathbf{p}$ lie on $H$, and use $\mathbf{w}^{\top} \mathbf{w} = \lVert \mathbf{w} \rVert^2$.'
  zh: '要求 $\mathbf{p}$ 落在 $H$ 上，并利用 $\mathbf{w}^{\top} \mathbf{w} = \lVert \mathbf{w} \rVert^2$。'
solve:
  en: 'Solve for $s$.'
  zh: '解出 $s$。'
choose:
  en: 'From here on, $s$ has this value.'
  zh: '以下 $s$ 均取此值。'
length:
  en: 'The normal has unit length, so the step has length $\lvert s \rvert$.'
  zh: '单位法向量的长度为 1，故移动的距离为 $\lvert s \rvert$。'
pythagoras:
  en: 'The step is orthogonal to $\mathbf{p} - \mathbf{y}$, so the cross term vanishes.'
  zh: '移动方向与 $\mathbf{p} - \mathbf{y}$ 正交，故交叉项为零。'
nearest:
  en: 'Hence no point of $H$ is nearer to $\mathbf{x}$ than $\mathbf{p}$ is.'
  zh: '因此 $H$ 上没有比 $\mathbf{p}$ 离 $\mathbf{x}$ 更近的点。'
origin:
  en: 'In particular, for the origin:'
  zh: '特别地，对于原点：'
