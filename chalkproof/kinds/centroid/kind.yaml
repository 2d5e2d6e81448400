starter: |
  # A centroid classifier that errs on separable data
  classes:
    A: (0,0) (0,2) (6,1)
    B: (7,0) (8,3) (9,0)
  query: (4,2)
  ask: [centroid]
derivations: [centroid-is-med]
title: {en: Centroid classifier, zh: 质心分类器}
short: {en: the centroid classifier, zh: 质心分类器}
method:
  - {when: two, en: 'Use the centroid classifier.', zh: '采用质心分类器。'}
  - {when: not two, en: 'Use the centroid classifier of {{first}} against the rest.', zh: '采用质心分类器区分 {{first}}与其余样本。'}
conventions:
  - {key: margins.labels}
  - en: The score is $f(\mathbf{x}) = \mathbf{w}^{\top}\mathbf{x} + \bias$, where $\mathbf{w}$ is the centroid of the positive points minus that of the negative points, and $\bias$ makes $f = 0$ midway between the centroids. Where $f = 0$, a query is a tie and a training point counts as misclassified.
    zh: 判别函数为 $f(\mathbf{x}) = \mathbf{w}^{\top}\mathbf{x} + \bias$，其中 $\mathbf{w}$ 为正类质心减负类质心，$\bias$ 使两质心的中点处 $f = 0$。$f = 0$ 时，测试样本无法判定，训练样本计为错分。
reason:
  en: The centroid classifier’s score is {{score_value}}, which is {{side}}, so {{verdict}}.
  zh: 质心分类器的判别函数值为 {{score_value}}，{{side}}，故 {{verdict}}。
symbols: {rest: '\mathbf{x}'}

