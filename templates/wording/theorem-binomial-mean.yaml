title:
  en: 'The number of samples in a region'
  zh: '落入区域的样本数'
claim:
  en: 'Each of $N$ samples falls in a region with probability $P$. Let $b_i$ be 1 if sample $i$ does and 0 if not. The count $k$ has mean $NP$, and for independent samples $k/N$ concentrates at $P$.'
  zh: '设 $N$ 个样本各以概率 $P$ 落入某区域。第 $i$ 个样本落入时 $b_i$ 取 1，否则取 0。则落入的样本数 $k$ 的期望为 $NP$；样本相互独立时，$k/N$ 集中于 $P$ 附近。'
conclusion:
  en: '$\mathbb{E}[k] = NP$. For independent samples, the probability that $k/N$ misses $P$ by $\varepsilon$ or more is at most $1/(4N\varepsilon^2)$'
  zh: '$\mathbb{E}[k] = NP$。样本相互独立时，$k/N$ 与 $P$ 相差不小于 $\varepsilon$ 的概率至多为 $1/(4N\varepsilon^2)$'
count:
  en: 'The count is the sum of the indicators.'
  zh: '样本数是各示性变量之和。'
linear:
  en: 'Expectation is linear.'
  zh: '期望具有线性性质。'
equal-terms:
  en: 'Each of the $N$ terms is $P$.'
  zh: '这 $N$ 项都等于 $P$。'
unbiased:
  en: 'So the share of the samples in the region is an unbiased estimate of $P$.'
  zh: '因此落入区域的样本比例是 $P$ 的无偏估计。'
one-variance:
  en: 'For the variance of one indicator, multiply out and use $b_i^2 = b_i$.'
  zh: '展开并利用 $b_i^2 = b_i$，得到单个示性变量的方差。'
add-variances:
  en: 'Now let the samples be independent, so that their variances add.'
  zh: '再设各样本相互独立，则方差可以相加。'
variance:
  en: 'The $N$ variances are equal.'
  zh: '这 $N$ 个方差相等。'
tail:
  en: 'Let $q$ be the probability that $\lvert k/N - P \rvert \geq \varepsilon$. It is at most this variance divided by $\varepsilon^2$.'
  zh: '记 $\lvert k/N - P \rvert \geq \varepsilon$ 的概率为 $q$，它不超过上述方差除以 $\varepsilon^2$。'
quarter:
  en: 'Complete the square, to see that $P(1 - P)$ is at most $1/4$.'
  zh: '配方可知 $P(1 - P)$ 不超过 $1/4$。'
concentration:
  en: 'This gives a bound that holds for every $P$ and shrinks as $N$ grows.'
  zh: '由此得到与 $P$ 无关、随 $N$ 增大而减小的上界。'
