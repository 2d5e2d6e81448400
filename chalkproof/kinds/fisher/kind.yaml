starter: |
  # Fisher's direction, the projections onto it, and a threshold
  classes:
    C1: (0,2) (1,4) (3,4) (4,6)
    C2: (3,0) (4,2) (6,1) (7,5)
  query: (4,4)
  ask:
    - fisher: {scatter: sum}

words:
  title:
    en: 'Fisher’s linear discriminant'
    zh: 'Fisher 线性判别'
  ask:
    en: 'Find the class means, the within-class scatter $S_W$, the between-class scatter $S_B$, Fisher’s direction $\mathbf{w}$ and the threshold $t$.'
    zh: '求各类的均值、类内散布矩阵 $S_W$、类间散布矩阵 $S_B$、Fisher 投影方向 $\mathbf{w}$ 和阈值 $t$。'
  ask-queries:
    en: 'Project {{each_query}} and classify it.'
    zh: '求{{each_query}}的投影，并判别其类别。'
  form-sum:
    en: 'The within-class scatter is the sum of the scatter matrices, {{formula}}.'
    zh: '类内散布矩阵取各类散布矩阵之和，即 {{formula}}。'
  form-weighted:
    en: 'The within-class scatter is the prior-weighted sum of the scatter matrices, {{formula}}.'
    zh: '类内散布矩阵取各类散布矩阵按先验概率的加权和，即 {{formula}}。'
  form-covariance:
    en: 'The within-class scatter is the sum of the covariance matrices, {{formula}}.'
    zh: '类内散布矩阵取各类协方差矩阵之和，即 {{formula}}。'
  form-weighted-covariance:
    en: 'The within-class scatter is the prior-weighted sum of the covariance matrices, {{formula}}.'
    zh: '类内散布矩阵取各类协方差矩阵按先验概率的加权和，即 {{formula}}。'
  undivided:
    en: 'The scatter matrix of a class is the sum of the outer products of its centred points, with no divisor.'
    zh: '一类的散布矩阵是该类样本减去均值后的外积之和，不除以样本数。'
  priors-given:
    en: 'The priors are as given: {{priors}}.'
    zh: '先验概率取给定值：{{priors}}。'
  priors-counted:
    en: 'Each prior is the class’s share of the points: {{priors}}.'
    zh: '先验概率取各类样本所占的比例：{{priors}}。'
  convention:
    en: 'Take {{between}}, and project with {{w}}, without rescaling it.'
    zh: '取 {{between}}，并用 {{w}} 作投影，不作缩放。'
  rule:
    en: 'The threshold $t$ is midway between the projected means, and a point goes to the class whose projected mean is on its side of $t$.'
    zh: '阈值 $t$ 取两类均值投影的中点；样本的投影与哪一类均值的投影位于 $t$ 的同侧，就判为哪一类。'
  aim:
    en: 'Fisher’s discriminant projects the points onto the direction in which the two means are farthest apart relative to the spread within the classes.'
    zh: 'Fisher 判别把样本投影到一个方向上，使两类均值的间隔相对于类内的分散程度达到最大。'
  scatter:
    en: 'Subtract the mean from each point of {{owner}}, and add up the outer products to get its scatter matrix:'
    zh: '将 {{owner}}的各样本减去均值，再把外积相加，得到该类的散布矩阵：'
  within:
    en: 'The within-class scatter combines the spread of the two classes:'
    zh: '类内散布矩阵综合了两类各自的分散程度：'
  between:
    en: 'The between-class scatter measures how far apart the means are:'
    zh: '类间散布矩阵反映两类均值相距多远：'
  direction:
    en: 'The ratio of between-class to within-class scatter after projection is greatest along this vector, or any non-zero multiple of it:'
    zh: '沿下面的向量（或它的任一非零倍数）投影，类间散布与类内散布之比最大：'
  means:
    en: 'The projection of a point is its dot product with $\mathbf{w}$. The means project to'
    zh: '样本的投影是它与 $\mathbf{w}$ 的点积。两类均值的投影为'
  points:
    en: 'The training points project as follows.'
    zh: '各训练样本的投影如下。'
  projection:
    en: 'Projection'
    zh: '投影'
  threshold:
    en: 'The threshold is midway between the projected means, with {{name}} above it and {{other}} below:'
    zh: '阈值取两类均值投影的中点，大于阈值判为 {{name}}，小于阈值判为 {{other}}：'
  query:
    en: 'Project {{query}}:'
    zh: '求 {{query}} 的投影：'
  above:
    en: 'This is above the threshold, so {{decision}}.'
    zh: '该值大于阈值，所以 {{decision}}。'
  below:
    en: 'This is below the threshold, so {{decision}}.'
    zh: '该值小于阈值，所以 {{decision}}。'
  level:
    en: 'This equals the threshold, so {{decision}}.'
    zh: '该值等于阈值，所以 {{decision}}。'
  result:
    en: 'Fisher’s direction is {{w}}, with threshold {{threshold}}'
    zh: 'Fisher 投影方向为 {{w}}，阈值为 {{threshold}}'
  figure-1:
    en: 'The boundary is the point whose projection equals the threshold.'
    zh: '决策边界是投影等于阈值的点。'
  figure-2:
    en: 'The arrow has the direction of $\mathbf{w}$, and dashed segments project the points onto a line along it. On the boundary the projection equals the threshold.'
    zh: '箭头表示 $\mathbf{w}$ 的方向，虚线把各样本投影到沿该方向的直线上；决策边界上各点的投影等于阈值。'
  short:
    en: 'Fisher’s discriminant'
    zh: 'Fisher 判别'
  reason:
    en: 'Fisher’s discriminant looks along one direction. The projection is {{projection}} and the threshold is {{threshold}}, so {{decision}}.'
    zh: 'Fisher 判别只看一个方向上的投影。投影为 {{projection}}，阈值为 {{threshold}}，故 {{decision}}。'
  asked-mean:
    en: 'Mean of {{owner}}'
    zh: '{{owner}}的均值'
  asked-within:
    en: 'Within-class scatter $S_W$'
    zh: '类内散布矩阵 $S_W$'
  asked-between:
    en: 'Between-class scatter $S_B$'
    zh: '类间散布矩阵 $S_B$'
  asked-w:
    en: 'Fisher’s direction $\mathbf{w}$'
    zh: 'Fisher 投影方向 $\mathbf{w}$'
  asked-threshold:
    en: 'Threshold $t$'
    zh: '阈值 $t$'
  asked-projection:
    en: 'Projection of {{query}}'
    zh: '{{query}} 的投影'
  asked-decision:
    en: 'Class of {{query}}'
    zh: '{{query}} 的类别'
  mistake-one-class:
    en: 'Left the second class out of $S_W$'
    zh: '求 $S_W$ 时漏掉了第二类'
  mistake-diagonal-only:
    en: 'Left out the off-diagonal entries of $S_W$'
    zh: '漏掉了 $S_W$ 的非对角元素'
  mistake-means-added:
    en: 'Added the means instead of subtracting them'
    zh: '把两类均值相加而非相减'
  mistake-not-inverted:
    en: 'Used $S_W$ for its inverse'
    zh: '把 $S_W$ 当作它的逆'
  mistake-mean-difference:
    en: 'Took the difference of the means as the direction'
    zh: '直接把均值之差当作投影方向'
  mistake-adjugate-sign:
    en: 'Dropped the minus signs of the adjugate'
    zh: '伴随矩阵漏掉了负号'
  mistake-not-halved:
    en: 'Added the projected means without halving'
    zh: '两类均值的投影相加后未除以 2'
  mistake-half-gap:
    en: 'Halved the difference of the projected means instead of their sum'
    zh: '取了两类均值投影之差的一半，而非之和的一半'
