class:
  en: '{{name}}: {{facts}}.'
  zh: '{{name}}：{{facts}}。'
class-and-covariance:
  en: '{{name}}: {{facts}}; its covariance matrix is'
  zh: '{{name}}：{{facts}}；协方差矩阵为'
mean:
  en: 'mean {{mean}}'
  zh: '均值 {{mean}}'
prior:
  en: 'prior probability {{prior}}'
  zh: '先验概率 {{prior}}'
points:
  en: 'The points are {{points}}.'
  zh: '给定样本：{{points}}。'
more:
  en: '{{points}}, … ({{count}} points in all)'
  zh: '{{points}}……（共 {{count}} 个样本）'
covariance:
  en: 'The covariance matrix is'
  zh: '给定协方差矩阵'
shared:
  en: 'The classes share the covariance matrix'
  zh: '各类共用的协方差矩阵为'
matrix:
  en: 'The matrix is'
  zh: '给定矩阵'
query:
  en: 'The query point is {{queries}}.'
  zh: '测试样本为 {{queries}}。'
queries:
  en: 'The query points are {{queries}}.'
  zh: '测试样本为 {{queries}}。'
numbered:
  en: '{{name}} ({{symbol}})'
  zh: '{{name}}（{{symbol}}）'
variance:
  en: 'variance {{variance}}'
  zh: '方差 {{variance}}'
aside:
  en: ' ({{facts}})'
  zh: '（{{facts}}）'
categories:
  en: 'The training set has {{count}} examples. The last column is the class.'
  zh: '训练集共有 {{count}} 个样本，最后一列为类别。'
first-rows:
  en: 'These are the first {{count}}.'
  zh: '下表列出前 {{count}} 个。'
