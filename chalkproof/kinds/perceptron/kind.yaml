starter: |
  # Perceptron training, visit by visit
  classes:
    A: (2,1) (1,3)
    B: (-1,1) (1,-1)
  query: (2,2)
  ask:
    - perceptron: {start: [1, -1, 0], rate: 1}

words:
  title:
    en: 'Perceptron'
    zh: '感知机'
  short:
    en: 'the perceptron'
    zh: '感知机'
  ask:
    en: 'Find the perceptron risk and its gradient at the starting weights. Train the perceptron, giving the weights after each update and the final weights, and say whether the data are linearly separable.'
    zh: '求初始权向量处的感知机风险及其梯度；训练感知机，写出每次更新后的权向量和最终权向量，并判断样本是否线性可分。'
  bias:
    en: 'A 1 is appended to every point, so the last weight is the bias.'
    zh: '在每个样本末尾添加分量 1（增广），权向量的最后一个分量即偏置。'
  no-bias:
    en: 'There is no bias, so every boundary passes through the origin.'
    zh: '不含偏置，决策边界经过原点。'
  rule-two:
    en: 'A point’s margin is $m_i = y_i\,\mathbf{w}^{\top}\mathbf{x}_i$. If $m_i \le 0$ it is a mistake, and its update adds $\eta\, y_i \mathbf{x}_i$ to $\mathbf{w}$.'
    zh: '样本的函数间隔为 $m_i = y_i\,\mathbf{w}^{\top}\mathbf{x}_i$。$m_i \le 0$ 即为错分，相应的更新是给 $\mathbf{w}$ 加上 $\eta\, y_i \mathbf{x}_i$。'
  rule-many:
    en: 'Each class has its own weights and the score $\mathbf{w}^{\top}\mathbf{x}$. A point’s rival is the other class that scores highest (the first listed, if several do), and its margin $m_i$ is its own class’s score minus the rival’s. If $m_i \le 0$ it is a mistake, and its update adds $\eta\, \mathbf{x}_i$ to its own class’s weights and subtracts it from the rival’s.'
    zh: '每类有各自的权向量，得分为 $\mathbf{w}^{\top}\mathbf{x}$。其余各类中得分最高者（并列时取靠前的一类）为竞争类，函数间隔 $m_i$ 为所属类得分减竞争类得分。$m_i \le 0$ 即为错分，相应的更新是所属类的权向量加 $\eta\, \mathbf{x}_i$，竞争类的权向量减 $\eta\, \mathbf{x}_i$。'
  mean-risk:
    en: 'The risk $R$ is the mean of $\max(0, -m_i)$ over all $N$ points, not the sum. Every mistake counts in its gradient, even where $m_i = 0$.'
    zh: '风险 $R$ 是 $\max(0, -m_i)$ 在全部 $N$ 个样本上的平均值，而非总和。求梯度时计入每个错分样本，包括 $m_i = 0$ 的样本。'
  online:
    en: 'The points are numbered as listed and visited in turn, and each update is made at once.'
    zh: '样本按列出的次序编号并轮流访问，每遇错分立即更新。'
  batch:
    en: 'The points are numbered as listed. The weights stay fixed during a pass, and the sum of its updates is added at the end.'
    zh: '样本按列出的次序编号。一轮之内权向量不变，该轮结束时一次加上全部更新量之和。'
  order:
    en: 'The visiting order is {{order}}.'
    zh: '访问顺序为 {{order}}。'
  start:
    en: 'Start from {{start}}, with the rate {{rate}}.'
    zh: '初始值为 {{start}}，学习率 {{rate}}。'
  stop:
    en: 'Stop after a pass with no mistake, or one that ends on the weights that began it or an earlier pass.'
    zh: '某一轮没有错分，或该轮结束时的权向量与本轮或此前某轮开始时相同，即停止。'
  risk:
    en: 'Risk and gradient at the start'
    zh: '初始风险与梯度'
  loss-two:
    en: 'The loss of a point is $\max(0, -m_i)$: nothing on the correct side, and more the further it lies on the wrong side. The risk $R$ is the mean loss. Zero weights also give $R = 0$, which is why training demands $m_i > 0$.'
    zh: '单个样本的损失为 $\max(0, -m_i)$：在正确一侧时为零，错得越远损失越大。风险 $R$ 是平均损失。权向量为零时也有 $R = 0$，所以训练要求 $m_i > 0$。'
  loss-many:
    en: 'The loss of a point is $\max(0, -m_i)$, the amount by which its rival leads. The risk $R$ is the mean loss. Zero weights also give $R = 0$, which is why training demands $m_i > 0$.'
    zh: '单个样本的损失为 $\max(0, -m_i)$，即竞争类领先的量。风险 $R$ 是平均损失。权向量为零时也有 $R = 0$，所以训练要求 $m_i > 0$。'
  gradient-two:
    en: 'Only mistakes contribute to the gradient, and an update moves against it. At $m_i = 0$ the loss has a corner; counting the point as a mistake gives a subgradient.'
    zh: '只有错分样本对梯度有贡献，更新沿负梯度方向进行。$m_i = 0$ 处损失不可导，把该样本计为错分，得到的是一个次梯度。'
  gradient-many:
    en: 'Only mistakes contribute to the gradient: $s_i$ is $1$ for the point’s own class, $-1$ for its rival and $0$ otherwise. Where scores tie, this is a subgradient.'
    zh: '只有错分样本对梯度有贡献：$s_i$ 对所属类取 $1$，对竞争类取 $-1$，其余取 $0$。得分并列时，得到的是一个次梯度。'
  training:
    en: 'Training'
    zh: '训练过程'
  table:
    en: 'Each row is one visit: the margin under the current weights, the update it calls for, and the weights afterwards.'
    zh: '每行是一次访问：先用当前权向量算出函数间隔，再给出所需的更新和访问后的权向量。'
  abridged:
    en: 'Of {{updates}} updates, the first {{kept}} and the last {{kept}} are shown.'
    zh: '共更新 {{updates}} 次，下表只列出最初和最后各 {{kept}} 次。'
  only-mistakes:
    en: 'Of {{visits}} visits, those that make no update are left out.'
    zh: '共访问 {{visits}} 次，不作更新的各次从略。'
  table-of-passes:
    en: 'Each row is one update: its pass, the number of mistakes whose updates are summed, and the weights afterwards.'
    zh: '每行是一次更新：给出所在轮次、该轮的错分样本数（其更新量相加）和更新后的权向量。'
  mistakes:
    en: 'Mistakes'
    zh: '错分样本数'
  pass:
    en: 'Pass'
    zh: '轮次'
  update:
    en: 'Update'
    zh: '更新'
  none:
    en: 'none'
    zh: '不更新'
  shift:
    en: '{{own}} $+$, {{rival}} $-$'
    zh: '{{own}} $+$，{{rival}} $-$'
  end-clean:
    en: 'Pass {{passes}} has no mistake, so training has converged.'
    zh: '第 {{passes}} 轮没有错分，训练收敛。'
  end-cycle:
    en: 'Pass {{passes}} ends on weights from which a pass has already begun, so the same updates would repeat for ever.'
    zh: '第 {{passes}} 轮结束时，权向量回到了某一轮开始时的值，此后同样的更新将无限循环。'
  end-cap:
    en: 'Pass {{passes}} still has a mistake, and training stops at the cap.'
    zh: '第 {{passes}} 轮仍有错分，已达轮数上限，训练停止。'
  more:
    en: 'On separable data the perceptron converges after finitely many updates, so it only needs more passes.'
    zh: '样本线性可分时，感知机经有限次更新必然收敛，这里只是轮数不够。'
  never:
    en: 'Every pass must therefore have a mistake, and the perceptron never converges.'
    zh: '因此每一轮都必有错分，感知机永远不会收敛。'
  figure:
    en: 'The training points and the decision regions of the last weights.'
    zh: '训练样本，以及最终权向量给出的决策区域。'
  converged:
    en: 'After {{updates}}, the perceptron has converged to {{w}}'
    zh: '感知机经 {{updates}}收敛于 {{w}}'
  stopped:
    en: 'After {{updates}}, the perceptron is stopped at {{w}} without converging'
    zh: '感知机经 {{updates}}仍未收敛，停止于 {{w}}'
  reason-two:
    en: 'The perceptron’s score is {{score}}, which is {{side}}, so {{so}}.'
    zh: '感知机的得分为 {{score}}，{{side}}，故 {{so}}。'
  reason-many:
    en: 'The perceptron’s scores for the classes are {{scores}} and the highest wins, so {{so}}.'
    zh: '感知机对各类的得分为 {{scores}}，取最高者，故 {{so}}。'
  provisional:
    en: 'Training has not converged, so this depends on where it was stopped.'
    zh: '训练并未收敛，该结果取决于何时停止。'
  cap:
    en: 'The cap on passes is {{passes}}.'
    zh: '至多训练 {{passes}} 轮。'
  caps:
    en: 'The cap on passes is {{passes}} for separable data and {{futile}} otherwise.'
    zh: '样本线性可分时至多训练 {{passes}} 轮，否则至多 {{futile}} 轮。'
  one-update:
    en: 'one update'
    zh: '1 次更新'
  updates:
    en: '{{n}} updates'
    zh: '{{n}} 次更新'
  figure-tied:
    en: 'The training points. The last weights give no decision regions.'
    zh: '训练样本。最终的权向量没有给出决策区域。'
  asked-risk:
    en: 'Risk at the starting weights'
    zh: '初始权向量处的风险'
  asked-gradient:
    en: 'Gradient at the starting weights'
    zh: '初始权向量处的梯度'
  asked-trace:
    en: 'Weights after each update, one update to a row'
    zh: '每次更新后的权向量（每行一次）'
  asked-weights:
    en: 'Final weights'
    zh: '最终权向量'
  asked-separable:
    en: 'Whether the data are linearly separable'
    zh: '样本是否线性可分'
  asked-decision:
    en: 'Class of {{query}}'
    zh: '{{query}} 的类别'
  mistake-dropped-label:
    en: 'Dropped the label’s sign from the update'
    zh: '更新时漏乘标签 $y_i$'
  mistake-strict-margin:
    en: 'Made no update when the margin was $0$'
    zh: '函数间隔为 $0$ 时没有更新'
  mistake-fixed-bias:
    en: 'Did not update the bias'
    zh: '没有更新偏置'
  mistake-other-mode:
    en: 'Confused online and batch updates'
    zh: '混淆了逐个更新与批量更新'
  mistake-one-pass:
    en: 'Stopped after the first pass'
    zh: '只训练了一轮就停止'
  mistake-summed-risk:
    en: 'Did not divide the total loss by $N$'
    zh: '损失之和没有除以 $N$'
  mistake-gradient-sign:
    en: 'Dropped the gradient’s minus sign'
    zh: '梯度漏掉负号'
