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
