starter: |
  # The nearest mean among three classes
  classes:
    A: (0,0) (2,1) (1,2)
    B: (6,0) (8,1) (7,2)
    C: {mean: (3,6)}
  query: (4,2) (3,4)
  ask: [med]

words:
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
    en: 'Classify {{each_query}} with the MED classifier, giving the means and the squared distances. Find the decision boundary and name its shape.'
    zh: '用 MED 分类器判别{{each_query}}的类别，写出各类均值和距离的平方；求决策边界，并指出其形状。'
  rule:
    en: 'MED represents each class by a prototype, its mean, and assigns a point to the class whose prototype is nearest in Euclidean distance $d_E$.'
    zh: 'MED 分类器以均值作为类的原型，把样本判给欧氏距离 $d_E$ 最近的原型所在的类。'
  figure:
    en: 'MED decision regions. A boundary lies on the perpendicular bisector of the segment between two means.'
    zh: 'MED 的决策区域。决策边界位于两个均值连线的垂直平分线上。'
  away:
    en: '{{distance}} from the prototype of {{name}}'
    zh: '距 {{name}} 的原型 {{distance}}'
  reason:
    en: 'MED treats all directions alike and ignores how the classes spread. The query is {{distances}}.'
    zh: 'MED 对各个方向一视同仁，不考虑各类的分散程度。测试样本{{distances}}。'
  figure-line:
    en: 'MED decision regions. A boundary is the midpoint between two neighbouring means.'
    zh: 'MED 的决策区域。决策边界是相邻两个均值的中点。'
  figure-shared:
    en: 'MED cannot separate classes that have the same mean.'
    zh: '均值相同的类无法用 MED 区分。'
  ask-only:
    en: 'Classify {{each_query}} by the nearest prototype, giving the prototypes and the squared distances.'
    zh: '按最近的原型判别{{each_query}}的类别，写出各类原型和距离的平方。'
  using:
    en: 'Use {{metric}}.'
    zh: '距离采用{{metric}}。'
  nearest:
    en: 'Take as each class''s prototype its point nearest to the query.'
    zh: '以各类中离测试样本最近的样本作为该类的原型。'
  convention:
    en: 'Equal distances are reported as a tie.'
    zh: '距离相等时记为并列，不强行判定。'
  rule-metric:
    en: 'Each class is represented by its mean, and a point is assigned to the class whose mean is nearest.'
    zh: '以均值作为类的原型，把样本判给最近的原型所在的类。'
  rule-nearest:
    en: 'Each class is represented by its point nearest to the query, and the nearest of these prototypes wins. That is the nearest-neighbour rule.'
    zh: '以各类中离测试样本最近的样本作为原型，最近的原型胜出。这就是最近邻规则。'
  to-mean:
    en: 'The distance to the mean of {{name}}, {{point}}, is'
    zh: '到 {{name}} 的均值 {{point}} 的距离为'
  to-nearest:
    en: 'No point of {{name}} is nearer than {{point}}:'
    zh: '{{name}} 中离测试样本最近的是 {{point}}：'
  smallest:
    en: 'The smallest distance wins, so {{decision}}.'
    zh: '距离最小者胜出，所以 {{decision}}。'
  figure-metric:
    en: 'Decision regions. Under this metric a boundary need not be perpendicular to the segment between the means.'
    zh: '决策区域。在这种距离下，决策边界不一定垂直于两个均值的连线。'
  figure-pieces:
    en: 'Decision regions. The boundary may bend, so it has no one equation; where classes tie, no region is filled.'
    zh: '决策区域。决策边界可能弯折，不能用一个方程表示；各类并列之处不着色。'
  reason-metric:
    en: 'This classifier measures the distance to one prototype of each class. The query is {{distances}}.'
    zh: '该分类器只比较到各类一个原型的距离。测试样本{{distances}}。'
  title-other:
    en: 'Minimum-distance classifier'
    zh: '最小距离分类器'
  short-other:
    en: 'the minimum-distance rule'
    zh: '最小距离规则'
  ask-other:
    en: 'Find the decision boundary of the minimum-distance classifier and name its shape.'
    zh: '求最小距离分类器的决策边界，并指出其形状。'
  ask-query-other:
    en: 'Classify {{each_query}} by the nearest mean, giving the means and the squared distances. Find the decision boundary and name its shape.'
    zh: '按最近的均值判别{{each_query}}的类别，写出各类均值和距离的平方；求决策边界，并指出其形状。'
  squares:
    en: 'The squared distances are {{squares}}.'
    zh: '距离的平方依次为 {{squares}}。'
  asked-mean:
    en: 'Mean of {{owner}}'
    zh: '{{owner}}的均值'
  asked-distance2:
    en: 'Squared distance from {{query}} to {{name}}'
    zh: '{{query}} 到 {{name}} 的距离的平方'
  asked-decision:
    en: 'Class of {{query}}'
    zh: '{{query}} 的类别'
  asked-boundary:
    en: 'Boundary between {{name}} and {{other}}'
    zh: '{{name}} 与 {{other}} 的决策边界'
  asked-shape:
    en: 'Shape of the boundary between {{name}} and {{other}}'
    zh: '{{name}} 与 {{other}} 的决策边界的形状'
  mistake-sum-for-mean:
    en: 'Added the points without dividing by $N$'
    zh: '求和后未除以 $N$'
  mistake-manhattan:
    en: 'Added the differences before squaring'
    zh: '先把各坐标差的绝对值相加再平方'
  mistake-not-squared:
    en: 'Gave $d$ for $d^2$'
    zh: '把 $d$ 当作 $d^2$'
  mistake-farthest:
    en: 'Chose the farthest class'
    zh: '选了距离最远的类'
  mistake-no-constant:
    en: 'Dropped the constant term'
    zh: '漏掉了常数项'
  mistake-linear-terms-halved:
    en: 'Lost the factor 2 of the linear terms'
    zh: '展开平方时一次项漏乘 2'
