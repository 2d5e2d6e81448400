title:
  en: 'Weighted distance as a quadratic form'
  zh: '加权距离的二次型表示'
claim:
  en: 'Put a positive weight for each feature on the diagonal of $W$, and write $[\mathbf{x}]_j$ for feature $j$ of $\mathbf{x}$. The weighted sum of squared differences is a quadratic form.'
  zh: '把各特征的正权重放在 $W$ 的对角线上，并以 $[\mathbf{x}]_j$ 表示 $\mathbf{x}$ 的第 $j$ 个特征，则各分量之差的加权平方和是一个二次型。'
conclusion:
  en: 'The squared weighted distance is $(\mathbf{x} - \mathbf{y})^{\top} W (\mathbf{x} - \mathbf{y})$: the squared Euclidean distance after each feature is multiplied by the root of its weight'
  zh: '加权距离的平方为 $(\mathbf{x} - \mathbf{y})^{\top} W (\mathbf{x} - \mathbf{y})$，即各特征乘以其权重的平方根之后的欧氏距离的平方'
form:
  en: 'A diagonal matrix multiplies each entry by its own weight.'
  zh: '对角矩阵把每个分量乘以各自的权重。'
scale:
  en: 'Share $W = W^{1/2} W^{1/2}$ between the two factors.'
  zh: '把 $W = W^{1/2} W^{1/2}$ 分给左右两个因子。'
positive:
  en: 'Because every weight is positive, distinct points are a positive distance apart.'
  zh: '由于每个权重都为正，不同两点之间的距离为正。'
