starter: |
  # The mean and covariance of some points
  points: (1,2) (3,3) (4,7) (6,5) (6,8)
  divisor: n-1    # or n
  ask: [statistics]
derivations: [mean-prototype, gaussian-mle, gaussian-mle-mean]
title: {en: Mean and covariance, zh: 均值与协方差矩阵}
conventions:
  - {when: estimates and is_unbiased, key: moments.divisor-n-1}
  - {when: estimates and not is_unbiased, key: moments.divisor-n}

steps:
  each class:
    for: C in classes
    steps:
      mean:
        is: mean(points)
        given: stated_mean
        shared: true
        symbol: \boldsymbol{\mu}
        ask: {en: 'Mean of {{owner}}', zh: '{{owner}}的均值'}
        say:
          en: 'The mean of {{owner}} is the average of its points, with {{size}}:'
          zh: '{{owner}}的均值是各样本的平均，其中 {{size}}：'
        task:
          - {when: len(classes) > 1, en: 'Find the mean of each class.', zh: '求各类的均值。'}
        mistakes:
          sum-for-mean:
            is: sum(points)
            say: {en: Added the points without dividing by $N$, zh: 求和后未除以 $N$}
      covariance:
        is: 1 / if(is_unbiased, size - 1, size) * scatter(points, mean)
        given: stated_covariance
        shared: true
        symbol: [{when: shares_covariance, is: '\Sigma_{{none}}'}, {is: \Sigma}]
        lines: symbols operands
        working: common.moments.show_covariance
        ask: {en: 'Covariance matrix of {{owner}}', zh: '{{owner}}的协方差矩阵'}
        task:
          - {when: len(classes) > 1, en: 'Find the covariance matrix of each class.', zh: '求各类的协方差矩阵。'}
        convention:
          - {when: is_unbiased, key: moments.divisor-n-1}
          - {when: not is_unbiased, key: moments.divisor-n}
        brief: symbols operands
        mistakes:
          divide-by-n:
            is: scatter(points, mean) / size
            say: {en: Divided by $N$ instead of $N-1$, zh: 除以 $N$ 而非 $N-1$}
          divide-by-n-minus-1:
            is: scatter(points, mean) / (size - 1)
            say: {en: Divided by $N-1$ instead of $N$, zh: 除以 $N-1$ 而非 $N$}
          no-divisor:
            is: scatter(points, mean)
            say: {en: Did not divide the scatter matrix, zh: 把散布矩阵当作协方差矩阵}
          uncentred:
            is: points.T @ points / if(is_unbiased, size - 1, size)
            say: {en: Did not subtract the mean, zh: 未减去均值}
          variances-only:
            is: diag(diag(covariance))
            say: {en: Left out the covariances between features, zh: 漏掉了特征之间的协方差}
  figure: {when: dimension <= 2, working: statistics.figure.draw}

words:
  known: {en: The means and covariances are given or found above., zh: 均值和协方差矩阵已在上文给出或求得。}
  figure:
    en: The data and each mean. A dashed outline lies one standard deviation from its mean.
    zh: 样本及其均值；虚线与均值相距一个标准差。
  summary: {en: 'In summary, {{clause}}', zh: '综上，{{clause}}'}
  result: {en: 'for {{owner}}, {{mean}} and {{covariance}}', zh: '{{owner}}的均值 {{mean}}，协方差矩阵 {{covariance}}'}
  mean-only:
    en: for {{owner}}, {{mean}}, with the covariance shown above
    zh: '{{owner}}的均值 {{mean}}，协方差矩阵见上文'
