title:
  en: 'MAP with equal covariances'
  zh: '协方差相等时的 MAP 分类器'
claim:
  en: 'The MAP classifier adds a penalty $c = \ln\det\Sigma - 2\ln P$ to the squared Mahalanobis distance of a class with prior $P$. Two classes share the covariance $\Sigma$. We find where their scores are equal.'
  zh: '对先验概率为 $P$ 的类，最大后验概率（MAP）分类器在马氏距离的平方上加修正项 $c = \ln\det\Sigma - 2\ln P$。设两类的协方差矩阵同为 $\Sigma$，下面求两类判别值相等的点。'
score greatest:
  en: 'This derivation uses that score, of which the least wins. It is $-2\,g(\mathbf{x}) - d \ln 2\pi$ for the discriminant $g(\mathbf{x}) = \ln p(\mathbf{x} \mid \class) + \ln P(\class)$, so the greatest $g$ gives the same boundary.'
  zh: '本推导采用这一判别值，取最小者。它等于 $-2\,g(\mathbf{x}) - d \ln 2\pi$，其中 $g(\mathbf{x}) = \ln p(\mathbf{x} \mid \class) + \ln P(\class)$，所以按 $g$ 最大判别所得的边界与之相同。'
conclusion:
  en: 'The boundary is a hyperplane parallel to that of MICD, shifted towards the class with the larger penalty, which is the one with the smaller prior'
  zh: '决策边界是与 MICD 边界平行的超平面，并向修正项较大（即先验概率较小）的一类平移'
cancel:
  en: 'Multiply out. The quadratic terms in $\mathbf{x}$ cancel, and those of the means factor as a difference of squares.'
  zh: '展开两边，$\mathbf{x}$ 的二次项相消，均值的二次项用平方差公式分解。'
halve:
  en: 'Divide by 2 and take out the common factor.'
  zh: '两边除以 2，并提取公因式。'
