title:
  en: 'The gradient of logistic regression'
  zh: '逻辑回归的梯度'
claim:
  en: 'Logistic regression gives a sample $\mathbf{x}_i$, whose label $y_i$ is 0 or 1, the probability $p_i$ of the label 1. Its loss is the negative log-likelihood of the $N$ samples, their cross-entropy. We show that the gradient is the sum of the samples, each weighted by its error.'
  zh: '设样本 $\mathbf{x}_i$ 的标记 $y_i$ 取 0 或 1，逻辑回归给出其标记为 1 的概率 $p_i$。损失函数取 $N$ 个样本的负对数似然，即交叉熵。下面证明其梯度是各样本以预测误差为权的加权和。'
conclusion:
  en: 'Each sample adds $(p_i - y_i)\mathbf{x}_i$ to the gradient of the loss, so a step of gradient descent adds a positive multiple of $(y_i - p_i)\mathbf{x}_i$ to $\mathbf{w}$'
  zh: '每个样本对损失函数梯度的贡献为 $(p_i - y_i)\mathbf{x}_i$，故梯度下降的每一步都使 $\mathbf{w}$ 加上 $(y_i - p_i)\mathbf{x}_i$ 的一个正倍数'
model:
  en: 'The probability is the sigmoid of a linear score. A bias is the weight of a feature that is always 1.'
  zh: '该概率是线性得分的 Sigmoid 函数。偏置可看作恒为 1 的特征的权重。'
loss:
  en: 'One sample''s loss is the negative logarithm of the probability of its own label.'
  zh: '单个样本的损失是其真实标记的概率的负对数。'
complement:
  en: 'This is the probability of the label 0.'
  zh: '标记为 0 的概率如下。'
mirror:
  en: 'Multiply above and below by $\exp(\mathbf{w}^\top \mathbf{x}_i)$.'
  zh: '分子、分母同乘 $\exp(\mathbf{w}^\top \mathbf{x}_i)$。'
below-one:
  en: 'Like $p_i$, it is positive, so both logarithms are defined.'
  zh: '它与 $p_i$ 一样为正，故两个对数都有定义。'
chain:
  en: 'Differentiate the sigmoid by the chain rule.'
  zh: '用链式法则对 Sigmoid 函数求导。'
sigmoid:
  en: 'The fraction is the product of the two probabilities.'
  zh: '其中的分式恰为两个概率之积。'
differentiate:
  en: 'Differentiate the two logarithms, and insert the gradient of $p_i$.'
  zh: '对两个对数项求导，并代入 $p_i$ 的梯度。'
cancel:
  en: 'Cancel the denominators.'
  zh: '约去分母。'
collect:
  en: 'The terms in $y_i p_i$ cancel.'
  zh: '含 $y_i p_i$ 的两项相消。'
written:
  en: 'Insert the two probabilities, to write the loss as a function of $\mathbf{w}$.'
  zh: '代入两个概率，把损失写成 $\mathbf{w}$ 的函数。'
sum:
  en: 'The whole loss is the sum of the $J_i$, so its gradient is the sum of theirs.'
  zh: '总损失是各 $J_i$ 之和，故其梯度是各项梯度之和。'
