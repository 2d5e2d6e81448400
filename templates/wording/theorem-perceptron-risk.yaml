title:
  en: 'The perceptron''s risk and its gradient'
  zh: '感知机的风险函数及其梯度'
claim:
  en: 'A point $\mathbf{x}_i$ with label $y_i = \pm 1$ has the loss $\max(0, -y_i \mathbf{w}^{\top} \mathbf{x}_i)$. Only misclassified points add to the mean loss, and its gradient gives the update rule.'
  zh: '标记为 $y_i = \pm 1$ 的样本 $\mathbf{x}_i$ 的损失为 $\max(0, -y_i \mathbf{w}^{\top} \mathbf{x}_i)$。只有错分样本对平均损失有贡献，由其梯度可得更新规则。'
samples negated:
  en: 'This derivation keeps the label apart: the normalised sample $\mathbf{z}_i$ is written $y_i \mathbf{x}_i$.'
  zh: '本推导把标记单独写出：规范化样本 $\mathbf{z}_i$ 写作 $y_i \mathbf{x}_i$。'
conclusion:
  en: 'A gradient step adds a multiple of $y_i \mathbf{x}_i$ for each misclassified point. Zero risk alone does not mean success, since $\mathbf{w} = \mathbf{0}$ has it too: update whenever $y_i \mathbf{w}^{\top} \mathbf{x}_i \leq 0$'
  zh: '在梯度下降的一步中，每个错分样本都使 $\mathbf{w}$ 加上 $y_i \mathbf{x}_i$ 的一个倍数。风险为零并不表示分类成功，因为 $\mathbf{w} = \mathbf{0}$ 的风险也为零，所以只要 $y_i \mathbf{w}^{\top} \mathbf{x}_i \leq 0$ 就应更新'
absolute:
  en: 'Write the loss with an absolute value.'
  zh: '用绝对值表示损失。'
right:
  en: 'A correctly classified point costs nothing.'
  zh: '正确分类的样本没有损失。'
wrong:
  en: 'For any other point, the absolute value reverses the sign.'
  zh: '对其余样本，取绝对值即变号。'
cost:
  en: 'Such a point costs the size of its score.'
  zh: '这类样本的损失等于其得分的绝对值。'
risk:
  en: 'The risk is the mean loss.'
  zh: '风险是损失的平均值。'
bounded:
  en: 'No loss is negative, so neither is the risk.'
  zh: '各项损失非负，故风险非负。'
trap:
  en: 'The zero vector reaches this minimum on any data, yet it separates nothing.'
  zh: '零向量对任何数据都能达到这个最小值，却不能分开任何样本。'
differentiate:
  en: 'Number the points so that the first $m$ are the misclassified ones. Only their terms remain in the risk. Differentiate with this set held fixed; at a score of exactly 0 the risk itself may have a corner.'
  zh: '把错分样本编为前 $m$ 个，则风险中只剩下这些项。固定错分样本的集合并求导（得分恰为 0 处，风险本身可能不可导）。'
step:
  en: 'Step against the gradient, at the rate $\eta$.'
  zh: '以学习率 $\eta$ 沿负梯度方向更新。'
progress:
  en: 'An update for one point raises that point''s own $y_i \mathbf{w}^{\top} \mathbf{x}_i$, unless $\mathbf{x}_i = \mathbf{0}$.'
  zh: '只用一个样本更新时，除非 $\mathbf{x}_i = \mathbf{0}$，该样本的 $y_i \mathbf{w}^{\top} \mathbf{x}_i$ 必然增大。'
