title:
  en: 'Maximum likelihood for a Gaussian'
  zh: '正态分布参数的最大似然估计'
claim:
  en: 'The $N$ samples $x_i$, not all equal, are drawn independently from a Gaussian with mean $\mu$ and variance $v = \sigma^2$. We show that the likelihood is greatest at the sample mean and the sample variance with the divisor $N$.'
  zh: '设 $N$ 个不全相等的样本 $x_i$ 独立地取自均值为 $\mu$、方差为 $v = \sigma^2$ 的正态分布。下面证明似然函数在样本均值和样本方差（除数取 $N$）处取得最大值。'
conclusion:
  en: 'The maximum likelihood estimates are the sample mean $\hat{\mu}$ and the sample variance $\hat{v}$, whose divisor is $N$'
  zh: '均值和方差的最大似然估计分别是样本均值 $\hat{\mu}$ 和除数为 $N$ 的样本方差 $\hat{v}$'
likelihood:
  en: 'The samples are independent, so the likelihood is the product of their densities. Its logarithm $L$ is a sum, and is greatest at the same place.'
  zh: '样本相互独立，故似然函数是各样本概率密度的乘积。取对数得对数似然函数 $L$，二者的最大值点相同。'
logarithm:
  en: 'Take the logarithm of each factor, and add.'
  zh: '对各因子取对数，再求和。'
by-mean:
  en: 'Differentiate with respect to the mean.'
  zh: '对均值求偏导数。'
solve-mean:
  en: 'Set this to zero and solve for $\mu$.'
  zh: '令其为零，解出 $\mu$。'
by-variance:
  en: 'Differentiate with respect to the variance.'
  zh: '对方差求偏导数。'
solve-variance:
  en: 'Set this to zero and solve for $v$.'
  zh: '令其为零，解出 $v$。'
mean:
  en: 'Call the solution for the mean $\hat{\mu}$.'
  zh: '记均值的解为 $\hat{\mu}$。'
variance:
  en: 'Put it into the solution for the variance. The result is positive, as the samples are not all equal.'
  zh: '将其代入方差的解，得 $\hat{v}$。样本不全相等，故 $\hat{v}$ 为正。'
peak:
  en: 'Zero derivatives do not yet make a maximum. Compare $L$ with this value.'
  zh: '偏导数为零还不足以说明该点是最大值点。下面把 $L$ 与如下的值比较。'
attained:
  en: 'It is the value of $L$ at the two estimates.'
  zh: '它就是 $L$ 在两个估计值处的值。'
split:
  en: 'For any $\mu$, subtract and add $\hat{\mu}$ in each square. The cross terms add up to zero.'
  zh: '对任意 $\mu$，在各平方项中减去再加上 $\hat{\mu}$ 并展开，交叉项之和为零。'
gap:
  en: 'Insert this into $L$, and subtract.'
  zh: '代入 $L$，再作差。'
tangent:
  en: 'The logarithm lies below its tangent at 1: $\ln t \leq t - 1$ for every $t > 0$.'
  zh: '对数曲线位于它在 1 处的切线下方，即对任意 $t > 0$ 有 $\ln t \leq t - 1$。'
maximum:
  en: 'So neither term of the difference is negative, and $L$ never exceeds $\hat{L}$.'
  zh: '因此差中的两项均非负，$L$ 不会超过 $\hat{L}$。'
