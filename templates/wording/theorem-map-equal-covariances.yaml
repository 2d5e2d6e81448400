title:
  en: 'MAP with equal covariances'
  zh: '协方差相等时的最大后验分类器'
claim:
  en: 'The MAP classifier adds a penalty $c = \ln\det\Sigma - 2\ln P$ to the squared Mahalanobis distance of a class with prior $P$. Two classes share the covariance $\Sigma$. We find where their scores are equal.'
  zh: '对先验概率为 $P$ 的类，最大后验分类器在马氏距离的平方上加修正项 $c = \ln\det\Sigma - 2\ln P$。设两类的协方差矩阵同为 $\Sigma$，下面求两类判别值相等的点。'
conclusion:
  en: 'The boundary is a hyperplane parallel to that of MICD, shifted towards the class with the larger penalty'
  zh: '决策边界是与 MICD 边界平行的超平面，并向修正项较大的一类平移'
cancel:
  en: 'Expand both sides. The quadratic terms in $\mathbf{x}$ cancel.'
  zh: '展开两边，$\mathbf{x}$ 的二次项相互抵消。'
halve:
  en: 'Divide by 2 and take out the common factor.'
  zh: '两边除以 2，并提出公因子。'
