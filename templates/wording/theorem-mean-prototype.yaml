title:
  en: 'The mean is the best prototype'
  zh: '均值是最优原型'
claim:
  en: 'A prototype $\mathbf{z}$ stands for the $N$ points $\mathbf{x}_i$ of a class. We show that the sum of squared errors is least at their mean, and nowhere else.'
  zh: '用原型 $\mathbf{z}$ 代表一类中的 $N$ 个样本 $\mathbf{x}_i$。下面证明误差平方和在且仅在样本均值处取得最小值。'
conclusion:
  en: 'The mean is the unique global minimiser of the sum of squared errors'
  zh: '均值是误差平方和唯一的全局最小值点'
differentiate:
  en: 'Differentiate the error term by term. The chain rule gives the factor $-2$.'
  zh: '对误差逐项求导，由链式法则得到系数 $-2$。'
split:
  en: 'Split the sum: $\mathbf{z}$ occurs $N$ times.'
  zh: '把和式拆开，其中 $\mathbf{z}$ 出现 $N$ 次。'
solve:
  en: 'Set the gradient to zero and solve for $\mathbf{z}$.'
  zh: '令梯度为零，解出 $\mathbf{z}$。'
mean:
  en: 'Call this point $\mathbf{m}$: it is the mean. A zero gradient does not yet make it a minimum.'
  zh: '记该点为 $\mathbf{m}$，它就是样本均值。但梯度为零还不足以说明它是最小值点。'
balance:
  en: 'The deviations from the mean add up to zero.'
  zh: '各样本相对于均值的偏差之和为零。'
insert:
  en: 'For any $\mathbf{z}$, subtract and add $\mathbf{m}$ in each term of the error.'
  zh: '对任意 $\mathbf{z}$，在误差的每一项中减去再加上 $\mathbf{m}$。'
square:
  en: 'Expand each square, and take what does not depend on $i$ out of the sum.'
  zh: '展开各平方项，把与 $i$ 无关的因子提到求和号外。'
vanish:
  en: 'The middle term vanishes, as the deviations add up to zero.'
  zh: '偏差之和为零，故中间一项为零。'
minimum:
  en: 'The last term is never negative, so no prototype does better than the mean.'
  zh: '最后一项非负，故任何原型的误差都不小于均值的误差。'
unique:
  en: 'That term is positive unless $\mathbf{z} = \mathbf{m}$, so every other prototype does worse.'
  zh: '只要 $\mathbf{z} \neq \mathbf{m}$，该项就为正，故其他原型的误差都严格更大。'
