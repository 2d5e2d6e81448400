title:
  en: 'Minimum Euclidean distance (MED)'
  zh: '最小欧氏距离（MED）分类器'
short:
  en: 'MED'
  zh: 'MED'
ask:
  en: 'Find the decision boundary of the MED classifier and name its shape.'
  zh: '求 MED 分类器的决策边界，并指出其形状。'
ask-query:
  en: 'Classify each query with the MED classifier. Find the decision boundary and name its shape.'
  zh: '用 MED 分类器判别测试样本的类别；求决策边界，并指出其形状。'
rule:
  en: 'MED represents each class by a prototype, its mean, and assigns a point to the class whose prototype is nearest in Euclidean distance $d_E$.'
  zh: 'MED 分类器以均值作为类的原型，把样本判给欧氏距离 $d_E$ 最近的原型所在的类。'
figure:
  en: 'MED decision regions. A boundary lies on the perpendicular bisector of the segment between two means.'
  zh: 'MED 的决策区域。决策边界位于两个均值连线的垂直平分线上。'
away:
  en: '{{distance}} from the mean of {{name}}'
  zh: '距 {{name}} 的均值 {{distance}}'
reason:
  en: 'MED treats all directions alike and ignores how the classes spread. The query is {{distances}}.'
  zh: 'MED 对各个方向一视同仁，不考虑各类的分散程度。测试样本{{distances}}。'
figure-line:
  en: 'MED decision regions. A boundary is the midpoint between two neighbouring means.'
  zh: 'MED 的决策区域。决策边界是相邻两个均值的中点。'
figure-shared:
  en: 'MED cannot separate classes that have the same mean.'
  zh: '均值相同的类无法用 MED 区分。'
