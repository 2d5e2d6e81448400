title:
  en: 'Least squares and the normal equations'
  zh: '最小二乘法与正规方程'
claim:
  en: 'The rows of $X$ are $N$ samples, its columns are linearly independent, and $\mathbf{y}$ holds the targets. We derive the normal equations, and show that the squared error of the weights $\mathbf{w}$ is least at their solution, and nowhere else.'
  zh: '设 $X$ 的各行是 $N$ 个样本，各列线性无关，$\mathbf{y}$ 是目标值向量。下面导出正规方程，并证明权向量 $\mathbf{w}$ 的误差平方和在且仅在正规方程的解处取得最小值。'
conclusion:
  en: 'The solution $\hat{\mathbf{w}}$ of the normal equations is the unique global minimiser of the squared error'
  zh: '正规方程的解 $\hat{\mathbf{w}}$ 是误差平方和唯一的全局最小值点'
expand:
  en: 'Expand the squared error. The two cross terms are the same number.'
  zh: '展开误差平方和，两个交叉项是同一个标量。'
differentiate:
  en: 'Differentiate, using that $X^\top X$ is symmetric.'
  zh: '利用 $X^\top X$ 的对称性求梯度。'
normal:
  en: 'Set the gradient to zero: these are the normal equations.'
  zh: '令梯度为零，即得正规方程。'
solve:
  en: 'The columns of $X$ are independent, so $X^\top X$ has an inverse.'
  zh: '$X$ 的各列线性无关，故 $X^\top X$ 可逆。'
solution:
  en: 'Call the solution $\hat{\mathbf{w}}$. A zero gradient does not yet make it a minimum.'
  zh: '记该解为 $\hat{\mathbf{w}}$。但梯度为零还不足以说明它是最小值点。'
orthogonal:
  en: 'By the normal equations, its residual is orthogonal to every column of $X$.'
  zh: '由正规方程，其残差与 $X$ 的每一列都正交。'
insert:
  en: 'For any $\mathbf{w}$, subtract and add $X\hat{\mathbf{w}}$.'
  zh: '对任意 $\mathbf{w}$，减去再加上 $X\hat{\mathbf{w}}$。'
square:
  en: 'Expand the square.'
  zh: '展开平方。'
vanish:
  en: 'The middle term vanishes, by that orthogonality.'
  zh: '由上述正交性，中间一项为零。'
minimum:
  en: 'The last term is never negative, so no weights do better.'
  zh: '最后一项非负，故任何权向量的误差都不小于 $\hat{\mathbf{w}}$ 的误差。'
unique:
  en: 'Equality needs that term to be zero. Multiply by $(X^\top X)^{-1} X^\top$ on the left to see that only $\hat{\mathbf{w}}$ makes it so.'
  zh: '等号成立要求该项为零。左乘 $(X^\top X)^{-1} X^\top$ 可知，这只在 $\hat{\mathbf{w}}$ 处发生。'
