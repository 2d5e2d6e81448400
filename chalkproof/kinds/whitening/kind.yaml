starter: |
  # Whitening one class, and the distance of a query from it
  classes:
    A: (0,0) (4,4) (3,1) (1,3)
    B: (6,1) (8,2) (7,4)
  query: (5,3)
  ask:
    - whitening: {of: A}    # or pooled, or all; add `form: zca` for a symmetric W

words:
  title:
    en: 'Whitening'
    zh: '特征白化'
  given:
    en: 'the given covariance matrix'
    zh: '给定的协方差矩阵'
  own:
    en: 'the covariance matrix of {{owner}}'
    zh: '{{owner}}的协方差矩阵'
  pooled:
    en: 'the pooled covariance matrix of the classes'
    zh: '各类的合并协方差矩阵'
  all:
    en: 'the covariance matrix of all the points together'
    zh: '全部样本（不分类别）的协方差矩阵'
  ask-pca:
    en: 'For {{whose}}, find the eigenvalues, the unit eigenvectors and the whitening matrix $W = \Lambda^{-1/2} \Phi^{\top}$.'
    zh: '对 {{whose}}，求特征值、单位特征向量以及白化矩阵 $W = \Lambda^{-1/2} \Phi^{\top}$。'
  ask-zca:
    en: 'For {{whose}}, find the eigenvalues, the unit eigenvectors and the symmetric whitening matrix $W = \Phi \Lambda^{-1/2} \Phi^{\top}$.'
    zh: '对 {{whose}}，求特征值、单位特征向量以及对称白化矩阵 $W = \Phi \Lambda^{-1/2} \Phi^{\top}$。'
  convention:
    en: 'The unit eigenvectors are the columns of $\Phi$, and their eigenvalues the diagonal of $\Lambda$, in the same order.'
    zh: '$\Phi$ 的各列是单位特征向量，$\Lambda$ 的对角元依次是相应的特征值。'
  ask-mean:
    en: 'Whiten {{each_query}}’s offset from the mean, and compare its squared length with the squared Mahalanobis distance.'
    zh: '对{{each_query}}与均值之差作白化，并比较其长度的平方与马氏距离的平方。'
  ask-origin:
    en: 'Whiten {{each_query}}, and compare its squared length with its squared Mahalanobis distance from the origin.'
    zh: '对{{each_query}}作白化，并比较其长度的平方与它到原点的马氏距离的平方。'
  goal:
    en: 'Let $\Sigma$ be {{whose}}. The map $\mathbf{y} = W \mathbf{x}$ turns it into $W \Sigma W^{\top}$, and whitening chooses $W$ to make that the identity: first decouple the features, then scale them.'
    zh: '记 {{whose}}为 $\Sigma$。变换 $\mathbf{y} = W \mathbf{x}$ 把它变为 $W \Sigma W^{\top}$；白化就是选取 $W$ 使之成为单位矩阵：先解耦，再作尺度变换。'
  pooling:
    en: 'Pooling weights each class’s covariance by its divisor:'
    zh: '以各类协方差的除数为权重作加权平均，得到合并协方差矩阵：'
  alias:
    en: 'From here on, $\Sigma$ stands for {{symbol}}.'
    zh: '以下用 $\Sigma$ 表示 {{symbol}}。'
  again:
    en: '$\Phi$ and $\Lambda$ are as found above.'
    zh: '$\Phi$ 和 $\Lambda$ 已在上文求得。'
  eigen:
    en: 'Eigenvalues and eigenvectors'
    zh: '特征值与特征向量'
  factors:
    en: 'Decoupling and scaling'
    zh: '解耦与白化'
  collect:
    en: 'The unit eigenvectors are the columns of $\Phi$, and the eigenvalues are the diagonal of $\Lambda$:'
    zh: '以单位特征向量为列构成 $\Phi$，以特征值为对角元素构成 $\Lambda$：'
  decouple:
    en: 'Projecting on the eigenvectors removes the correlations, because $\Phi^{\top} \Sigma \Phi = \Lambda$ is diagonal:'
    zh: '解耦：把特征投影到各特征向量上。因为 $\Phi^{\top} \Sigma \Phi = \Lambda$ 是对角矩阵，特征之间不再相关：'
  scale:
    en: 'The new features have the eigenvalues as variances, so divide each by the square root of its eigenvalue:'
    zh: '白化：新特征的方差就是特征值，因此将每一维除以相应特征值的平方根：'
  combine-pca:
    en: 'Decoupling acts first, so $W = W_2 W_1$:'
    zh: '先解耦后白化，所以 $W = W_2 W_1$：'
  combine-zca:
    en: 'Decouple, scale, and turn back to the original axes with $\Phi$, which makes $W$ symmetric:'
    zh: '解耦、白化之后，再用 $\Phi$ 转回原坐标轴，得到对称的 $W$：'
  check:
    en: 'As a check, the new covariance is the identity:'
    zh: '验算：变换后的协方差矩阵是单位矩阵。'
  distances:
    en: 'Whitened distance is Mahalanobis distance'
    zh: '白化后的欧氏距离就是马氏距离'
  from-mean:
    en: 'Whiten the offset of {{query}} from the mean of {{owner}}, and take its squared Euclidean length:'
    zh: '对 {{query}} 与 {{owner}}的均值之差作白化，再求欧氏长度的平方：'
  from-origin:
    en: 'Whiten {{query}}, and take its squared Euclidean distance from the origin:'
    zh: '对 {{query}} 作白化，再求它到原点的欧氏距离的平方：'
  same:
    en: 'The squared Mahalanobis distance in the original space is the same, because $W^{\top} W = \Sigma^{-1}$:'
    zh: '由于 $W^{\top} W = \Sigma^{-1}$，原空间中马氏距离的平方与之相等：'
  before:
    en: 'Before whitening'
    zh: '白化前'
  after:
    en: 'After whitening'
    zh: '白化后'
  figure:
    en: 'A dashed outline lies at Mahalanobis distance 1 from its centre. After whitening it lies at Euclidean distance 1.'
    zh: '虚线上的点到中心的马氏距离为 1；白化之后，它们到中心的欧氏距离为 1。'
  conclusion:
    en: 'The matrix {{w}} whitens the features: $W \Sigma W^{\top} = I$'
    zh: '白化矩阵为 {{w}}，满足 $W \Sigma W^{\top} = I$'
  asked-eigenvalues:
    en: 'Eigenvalues'
    zh: '特征值'
  asked-eigenvectors:
    en: 'Unit eigenvectors, one to a row'
    zh: '单位特征向量（每行一个）'
  asked-W:
    en: 'Whitening matrix $W$'
    zh: '白化矩阵 $W$'
  asked-whitened:
    en: 'Whitened vector for {{query}}'
    zh: '{{query}} 对应的白化向量'
  asked-distance2:
    en: 'Squared length of the whitened vector for {{query}}'
    zh: '{{query}} 对应的白化向量的长度平方'
  mistake-phi-for-transpose:
    en: 'Confused $\Phi$ with $\Phi^{\top}$'
    zh: '混淆了 $\Phi$ 与 $\Phi^{\top}$'
  mistake-inverse-for-inverse-root:
    en: 'Used $\Lambda^{-1}$ for $\Lambda^{-1/2}$'
    zh: '把 $\Lambda^{-1/2}$ 误用为 $\Lambda^{-1}$'
  mistake-root-for-inverse-root:
    en: 'Used $\Lambda^{1/2}$ for $\Lambda^{-1/2}$'
    zh: '把 $\Lambda^{-1/2}$ 误用为 $\Lambda^{1/2}$'
  mistake-mismatched-eigenvalues:
    en: 'Paired the eigenvalues with the wrong eigenvectors'
    zh: '特征值与特征向量对应错位'
  mistake-scaled-first:
    en: 'Multiplied in the wrong order, $\Phi^{\top} \Lambda^{-1/2}$'
    zh: '相乘次序颠倒，算成 $\Phi^{\top} \Lambda^{-1/2}$'
  mistake-not-turned-back:
    en: 'Left out the factor $\Phi$ on the left'
    zh: '漏乘左边的 $\Phi$'
  mistake-unnormalised:
    en: 'Did not normalise the eigenvectors'
    zh: '特征向量未单位化'
  mistake-unsquared:
    en: 'Gave the length instead of its square'
    zh: '求的是长度而非长度的平方'
  mistake-unwhitened:
    en: 'Measured the length before whitening'
    zh: '用了白化之前的长度'
