starter: |
  # Principal components: projections, reconstruction and explained variance
  points: (1,3) (9,2) (5,5) (1,-2)
  ask:
    - pca: {components: 1}    # add `centred: false` for the K-L transform of the autocorrelation

words:
  title:
    en: 'Principal component analysis'
    zh: '主成分分析（K-L 变换）'
  together:
    en: 'The points of all the classes are taken together, in the order given.'
    zh: '将各类样本按所给顺序合在一起，不分类别。'
  unlabelled:
    en: 'Only the unlabelled points are used.'
    zh: '只使用无类别标记的样本。'
  ask:
    en: 'Find the mean and covariance matrix of the points, and its eigenvalues and unit eigenvectors. Reduce the points to dimension {{count}} by PCA: give their projections, their reconstructions and the fraction of the variance explained.'
    zh: '求样本的均值、协方差矩阵及其特征值和单位特征向量。用主成分分析将样本降到 {{count}} 维，求各样本的投影、重构以及累计方差贡献率。'
  ask-uncentred:
    en: 'Find the autocorrelation matrix of the points, and its eigenvalues and unit eigenvectors. Reduce the points to dimension {{count}} by the K-L transform: give their projections, their reconstructions and the fraction of the energy kept.'
    zh: '求样本的自相关矩阵及其特征值和单位特征向量。用 K-L 变换将样本降到 {{count}} 维，求各样本的投影、重构以及保留的能量比例。'
  convention:
    en: 'The mean is subtracted before projecting, and added back in the reconstruction.'
    zh: '投影前先减去均值，重构时再加回均值。'
  convention-uncentred:
    en: 'The autocorrelation matrix divides by $N$, and the mean is not subtracted. The energy is the mean squared length of the points.'
    zh: '自相关矩阵除以 $N$，样本不减均值；能量指样本长度平方的平均值。'
  goal:
    en: 'PCA keeps the directions in which the points vary most: the eigenvectors of the covariance matrix with the largest eigenvalues. Here it reduces the points to dimension {{count}}.'
    zh: '主成分分析保留样本方差最大的方向，即协方差矩阵中较大特征值对应的特征向量。本题将样本降到 {{count}} 维。'
  goal-uncentred:
    en: 'The K-L transform keeps the directions that hold the most energy (mean squared length): the eigenvectors of the autocorrelation matrix with the largest eigenvalues. Here it reduces the points to dimension {{count}}.'
    zh: 'K-L 变换保留能量（长度平方的平均值）最大的方向，即自相关矩阵中较大特征值对应的特征向量。本题将样本降到 {{count}} 维。'
  autocorrelation:
    en: 'The autocorrelation matrix averages the outer products of the points, with no mean subtracted and $N = {{count}}$:'
    zh: '自相关矩阵是各样本外积的平均（不减均值），其中 $N = {{count}}$：'
  eigen:
    en: 'Eigenvalues and eigenvectors'
    zh: '特征值与特征向量'
  singular:
    en: 'A zero eigenvalue means that the points do not vary along its eigenvector, so dropping that direction loses nothing.'
    zh: '特征值为零，说明样本在相应特征向量的方向上没有变化，舍去该方向不损失信息。'
  singular-uncentred:
    en: 'A zero eigenvalue means that no point has a component along its eigenvector, so dropping that direction loses nothing.'
    zh: '特征值为零，说明各样本在相应特征向量上的分量都是零，舍去该方向不损失信息。'
  tied-cut:
    en: 'A kept eigenvalue equals a dropped one, so the choice of directions is a tie. Another choice in that eigenspace is equally good, and gives other projections and reconstructions.'
    zh: '保留的特征值与舍去的特征值有相等的，因此投影方向不唯一。在该特征子空间中另选方向同样最优，但投影和重构会不同。'
  tied-kept:
    en: 'A kept eigenvalue repeats. Another orthonormal basis of its eigenspace gives other projections, but the same reconstructions.'
    zh: '保留的特征值中有重根。在其特征子空间中另取一组标准正交基，投影会不同，但重构不变。'
  not-unique:
    en: 'other directions are equally good'
    zh: '最优方向不唯一'
  projecting:
    en: 'Projection and reconstruction'
    zh: '投影与重构'
  project:
    en: 'The projection of a centred point on a unit eigenvector is their inner product. For {{point}}:'
    zh: '中心化样本在单位特征向量上的投影就是二者的内积。以 {{point}} 为例：'
  project-uncentred:
    en: 'The projection of a point on a unit eigenvector is their inner product. For {{point}}:'
    zh: '样本在单位特征向量上的投影就是二者的内积。以 {{point}} 为例：'
  rebuild:
    en: 'To reconstruct the point, start at the mean and move along each kept eigenvector by its projection:'
    zh: '重构时，以投影为系数对保留的特征向量作线性组合，再加上均值：'
  rebuild-uncentred:
    en: 'To reconstruct the point, start at the origin and move along each kept eigenvector by its projection:'
    zh: '重构时，以投影为系数对保留的特征向量作线性组合：'
  rows:
    en: 'The same calculation for every point gives:'
    zh: '对每个样本作同样的计算，得到下表：'
  first-rows:
    en: 'The same calculation gives, for the first {{count}} of the {{total}} points:'
    zh: '对全部 {{total}} 个样本作同样的计算，下表列出前 {{count}} 个：'
  kept:
    en: 'Explained variance'
    zh: '方差贡献率'
  kept-uncentred:
    en: 'Energy kept'
    zh: '保留的能量'
  share:
    en: 'Each eigenvalue is the variance along its eigenvector, so the fraction of the variance explained is'
    zh: '每个特征值就是样本在相应特征向量方向上的方差，因此累计方差贡献率为'
  share-uncentred:
    en: 'Each eigenvalue is the mean squared projection on its eigenvector, so the fraction of the energy kept is'
    zh: '每个特征值就是样本在相应特征向量上投影平方的平均值，因此保留的能量比例为'
  rebuilt:
    en: 'reconstruction'
    zh: '重构点'
  axis:
    en: 'principal axis'
    zh: '主轴'
  figure:
    en: 'Each point is reconstructed at the foot of its perpendicular to the principal axis. The dotted segments are what is lost.'
    zh: '各样本的重构点是它到主轴的垂足，点线段表示损失的部分。'
  figure-lossless:
    en: 'Nothing is lost: each reconstruction coincides with its point.'
    zh: '没有信息损失：各重构点与原样本重合。'
  figure-line:
    en: 'In one dimension the only component keeps everything, so each reconstruction coincides with its point.'
    zh: '一维时唯一的主成分保留了全部信息，各重构点与原样本重合。'
  conclusion:
    en: 'Projecting on {{axes}} explains the fraction {{share}} of the variance'
    zh: '投影到 {{axes}} 上，累计方差贡献率为 {{share}}'
  conclusion-uncentred:
    en: 'Projecting on {{axes}} keeps the fraction {{share}} of the energy'
    zh: '投影到 {{axes}} 上，保留的能量比例为 {{share}}'
  asked-mean:
    en: 'Mean'
    zh: '均值'
  asked-covariance:
    en: 'Covariance matrix'
    zh: '协方差矩阵'
  asked-autocorrelation:
    en: 'Autocorrelation matrix'
    zh: '自相关矩阵'
  asked-eigenvalues:
    en: 'Eigenvalues'
    zh: '特征值'
  asked-eigenvectors:
    en: 'Unit eigenvectors, one to a row'
    zh: '单位特征向量（每行一个）'
  asked-projection:
    en: 'Projections of the points, in order, on component {{name}}'
    zh: '各样本在第 {{name}} 主成分上的投影（按样本顺序）'
  asked-reconstruction:
    en: 'Reconstructed points, one to a row'
    zh: '重构的样本（每行一个）'
  asked-explained:
    en: 'Fraction kept (from 0 to 1)'
    zh: '累计贡献率（0 到 1 之间）'
  mistake-divide-by-n:
    en: 'Divided by $N$'
    zh: '误除以 $N$'
  mistake-divide-by-n-minus-1:
    en: 'Divided by $N-1$'
    zh: '误除以 $N-1$'
  mistake-no-divisor:
    en: 'Did not divide the sum of outer products'
    zh: '外积求和后漏了除数'
  mistake-uncentred:
    en: 'Did not subtract the mean for the covariance'
    zh: '求协方差时未减去均值'
  mistake-variances-only:
    en: 'Left out the off-diagonal entries'
    zh: '漏掉了非对角元素'
  mistake-autocorrelation-n-minus-1:
    en: 'Divided the autocorrelation matrix by $N-1$'
    zh: '自相关矩阵误除以 $N-1$'
  mistake-unnormalised:
    en: 'Did not normalise the eigenvectors'
    zh: '特征向量未单位化'
  mistake-projected-uncentred:
    en: 'Projected without subtracting the mean'
    zh: '投影前未减去均值'
  mistake-smallest-first:
    en: 'Started from the smallest eigenvalue'
    zh: '误从最小的特征值开始选取'
  mistake-mean-not-added:
    en: 'Did not add the mean back'
    zh: '重构时未加回均值'
  mistake-discarded-share:
    en: 'Gave the fraction lost'
    zh: '求成了损失的比例'
  mistake-share-of-deviations:
    en: 'Used the square roots of the eigenvalues'
    zh: '误用了特征值的平方根'
