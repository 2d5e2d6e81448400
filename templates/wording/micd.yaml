title:
  en: 'Minimum intra-class distance (MICD)'
  zh: '最小类内距离（MICD）分类器'
short:
  en: 'MICD'
  zh: 'MICD'
ask:
  en: 'Find the decision boundary of the MICD classifier and name its shape.'
  zh: '求 MICD 分类器的决策边界，并指出其形状。'
ask-query:
  en: 'Classify each query with the MICD classifier. Find the decision boundary and name its shape.'
  zh: '用 MICD 分类器判别测试样本的类别；求决策边界，并指出其形状。'
rule:
  en: 'MICD assigns a point to the class whose mean is nearest in Mahalanobis distance $d_M$. That distance counts in units of the class’s own spread, so it needs the inverse of each covariance matrix.'
  zh: 'MICD 分类器以均值为原型，把样本判给马氏距离 $d_M$ 最小的类。马氏距离以该类自身的分散程度为单位，因此需要各类协方差矩阵的逆。'
figure:
  en: 'MICD decision regions. The dashed outlines lie at Mahalanobis distances 1 and 2 from each mean.'
  zh: 'MICD 的决策区域。虚线是到各类均值的马氏距离为 1 和 2 的等距线。'
away:
  en: 'towards the query {{name}} has a spread of {{spread}}, so the query is {{units}} such units away'
  zh: '朝测试样本的方向，{{name}} 的分散尺度为 {{spread}}，测试样本与其均值相距 {{units}} 个单位'
at-mean:
  en: 'the query is the mean of {{name}}'
  zh: '测试样本恰为 {{name}} 的均值'
reason:
  en: 'MICD divides each distance by the class’s spread in that direction: {{distances}}.'
  zh: 'MICD 将每个距离除以该类在相应方向上的分散尺度：{{distances}}。'
