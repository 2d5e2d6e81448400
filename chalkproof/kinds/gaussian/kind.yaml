starter: |
  # Gaussian classes with priors, where MAP mends MICD's bias to the larger covariance
  classes:
    A: {mean: (0,0), covariance: [[1,0],[0,1]], prior: 2/5}
    B: {mean: (3,1), covariance: [[5,2],[2,4]], prior: 3/5}
  query: (1,-1)
  ask: [gaussian]

words:
  title:
    en: 'Gaussian classifier (MAP)'
    zh: '高斯分布下的最大后验概率（MAP）分类器'
  short:
    en: 'MAP'
    zh: 'MAP'
  ask:
    en: 'Treat each class as Gaussian. Give the means, the covariance matrices, their inverses and the penalties. Find the decision boundary of the MAP classifier and name its shape.'
    zh: '设各类均服从高斯分布。写出各类的均值、协方差矩阵及其逆，以及修正项；求 MAP 分类器的决策边界，并指出其形状。'
  ask-query:
    en: 'Treat each class as Gaussian and classify {{each_query}} with the MAP classifier, giving the means, the covariance matrices, their inverses, the penalties, the squared Mahalanobis distances and the scores. Find the decision boundary and name its shape.'
    zh: '设各类均服从高斯分布，用 MAP 分类器判别{{each_query}}的类别，写出各类的均值、协方差矩阵及其逆、修正项、马氏距离的平方和判别值；求决策边界，并指出其形状。'
  convention:
    en: 'A class with prior $P$ has the penalty $c = \ln(\det \Sigma) - 2 \ln P$. Its score $s$ is the squared Mahalanobis distance plus $c$. The least score wins, and equal scores are reported as a tie.'
    zh: '先验概率为 $P$ 的类，其修正项为 $c = \ln(\det \Sigma) - 2 \ln P$，判别值 $s$ 为马氏距离的平方加 $c$。样本判给判别值最小的类，判别值相等时记为并列，不强行判定。'
  equal-priors:
    en: 'The priors are equal.'
    zh: '各类的先验概率相等。'
  rule:
    en: 'MAP assigns a point to the class with the greatest posterior probability, which is the class whose prior times density is greatest. Take the logarithm of that product, multiply by $-2$ and drop the constant that all classes share. What remains is the score $s$: the squared Mahalanobis distance plus a penalty $c$. The factor is negative, so the least score wins.'
    zh: 'MAP 分类器把样本判给后验概率最大的类，即先验概率与类条件密度之积最大的类。对该乘积取对数，乘以 $-2$，再略去各类共有的常数，便得到判别值 $s$：马氏距离的平方加修正项 $c$。由于乘的是负数，判别值最小的类胜出。'
  penalties:
    en: 'A penalty does not depend on the point. It is larger for a class that is more spread out or less common:'
    zh: '修正项与样本无关。一个类越分散、先验概率越小，其修正项就越大：'
  scores:
    en: 'Find the squared Mahalanobis distance to each mean, and add that class’s penalty:'
    zh: '求测试样本到各类均值的马氏距离的平方，再加上该类的修正项：'
  least:
    en: 'The least score wins, so {{decision}}.'
    zh: '判别值最小者胜出，所以 {{decision}}。'
  compare:
    en: 'Compare this with the simpler rules at the same point:'
    zh: '在同一点上与较简单的规则比较：'
  column-rule:
    en: 'Rule'
    zh: '规则'
  column-cost:
    en: 'What it minimises'
    zh: '最小化的量'
  column-class:
    en: 'Decision'
    zh: '判别结果'
  rule-med:
    en: 'MED'
    zh: 'MED'
  rule-micd:
    en: 'MICD'
    zh: 'MICD'
  rule-likelihood:
    en: 'MAP with equal priors'
    zh: '先验相等时的 MAP'
  rule-map:
    en: 'MAP'
    zh: 'MAP'
  cost-med:
    en: '$d_E^2$'
    zh: '$d_E^2$'
  cost-micd:
    en: '$d_M^2$'
    zh: '$d_M^2$'
  cost-likelihood:
    en: '$d_M^2 + \ln(\det \Sigma)$'
    zh: '$d_M^2 + \ln(\det \Sigma)$'
  cost-map:
    en: '$d_M^2 + \ln(\det \Sigma) - 2 \ln P$'
    zh: '$d_M^2 + \ln(\det \Sigma) - 2 \ln P$'
  bias:
    en: 'MED ignores spread. MICD favours the class with the larger covariance, because a wide spread shortens its distances. But a wide spread also lowers the peak of the density, and the log-determinant charges for that.'
    zh: 'MED 不考虑分散程度。MICD 偏向协方差较大的类，因为类越分散，到它的马氏距离就越短；但类越分散，密度的峰值也越低，对数行列式一项正是对此的修正。'
  even:
    en: 'The covariance matrices have equal determinants, so the log-determinants cancel, and with equal priors MAP decides as MICD does.'
    zh: '各协方差矩阵的行列式相等，对数行列式相互抵消，因此先验概率相等时 MAP 与 MICD 的判别结果相同。'
  spread-keeps:
    en: 'Here the log-determinants do not change MICD’s decision.'
    zh: '在该点，对数行列式没有改变 MICD 的判别结果。'
  spread-tie:
    en: 'Here the log-determinants change MICD’s outcome, in favour of the smaller determinant.'
    zh: '在该点，对数行列式改变了 MICD 的结果，使之有利于行列式较小的类。'
  spread-moves:
    en: 'Here the log-determinants mend the bias: MICD picks {{before}}, but the density of {{after}}, whose determinant is smaller, is higher at the query.'
    zh: '在该点，这一偏向得到了纠正：MICD 判为 {{before}}，但行列式较小的 {{after}} 在测试样本处的密度更大。'
  prior-keeps:
    en: 'The unequal priors leave the outcome as it is.'
    zh: '先验概率虽不相等，但没有改变结果。'
  prior-tie:
    en: 'The priors then change the outcome, in favour of the more common class.'
    zh: '计入先验概率后，结果变得有利于先验概率较大的类。'
  prior-moves:
    en: 'The priors then move the query from {{before}} to the more common {{after}}.'
    zh: '计入先验概率后，测试样本由 {{before}} 改判为先验概率较大的 {{after}}。'
  expand:
    en: 'On a boundary two classes have equal scores. Expand each score at a general point $\mathbf{x}$; the penalty changes only the constant term:'
    zh: '在决策边界上，两类的判别值相等。在任意点 $\mathbf{x}$ 处展开各判别值，修正项只改变常数项：'
  subtract:
    en: 'Subtract the score of {{first}} from that of {{second}}. The difference is positive where {{first}} is the more probable:'
    zh: '用 {{second}} 的判别值减去 {{first}} 的判别值。差为正时，{{first}} 的后验概率较大：'
  figure:
    en: 'MAP decision regions. The dashed outlines lie at Mahalanobis distances 1 and 2 from each mean.'
    zh: 'MAP 的决策区域。虚线是到各类均值的马氏距离为 1 和 2 的等距线。'
  scored:
    en: '{{score}} for {{name}}'
    zh: '{{name}} 的判别值为 {{score}}'
  reason:
    en: 'MAP adds a penalty for spread and rarity to each squared Mahalanobis distance, and the least score wins. The scores are {{scores}}.'
    zh: 'MAP 在马氏距离的平方上加入反映分散程度和先验概率的修正项，取判别值最小者：{{scores}}。'
  asked-penalty:
    en: 'Penalty of {{name}}'
    zh: '{{name}} 的修正项'
  asked-score:
    en: 'Score of {{name}} at {{query}}'
    zh: '{{name}} 在 {{query}} 处的判别值'
  mistake-no-log-determinant:
    en: 'Left out the log-determinant'
    zh: '漏掉了对数行列式'
  mistake-log-determinant-sign:
    en: 'Subtracted the log-determinant'
    zh: '对数行列式的符号弄反'
  mistake-no-prior:
    en: 'Left out the prior'
    zh: '漏掉了先验概率'
  mistake-prior-sign:
    en: 'Added the logarithm of the prior'
    zh: '先验概率一项的符号弄反'
  mistake-prior-not-doubled:
    en: 'Lost the factor 2 of the prior’s logarithm'
    zh: '先验概率的对数漏乘 2'
  asked-mean:
    en: 'Mean of {{owner}}'
    zh: '{{owner}}的均值'
  asked-covariance:
    en: 'Covariance matrix of {{owner}}'
    zh: '{{owner}}的协方差矩阵'
  asked-inverse:
    en: 'Inverse covariance matrix of {{name}}'
    zh: '{{name}} 的协方差矩阵的逆'
  asked-distance2:
    en: 'Squared Mahalanobis distance from {{query}} to {{name}}'
    zh: '{{query}} 到 {{name}} 的马氏距离的平方'
  asked-decision:
    en: 'Class of {{query}}'
    zh: '{{query}} 的类别'
  asked-boundary:
    en: 'Boundary between {{name}} and {{other}}'
    zh: '{{name}} 与 {{other}} 的决策边界'
  asked-shape:
    en: 'Shape of the boundary between {{name}} and {{other}}'
    zh: '{{name}} 与 {{other}} 的决策边界的形状'
  mistake-sum-for-mean:
    en: 'Added the points without dividing by $N$'
    zh: '求和后未除以 $N$'
  mistake-divide-by-n:
    en: 'Divided by $N$ instead of $N-1$'
    zh: '除以 $N$ 而非 $N-1$'
  mistake-divide-by-n-minus-1:
    en: 'Divided by $N-1$ instead of $N$'
    zh: '除以 $N-1$ 而非 $N$'
  mistake-no-divisor:
    en: 'Did not divide the scatter matrix'
    zh: '把散布矩阵当作协方差矩阵'
  mistake-uncentred:
    en: 'Did not subtract the mean'
    zh: '未减去均值'
  mistake-variances-only:
    en: 'Left out the covariances between features'
    zh: '漏掉了特征之间的协方差'
  mistake-not-inverted:
    en: 'Used $\Sigma$ for its inverse'
    zh: '把 $\Sigma$ 当作它的逆'
  mistake-no-determinant:
    en: 'Did not divide by the determinant'
    zh: '求逆时未除以行列式'
  mistake-adjugate-sign:
    en: 'Dropped the minus signs of the adjugate'
    zh: '伴随矩阵漏掉了负号'
  mistake-diagonal-not-swapped:
    en: 'Did not swap the diagonal entries when inverting'
    zh: '求逆时未交换主对角线元素'
  mistake-entrywise-inverse:
    en: 'Inverted the matrix entry by entry'
    zh: '对各元素分别取倒数'
  mistake-one-covariance:
    en: 'Used the covariance of the first class for every class'
    zh: '各类都用了第一类的协方差矩阵'
  mistake-euclidean:
    en: 'Used Euclidean distance'
    zh: '误用欧氏距离'
  mistake-cross-term-once:
    en: 'Counted each cross term once instead of twice'
    zh: '交叉项漏乘 2'
  mistake-not-squared:
    en: 'Gave $d$ for $d^2$'
    zh: '把 $d$ 当作 $d^2$'
  mistake-farthest:
    en: 'Chose the greatest score'
    zh: '选了判别值最大的类'
  mistake-no-constant:
    en: 'Dropped the constant term'
    zh: '漏掉了常数项'
  mistake-linear-terms-halved:
    en: 'Lost the factor 2 of the linear terms'
    zh: '展开平方时一次项漏乘 2'
