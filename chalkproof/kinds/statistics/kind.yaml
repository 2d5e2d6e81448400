starter: |
  # The mean and covariance of some points
  points: (1,2) (3,3) (4,7) (6,5) (6,8)
  divisor: n-1    # or n
  ask: [statistics]

words:
  title:
    en: 'Mean and covariance'
    zh: '均值与协方差矩阵'
  ask-classes:
    en: 'Find the mean and the covariance matrix of each class.'
    zh: '求各类的均值和协方差矩阵。'
  ask-points:
    en: 'Find the mean and the covariance matrix of the points.'
    zh: '求样本的均值和协方差矩阵。'
  known:
    en: 'The means and covariances are given or found above.'
    zh: '均值和协方差矩阵已在上文给出或求得。'
  figure:
    en: 'The data and each mean. A dashed outline lies one standard deviation from its mean.'
    zh: '样本及其均值；虚线与均值相距一个标准差。'
  summary:
    en: 'In summary, {{clause}}'
    zh: '综上，{{clause}}'
  result:
    en: 'for {{owner}}, {{mean}} and {{covariance}}'
    zh: '{{owner}}的均值 {{mean}}，协方差矩阵 {{covariance}}'
  mean-only:
    en: 'for {{owner}}, {{mean}}, with the covariance shown above'
    zh: '{{owner}}的均值 {{mean}}，协方差矩阵见上文'
  asked-mean:
    en: 'Mean of {{owner}}'
    zh: '{{owner}}的均值'
  asked-covariance:
    en: 'Covariance matrix of {{owner}}'
    zh: '{{owner}}的协方差矩阵'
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
