title:
  en: 'The perceptron''s constraint'
  zh: '感知机的约束条件'
claim:
  en: 'Label the two classes $y = 1$ and $y = -1$. The score $\mathbf{w}^{\top} \mathbf{x}$ should be positive on the first and negative on the second. One inequality says both. A bias is included by appending a 1 to $\mathbf{x}$.'
  zh: '把两类分别标记为 $y = 1$ 和 $y = -1$，要求得分 $\mathbf{w}^{\top} \mathbf{x}$ 对第一类为正、对第二类为负。这两个要求可以合为一个不等式。如需偏置，可在 $\mathbf{x}$ 末尾添加分量 1。'
  bias first:
    en: 'Label the two classes $y = 1$ and $y = -1$. The score $\mathbf{w}^{\top} \mathbf{x}$ should be positive on the first and negative on the second. One inequality says both. A bias $w_0$ is included by putting a 1 in front of $\mathbf{x}$.'
    zh: '把两类分别标记为 $y = 1$ 和 $y = -1$，要求得分 $\mathbf{w}^{\top} \mathbf{x}$ 对第一类为正、对第二类为负。这两个要求可以合为一个不等式。如需偏置 $w_0$，可在 $\mathbf{x}$ 最前面添加分量 1。'
samples negated:
  en: 'This derivation keeps the label apart: the normalised sample is $\mathbf{z} = y\,\mathbf{x}$, so $y\,\mathbf{w}^{\top} \mathbf{x}$ is $\mathbf{w}^{\top} \mathbf{z}$.'
  zh: '本推导把标记单独写出：规范化样本为 $\mathbf{z} = y\,\mathbf{x}$，故 $y\,\mathbf{w}^{\top} \mathbf{x}$ 就是 $\mathbf{w}^{\top} \mathbf{z}$。'
conclusion:
  en: 'A point is classified correctly exactly when $y\,\mathbf{w}^{\top} \mathbf{x} > 0$. The inequality is strict, since a point on the boundary is in neither class'
  zh: '样本被正确分类，当且仅当 $y\,\mathbf{w}^{\top} \mathbf{x} > 0$。边界上的点不属于任何一类，故取严格不等号'
first:
  en: 'For the first class, the label leaves the score as it is.'
  zh: '对第一类，乘以标记不改变得分。'
second:
  en: 'For the second class, it reverses the sign.'
  zh: '对第二类，乘以标记使得分变号。'
back-first:
  en: 'Conversely, the one inequality gives back the first requirement.'
  zh: '反过来，由这一个不等式可以得到第一个要求。'
back-second:
  en: 'It also gives back the second.'
  zh: '同样可以得到第二个要求。'
distance:
  en: 'Geometrically, the signed distance to the boundary has the sign of the label.'
  zh: '其几何意义是：到边界的有符号距离与标记同号。'
