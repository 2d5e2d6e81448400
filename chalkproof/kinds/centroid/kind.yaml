starter: |
  # A centroid classifier that errs on separable data
  classes:
    A: (0,0) (0,2) (6,1)
    B: (7,0) (8,3) (9,0)
  query: (4,2)
  ask: [centroid]

words:
  title:
    en: 'Centroid classifier'
    zh: '质心分类器'
  short:
    en: 'the centroid classifier'
    zh: '质心分类器'
  ask:
    en: 'Find the centroids, and the $\mathbf{w}$ and $\alpha$ of the centroid classifier of {{owner}} against the rest. How many training points does it get wrong, and are the two sides linearly separable?'
    zh: '求两侧的质心，以及区分 {{owner}}与其余样本的质心分类器的 $\mathbf{w}$ 和 $\alpha$；求错分的训练样本数，并判断两侧样本是否线性可分。'
  ask-query:
    en: 'Give the score $f$ of {{each_query}}, and classify it.'
    zh: '求{{each_query}}的判别函数值 $f$，并判别其类别。'
  convention:
    en: 'The score is $f(\mathbf{x}) = \mathbf{w}^{\top}\mathbf{x} + \alpha$, where $\mathbf{w}$ is the centroid of the positive points minus that of the negative points, and $\alpha$ makes $f = 0$ midway between the centroids. Where $f = 0$, a query is a tie and a training point counts as misclassified.'
    zh: '判别函数为 $f(\mathbf{x}) = \mathbf{w}^{\top}\mathbf{x} + \alpha$，其中 $\mathbf{w}$ 为正类质心减负类质心，$\alpha$ 使两质心的中点处 $f = 0$。$f = 0$ 时，测试样本无法判定，训练样本计为错分。'
  rule:
    en: 'The classifier sums up each side by its centroid, the mean of its points, and picks the nearer one.'
    zh: '质心分类器用质心（样本均值）代表每一侧，把样本判给质心较近的一侧。'
  rest:
    en: 'The other classes are pooled, and their {{count}} points have the centroid'
    zh: '把其余各类合并，这 {{count}} 个样本的质心为'
  plane:
    en: 'The boundary is perpendicular to the segment between the centroids, which gives $\mathbf{w}$, and passes through its midpoint, which gives $\alpha$.'
    zh: '决策边界垂直于两质心的连线，由此得 $\mathbf{w}$；又经过连线的中点，由此得 $\alpha$。'
  coincide:
    en: 'The centroids coincide, so there is no boundary and every point is a tie.'
    zh: '两质心重合，分界面不存在，任何样本都无法判定。'
  training:
    en: 'The training points'
    zh: '检验训练样本'
  count:
    en: 'A point is classified correctly when $y\,f(\mathbf{x}) > 0$. This fails for {{wrong}} of the {{count}} points.'
    zh: '$y\,f(\mathbf{x}) > 0$ 时样本分类正确。{{count}} 个样本中有 {{wrong}} 个不满足该条件。'
  abridged:
    en: 'The table lists only misclassified points, at most {{most}}.'
    zh: '下表只列出错分样本，至多 {{most}} 个。'
  outcome:
    en: 'Outcome'
    zh: '结果'
  right:
    en: 'correct'
    zh: '正确'
  wrong:
    en: 'misclassified'
    zh: '错分'
  'on':
    en: 'misclassified (on the boundary)'
    zh: '错分（在边界上）'
  blind:
    en: 'A faultless linear classifier therefore exists. The centroid classifier misses it because it looks only at the means.'
    zh: '可见存在零错误的线性分类器；质心分类器只看均值，因而没有找到它。'
  others:
    en: 'the rest'
    zh: '其余各类'
  figure:
    en: 'The centroids and the decision regions. Misclassified training points are ringed.'
    zh: '质心与决策区域。错分的训练样本用圆圈标出。'
  conclusion:
    en: 'The classifier {{f}} misclassifies {{wrong}} of the {{count}} training points'
    zh: '分类器 {{f}} 在 {{count}} 个训练样本中错分 {{wrong}} 个'
  merged:
    en: 'taken as {{owner}} against the rest, {{clause}}'
    zh: '就 {{owner}}与其余各类而言，{{clause}}'
  outside:
    en: '{{query}} is assigned to the rest, not to {{name}}'
    zh: '{{query}} 判为不属于 {{name}}'
  between:
    en: '{{query}} is a tie between {{name}} and the rest'
    zh: '{{query}} 无法判定（{{name}} 与其余各类并列）'
  reason:
    en: 'The centroid classifier’s score is {{score}}, which is {{side}}, so {{so}}.'
    zh: '质心分类器的判别函数值为 {{score}}，{{side}}，故 {{so}}。'
  ask-two:
    en: 'Find the centroids, and the $\mathbf{w}$ and $\alpha$ of the centroid classifier. How many training points does it get wrong, and are the two classes linearly separable?'
    zh: '求两类的质心以及质心分类器的 $\mathbf{w}$ 和 $\alpha$；求错分的训练样本数，并判断两类样本是否线性可分。'
  count-faultless:
    en: 'A point is classified correctly when $y\,f(\mathbf{x}) > 0$. This holds for all {{count}} points.'
    zh: '$y\,f(\mathbf{x}) > 0$ 时样本分类正确。{{count}} 个样本都满足该条件。'
  conclusion-faultless:
    en: 'The classifier {{f}} misclassifies none of the {{count}} training points'
    zh: '分类器 {{f}} 对 {{count}} 个训练样本全部分类正确'
  figure-faultless:
    en: 'The centroids and the decision regions.'
    zh: '质心与决策区域。'
  asked-mean:
    en: 'Centroid of {{owner}}'
    zh: '{{owner}}的质心'
  asked-w:
    en: 'Weight vector $\mathbf{w}$'
    zh: '权向量 $\mathbf{w}$'
  asked-alpha:
    en: 'Offset $\alpha$'
    zh: '偏置 $\alpha$'
  asked-score:
    en: 'Score $f$ of {{query}}'
    zh: '{{query}} 的判别函数值 $f$'
  asked-decision:
    en: 'Class of {{query}}'
    zh: '{{query}} 的类别'
  asked-misclassified:
    en: 'Number of misclassified training points'
    zh: '错分的训练样本数'
  asked-separable:
    en: 'Whether the two sides are linearly separable'
    zh: '两侧样本是否线性可分'
  mistake-undivided:
    en: 'Summed the points without dividing by their number'
    zh: '样本求和后没有除以样本数'
  mistake-reversed:
    en: 'Subtracted the centroids in the wrong order'
    zh: '两质心相减的次序颠倒'
  mistake-alpha-sign:
    en: 'Gave $\alpha$ the wrong sign'
    zh: '$\alpha$ 的符号弄反'
  mistake-no-half:
    en: 'Left out the $\frac{1}{2}$ of the midpoint'
    zh: '求中点时漏掉 $\frac{1}{2}$'
  mistake-no-alpha:
    en: 'Put the boundary through the origin'
    zh: '漏掉 $\alpha$，使边界经过原点'
  mistake-unlabelled-count:
    en: 'Counted $f \le 0$ instead of $y f \le 0$'
    zh: '按 $f \le 0$ 而非 $y f \le 0$ 统计错分'