steps:
  rule:
    say:
      en: The classifier sums up each side by its centroid, the mean of its points, and picks the nearer one.
      zh: 质心分类器用质心（样本均值）代表每一侧，把样本判给质心较近的一侧。
    conclude:
      - when: misclassified > 0
        en: The classifier {{f}} misclassifies {{misclassified_value}} of the {{total_value}} training points
        zh: 分类器 {{f}} 在 {{total_value}} 个训练样本中错分 {{misclassified_value}} 个
      - when: misclassified == 0
        en: The classifier {{f}} misclassifies none of the {{total_value}} training points
        zh: 分类器 {{f}} 对 {{total_value}} 个训练样本全部分类正确
  mean:
    use: statistics.mean
    for: C in classes
    ask: {en: 'Centroid of {{owner}}', zh: '{{owner}}的质心'}
    task: {when: two, en: 'Find the centroid of each class.', zh: '求两类的质心。'}
    mistakes:
      sum-for-mean: ''
      undivided:
        is: sum(points)
        say: {en: Summed the points without dividing by their number, zh: 样本求和后没有除以样本数}
  rest_mean:
    when: not two
    is: mean(rest)
    symbol: \boldsymbol{\mu}_{-}
    say:
      en: The other classes are pooled, and their $N = {{pooled}}$ points have the centroid
      zh: 把其余各类合并，这 $N = {{pooled}}$ 个样本的质心为
    label: {en: 'Centroid of the other classes together', zh: '其余各类合并后的质心'}
  other: {is: 'if(two, mean[2], rest_mean)', inline: true}
  w:
    is: mean[1] - other
    symbol: \mathbf{w}
    ask: {en: 'Weight vector $\mathbf{w}$', zh: '权向量 $\mathbf{w}$'}
    task: {en: 'Find the weight vector $\mathbf{w}$.', zh: '求权向量 $\mathbf{w}$。'}
    say:
      en: The boundary is perpendicular to the segment between the centroids, which gives $\mathbf{w}$, and passes through its midpoint, which gives $\bias$.
      zh: 决策边界垂直于两质心的连线，由此得 $\mathbf{w}$；又经过连线的中点，由此得 $\bias$。
    convention: {with: w alpha score, en: 'The score $f(\mathbf{x}) = \mathbf{w}^{\top}\mathbf{x} + \bias$ is positive for {{first}}, and $\|\mathbf{w}\|$ is the distance between the centroids.', zh: '判别函数 $f(\mathbf{x}) = \mathbf{w}^{\top}\mathbf{x} + \bias$ 在 {{first}}一侧为正，$\|\mathbf{w}\|$ 取两质心的距离。'}
    mistakes:
      reversed: {is: -w, say: {en: Subtracted the centroids in the wrong order, zh: 两质心相减的次序颠倒}}
  midpoint: {is: '(mean[1] + other) / 2', result: false, symbol: '\mathbf{m}', lines: symbols numbers}
  alpha:
    is: -dot(w, midpoint)
    symbol: \bias
    lines: symbols numbers
    ask: {en: Offset $\bias$, zh: 偏置 $\bias$}
    task: {with: w, en: 'Find the weight vector $\mathbf{w}$ and the offset $\bias$.', zh: '求权向量 $\mathbf{w}$ 和偏置 $\bias$。'}
    mistakes:
      alpha-sign: {is: -alpha, say: {en: Gave $\bias$ the wrong sign, zh: $\bias$ 的符号弄反}}
      no-half: {is: 2 * alpha, say: {en: 'Left out the $\frac{1}{2}$ of the midpoint', zh: '求中点时漏掉 $\frac{1}{2}$'}}
      no-alpha: {is: '0', say: {en: Put the boundary through the origin, zh: 漏掉 $\bias$，使边界经过原点}}
  function:
    working: centroid.figure.show_function
    then:
      - {when: w == 0, en: 'The centroids coincide, so there is no boundary and every point is a tie.', zh: 两质心重合，决策边界不存在，任何样本都无法判定。}
  classifying: {when: has_queries, heading: {key: margins.queries}}
  each query:
    for: q in queries
    steps:
      score:
        is: dot(w, q) + alpha
        symbol: 'f({{q}})'
        lines: symbols numbers
        ask: {en: 'Score $f$ of {{q_symbol}}', zh: '{{q_symbol}} 的判别函数值 $f$'}
        task: {en: 'Find the score $f$ of {{each_q}}.', zh: '求 {{each_q}} 的判别函数值 $f$。'}
      side:
        is: if(score > 0, "positive", if(score < 0, "negative", "zero"))
        inline: true
        words:
          positive: {en: positive, zh: 大于零}
          negative: {en: negative, zh: 小于零}
          zero: {en: on the boundary, zh: 恰在决策边界上}
      decision:
        is: greatest(score * class_labels, names)
        ask: {en: 'Class of {{q_symbol}}', zh: '{{q_symbol}} 的类别'}
        box: {key: tasks.class}
        then: {key: centroid.reason}
        conclude: {en: '{{verdict}}', zh: '{{verdict}}'}
        task:
          - {with: score, en: 'Find the score $f$ of {{each_q}}, and classify {{each_q}}.', zh: '求 {{each_q}} 的判别函数值 $f$，并判别其类别。'}
          - {key: tasks.classify}
        brief: {when: not two, key: centroid.conclude-decision}
  scores: {is: training @ w + alpha, inline: true}
  margins:
    is: labels * scores
    inline: true
    brief: {en: '$y\,f(\mathbf{x})$ at the training points: ${{margins}}$', zh: '各训练样本的 $y\,f(\mathbf{x})$：${{margins}}$'}
  misclassified:
    is: count(margins <= 0)
    answer: count
    working: centroid.figure.show_training
    ask: {en: Number of misclassified training points, zh: 错分的训练样本数}
    heading: {en: The training points, zh: 检验训练样本}
    say:
      - when: misclassified > 0
        en: A point is classified correctly when $y\,f(\mathbf{x}) > 0$. This fails for {{misclassified_value}} of the {{total_value}} points.
        zh: $y\,f(\mathbf{x}) > 0$ 时样本分类正确。{{total_value}} 个样本中有 {{misclassified_value}} 个不满足该条件。
      - when: misclassified == 0
        en: A point is classified correctly when $y\,f(\mathbf{x}) > 0$. This holds for all {{total_value}} points.
        zh: $y\,f(\mathbf{x}) > 0$ 时样本分类正确。{{total_value}} 个样本都满足该条件。
    task: {en: 'How many training points are misclassified?', zh: '求错分的训练样本数。'}
    convention: {when: min(abs(margins)) == 0, en: 'A point on the boundary counts as misclassified.', zh: '边界上的样本计为错分。'}
    mistakes:
      unlabelled-count:
        is: count(scores <= 0)
        say: {en: Counted $f \le 0$ instead of $y f \le 0$, zh: 按 $f \le 0$ 而非 $y f \le 0$ 统计错分}
  separable:
    is: is_separable(constraints)
    show: false
    claim: (linearly|线性)?(separable|可分)
    ask: {en: Whether the two sides are linearly separable, zh: 两侧样本是否线性可分}
    task:
      - {when: two, en: 'Are the classes linearly separable?', zh: '判断样本是否线性可分。'}
    brief: {when: two, key: margins.separability}
  separator:
    is: if(misclassified == 0, join(w, alpha), separator_of(constraints))
    result: false
    working: common.margins.show_separability
    then:
      - when: separable and misclassified > 0
        en: A faultless linear classifier therefore exists. The centroid classifier misses it because it looks only at the means.
        zh: 可见存在零错误的线性分类器；质心分类器只看均值，因而没有找到它。
    conclude:
      - {when: two, key: margins.separability}
      - {when: not two, en: 'taken as {{first}} against the rest, {{separability}}', zh: '就 {{first}}与其余各类而言，{{separability}}'}
  figure: {when: dimension <= 2, working: centroid.figure.draw}

words:
  abridged: {en: 'The table lists only misclassified points, at most {{most}}.', zh: '下表只列出错分样本，至多 {{most}} 个。'}
  outcome: {en: Outcome, zh: 结果}
  right: {en: correct, zh: 正确}
  wrong: {en: misclassified, zh: 错分}
  'on': {en: misclassified (on the boundary), zh: 错分（在边界上）}
  others: {en: the rest, zh: 其余各类}
  figure: {en: The centroids and the decision regions. Misclassified training points are ringed., zh: 质心与决策区域。错分的训练样本用圆圈标出。}
  figure-faultless: {en: The centroids and the decision regions., zh: 质心与决策区域。}
  outside: {en: '{{query}} is assigned to the rest, not to {{name}}', zh: '{{query}} 判为不属于 {{name}}'}
  between: {en: '{{query}} is a tie between {{name}} and the rest', zh: '{{query}} 无法判定（{{name}} 与其余各类并列）'}
