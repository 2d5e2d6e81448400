starter: |
  # Six metrics on the same points, with their contours
  points: (5,1) (4,4)
  query: (1,1)
  ask:
    - distance
    - distance: {metric: manhattan}
    - distance: {metric: chebyshev}
    - distance: {metric: minkowski, p: 3}
    - distance: {metric: weighted, weights: [1, 4]}
    - distance: {metric: mahalanobis, covariance: [[2,1],[1,2]]}
derivations: [metric-axioms, iso-distance]
title: {en: 'Distances', zh: '距离计算'}
method: {en: 'Use {{metric}}.', zh: '距离取{{metric}}。'}

steps:
  definition: {working: common.metrics.show_definition}
  each query:
    for: q in queries
    steps:
      lead:
        say:
          - when: is_short
            en: 'For {{query}}, with the points numbered in the order given:'
            zh: '将样本按给出的顺序编号。对 {{query}}：'
          - when: not is_short
            en: 'For {{query}}, here is the first point worked out. The others go the same way:'
            zh: '对 {{query}}，以第一个样本为例计算，其余同理：'
      each point:
        for: point in worked_points
        steps:
          square:
            when: is_wide
            is: distance_squared(point, q)
            result: false
            symbol: 'd^{2}(\mathbf{x}_{{point}}, {{q}})'
            lines: numbers operands
          length:
            is: if(is_wide, sqrt(square), distance(point, q))
            result: false
            symbol: 'd(\mathbf{x}_{{point}}, {{q}})'
            lines: numbers operands
      distance:
        is: '[distance(x, q) for x in points]'
        answer: vector
        show: not is_short
        working: distance.figure.show_table
        ask: {en: 'Distances from {{q_symbol}} to the points, in order', zh: '{{q_symbol}} 到各样本的距离（按所给顺序）'}
        conclude:
          - {when: size == 1, en: 'The distance from {{query}} is {{values}}.', zh: '到 {{query}} 的距离为 {{values}}。'}
          - when: size > 1 and is_short
            en: 'The distances from {{query}} are {{values}}.'
            zh: '各样本到 {{query}} 的距离依次为 {{values}}。'
          - when: not is_short
            en: 'The smallest distance from {{query}} is {{values}}.'
            zh: '到 {{query}} 的最小距离为 {{values}}。'
        task: {en: 'Find the distance from {{each_q}} to each point, in order.', zh: '依次求 {{each_q}} 到各样本的距离。'}
        mistakes:
          no-root:
            is: '[distance_power(x, q) for x in points]'
            say: {en: 'Did not take the root', zh: '没有开方'}
          other-metric:
            when: is_euclidean or metric_name == "manhattan"
            is: '[if(is_euclidean, sum(abs(x - q)), norm(x - q)) for x in points]'
            say: {en: 'Confused the Euclidean and Manhattan distances', zh: '混淆了欧氏距离与曼哈顿距离'}
          added:
            is: '[distance(x, -q) for x in points]'
            say: {en: Added the coordinates instead of subtracting them, zh: 把坐标相减算成了相加}
          from-origin:
            is: '[distance(x, 0 * q) for x in points]'
            say: {en: 'Measured from the origin, not from the query', zh: 算成了到原点的距离}
          unsquared-differences:
            is: '[sqrt(sum(abs(x - q))) for x in points]'
            when: is_euclidean
            say: {en: Did not square the differences under the root, zh: 根号下的坐标差没有平方}
          averaged:
            is: '[sqrt(mean((x - q)^2)) for x in points]'
            when: is_euclidean
            say: {en: Averaged the squared differences instead of adding them, zh: 把坐标差的平方和算成了平均值}
          signed-differences:
            when: metric_name == "manhattan" or metric_name == "chebyshev"
            is: '[if(metric_name == "manhattan", abs(sum(x - q)), max(x - q)) for x in points]'
            say: {en: 'Left out the absolute values', zh: '漏掉了绝对值'}
          no-form:
            when: has_form
            is: '[norm(x - q) for x in points]'
            say: {en: 'Left out the weights or the covariance', zh: '漏掉了权重或协方差矩阵'}
          not-inverted:
            when: inverts
            is: '[sqrt((x - q).T @ Sigma @ (x - q)) for x in points]'
            say: {en: 'Used $\Sigma$ for its inverse', zh: '把 $\Sigma^{-1}$ 误用为 $\Sigma$'}
      figure: {when: dimension <= 2, working: distance.figure.draw}

words:
  more: {en: 'The table shows the first {{count}} points.', zh: '表中只列出前 {{count}} 个样本。'}
  figure:
    en: 'Iso-distance contours: all points of one dashed outline are equally far from the query.'
    zh: '等距线：同一条虚线上的点到测试样本的距离相等。'
