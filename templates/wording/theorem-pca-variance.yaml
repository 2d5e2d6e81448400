title:
  en: 'The first principal component has the greatest variance'
  zh: '第一主成分的方差最大'
claim:
  en: 'The $N$ centred points $\mathbf{x}_i$, with covariance $\Sigma$, are projected on a unit vector $\mathbf{w}$. We show that the variance of the projections is at most the largest eigenvalue $\lambda_1$ of $\Sigma$, and that its eigenvector attains this.'
  zh: '把协方差矩阵为 $\Sigma$ 的 $N$ 个中心化样本 $\mathbf{x}_i$ 投影到单位向量 $\mathbf{w}$ 上。下面证明投影的方差不超过 $\Sigma$ 的最大特征值 $\lambda_1$，且在相应的特征向量方向上取到该值。'
conclusion:
  en: 'The variance is greatest along an eigenvector of the largest eigenvalue of $\Sigma$, and equals that eigenvalue'
  zh: '沿 $\Sigma$ 的最大特征值所对应的特征向量方向，投影的方差最大，且等于该特征值'
covariance:
  en: 'The points have mean zero, so this is their covariance, with the divisor $N$.'
  zh: '样本的均值为零，故其协方差矩阵（除数取 $N$）如下。'
variance:
  en: 'The projections have mean zero too, so their variance is their mean square.'
  zh: '投影值的均值也为零，故其方差等于平方的平均值。'
lagrange:
  en: 'To maximise it among unit vectors, take a Lagrange multiplier $\lambda$ and differentiate.'
  zh: '为在单位长度的约束下求其最大值，引入拉格朗日乘子 $\lambda$ 并求梯度。'
eigen:
  en: 'The gradient is zero exactly when $\mathbf{w}$ is an eigenvector with the eigenvalue $\lambda$.'
  zh: '梯度为零当且仅当 $\mathbf{w}$ 是属于特征值 $\lambda$ 的特征向量。'
value:
  en: 'Multiply by $\mathbf{w}^\top$ on the left: along an eigenvector, the variance is the eigenvalue.'
  zh: '两边左乘 $\mathbf{w}^\top$ 可知，沿特征向量方向的方差等于相应的特征值。'
spectral:
  en: 'It remains to show that no other direction does better. The symmetric $\Sigma$ has orthonormal eigenvectors, the columns of $\Phi$, with the eigenvalues on the diagonal of $\Lambda$.'
  zh: '还需证明其他方向的方差不会更大。$\Sigma$ 对称，故有一组标准正交的特征向量，以它们为列构成 $\Phi$，相应的特征值构成对角矩阵 $\Lambda$。'
largest:
  en: 'Let $\lambda_1$ be the largest eigenvalue.'
  zh: '记最大的特征值为 $\lambda_1$。'
turn:
  en: 'Write any unit vector $\mathbf{w}$ in the basis of eigenvectors.'
  zh: '把任一单位向量 $\mathbf{w}$ 用特征向量构成的基表示。'
unit:
  en: 'An orthogonal matrix keeps its length.'
  zh: '正交变换不改变向量的长度。'
diagonal:
  en: 'In these coordinates the covariance is diagonal.'
  zh: '在这组坐标下，协方差矩阵是对角矩阵。'
entries:
  en: 'Subtract the variance from $\lambda_1 \mathbf{y}^\top \mathbf{y}$, which is $\lambda_1$, entry by entry.'
  zh: '用 $\lambda_1 \mathbf{y}^\top \mathbf{y}$（即 $\lambda_1$）减去方差，并按分量写出。'
positive:
  en: 'No eigenvalue exceeds $\lambda_1$, so no term is negative.'
  zh: '各特征值都不超过 $\lambda_1$，故每一项均非负。'
bound:
  en: 'So no direction has a variance above $\lambda_1$, which its own eigenvector attains.'
  zh: '因此任何方向的方差都不超过 $\lambda_1$，而相应的特征向量恰好取到该值。'
