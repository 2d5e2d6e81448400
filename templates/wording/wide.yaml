task:
  en: 'Train each of these classifiers on the training points, and count its errors: {{methods}}.'
  zh: '用训练集训练下列分类器，并统计各自的错分情况：{{methods}}。'
floating:
  en: 'There are {{count}} features, and the algebra is worked only up to {{limit}}. These results are computed in floating point and are not cross-checked, so a point within rounding of a boundary may be counted differently from exact arithmetic.'
  zh: '特征有 {{count}} 个，而推导过程只在特征不超过 {{limit}} 个时给出。以下结果由浮点运算得到，未经独立核对；与决策边界的距离在舍入误差之内的样本，其判别结果可能与精确计算不同。'
query:
  en: 'The query {{symbol}} is ({{values}}).'
  zh: '待判样本 {{symbol}} 为 ({{values}})。'
queries:
  en: 'Decisions at the queries'
  zh: '待判样本的判别结果'
med-mean:
  en: 'A point goes to the class whose mean is nearest under {{metric}}.'
  zh: '按{{metric}}，把样本判给均值离它最近的类。'
med-nearest:
  en: 'A point goes to the class of its nearest training point under {{metric}}.'
  zh: '按{{metric}}，把样本判给离它最近的训练样本所属的类。'
knn:
  en: 'A point goes to the class that has most of its $k$ nearest training points under {{metric}}.'
  zh: '按{{metric}}找出样本的 $k$ 个最近的训练样本，把它判给其中样本数最多的类。'
micd:
  en: 'A point goes to the class whose mean is nearest in the Mahalanobis distance of that class’s own covariance.'
  zh: '用各类自己的协方差矩阵计算样本到该类均值的马氏距离，把样本判给距离最小的类。'
divisor-n-1:
  en: 'Covariances have the divisor $N - 1$.'
  zh: '协方差的分母取 $N - 1$。'
divisor-n:
  en: 'Covariances have the divisor $N$.'
  zh: '协方差的分母取 $N$。'
fisher:
  en: 'Points are projected on $\mathbf{w} = S_{W}^{-1}(\boldsymbol{\mu}_{1} - \boldsymbol{\mu}_{2})$, and the threshold is midway between the projected means.'
  zh: '把样本投影到 $\mathbf{w} = S_{W}^{-1}(\boldsymbol{\mu}_{1} - \boldsymbol{\mu}_{2})$ 上，阈值取两类均值投影的中点。'
scatter-sum:
  en: '$S_{W}$ is the sum of the two scatter matrices.'
  zh: '$S_{W}$ 取两类散布矩阵之和。'
scatter-weighted:
  en: '$S_{W}$ is the sum of the two scatter matrices, each weighted by its class’s share of the training points.'
  zh: '$S_{W}$ 取两类散布矩阵的加权和，权为各类在训练集中所占的比例。'
scatter-covariance:
  en: '$S_{W}$ is the sum of the two covariance matrices.'
  zh: '$S_{W}$ 取两类协方差矩阵之和。'
scatter-weighted-covariance:
  en: '$S_{W}$ is the sum of the two covariance matrices, each weighted by its class’s share of the training points.'
  zh: '$S_{W}$ 取两类协方差矩阵的加权和，权为各类在训练集中所占的比例。'
centroid:
  en: 'The boundary is the perpendicular bisector of the two centroids, so a point goes to the class whose centroid is nearer.'
  zh: '决策边界是两类质心连线的垂直平分面，即把样本判给质心较近的类。'
perceptron-two:
  en: 'The weights start at zero, and the training points are visited class by class, in file order within each. The first class has $y = +1$ and the second $y = -1$. Where $y\,\mathbf{w}^{\top}\mathbf{x} \le 0$, the weights gain $y\,\mathbf{x}$.'
  zh: '权向量初值为零，训练样本逐类访问，类内按文件中的顺序。第一类取 $y = +1$，第二类取 $y = -1$。当 $y\,\mathbf{w}^{\top}\mathbf{x} \le 0$ 时，权向量加上 $y\,\mathbf{x}$。'
perceptron-many:
  en: 'Each class’s weights start at zero, and the training points are visited class by class, in file order within each. Unless a point’s own class scores strictly highest, that class’s weights gain $\mathbf{x}$ and those of its best rival lose it.'
  zh: '各类的权向量初值为零，训练样本逐类访问，类内按文件中的顺序。若样本所属类的判别值不是严格最大，则该类的权向量加上 $\mathbf{x}$，其余各类中判别值最大者的权向量减去 $\mathbf{x}$。'
converged:
  en: 'Pass {{passes}} makes no update, and its weights are scored.'
  zh: '第 {{passes}} 轮没有任何修正，以此时的权向量进行判别。'
averaged:
  en: 'Training stops after pass {{passes}} without converging. The mean of the weights over all visits is scored, which is steadier than the last weights.'
  zh: '训练在第 {{passes}} 轮后停止，尚未收敛。判别时使用历次访问时权向量的平均值，它比最后的权向量更稳定。'
