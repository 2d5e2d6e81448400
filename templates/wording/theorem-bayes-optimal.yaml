title:
  en: 'The Bayes rule has the least error'
  zh: '贝叶斯决策的错误率最小'
claim:
  en: 'Two classes have the posterior probabilities $P_1$ and $P_2$ at a random sample $\mathbf{x}$. Any rule is described by the probability $q$ that it chooses class 1 at $\mathbf{x}$, which is 1 or 0 unless the rule draws lots. We show that no rule has a lower error rate than the Bayes rule, which chooses the class with the larger posterior.'
  zh: '设在随机样本 $\mathbf{x}$ 处两类的后验概率为 $P_1$ 和 $P_2$。任一决策规则都可用它把 $\mathbf{x}$ 判为第 1 类的概率 $q$ 来描述（确定性规则的 $q$ 取 1 或 0）。贝叶斯决策把样本判为后验概率较大的一类，下面证明任何规则的错误率都不低于它。'
conclusion:
  en: 'Choosing the class with the larger posterior gives the least error at every $\mathbf{x}$, and so the least error rate'
  zh: '把样本判为后验概率较大的一类，在每个 $\mathbf{x}$ 处条件错误率都最小，因而平均错误率最小'
error:
  en: 'A rule errs if it chooses one class and the sample is of the other. Let $r$ be the probability of this, given $\mathbf{x}$.'
  zh: '判为一类而样本实属另一类时，决策出错。记给定 $\mathbf{x}$ 时的条件错误率为 $r$。'
larger:
  en: 'Call the larger posterior $M$.'
  zh: '记较大的后验概率为 $M$。'
first:
  en: 'Where class 1 is at least as probable, the Bayes rule chooses it, and its error is $1 - M$.'
  zh: '第 1 类的后验概率不小于第 2 类时，贝叶斯决策判为第 1 类，条件错误率为 $1 - M$。'
second:
  en: 'Elsewhere it chooses class 2, and its error is again $1 - M$.'
  zh: '否则判为第 2 类，条件错误率仍为 $1 - M$。'
insert:
  en: 'Subtract this from the error of any rule, using that the posteriors add up to 1.'
  zh: '用任一规则的条件错误率减去它，并利用后验概率之和为 1。'
group:
  en: 'Share $M$ between the two terms, whose weights add up to 1.'
  zh: '两项的权重之和为 1，据此把 $M$ 拆入两项。'
positive:
  en: 'Neither weight is negative, and neither posterior exceeds $M$.'
  zh: '两个权重均非负，且两个后验概率都不超过 $M$。'
pointwise:
  en: 'So at no $\mathbf{x}$ does a rule do better than the Bayes rule.'
  zh: '因此在每个 $\mathbf{x}$ 处，任何规则都不优于贝叶斯决策。'
average:
  en: 'Average over $\mathbf{x}$. On the left is the rule''s error rate, and on the right the Bayes rule''s.'
  zh: '对 $\mathbf{x}$ 取期望。左边是该规则的平均错误率，右边是贝叶斯决策的平均错误率。'
