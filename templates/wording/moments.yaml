divisor-n-1:
  en: 'A sample covariance divides by $N-1$.'
  zh: '样本协方差除以 $N-1$。'
divisor-n:
  en: 'A sample covariance divides by $N$.'
  zh: '样本协方差除以 $N$。'
centring:
  en: 'Covariance measures spread about the mean, so subtract the mean from each point of {{owner}}:'
  zh: '协方差描述样本围绕均值的分散程度，因此先将 {{owner}}的各样本减去均值：'
covariance:
  en: 'The covariance of {{owner}} is the sum of the outer products of the centred points, divided by {{divisor}}:'
  zh: '将中心化样本的外积求和，再除以 {{divisor}}，即得 {{owner}}的协方差矩阵：'
determinant:
  en: 'The determinant of {{symbol}} is not zero, so it has an inverse:'
  zh: '{{symbol}} 的行列式不为零，因此可逆：'
inverse-2:
  en: 'For the adjugate of a $2 \times 2$ matrix, swap the diagonal entries and negate the other two:'
  zh: '二阶矩阵的伴随矩阵：主对角线元素互换，其余两个元素变号。'
inverse:
  en: 'The inverse is the adjugate, the transposed matrix of cofactors, divided by the determinant:'
  zh: '逆矩阵等于伴随矩阵（代数余子式矩阵的转置）除以行列式：'
inverse-again:
  en: '{{symbol}} equals a matrix inverted above, so it has the same inverse:'
  zh: '{{symbol}} 与上面已求逆的矩阵相同，逆矩阵也相同：'
reciprocal:
  en: 'In one dimension {{symbol}} is a number, and its inverse is its reciprocal:'
  zh: '一维时 {{symbol}} 是一个数，其逆即为倒数：'
variance:
  en: 'In one dimension the covariance of {{owner}} is its variance, the sum of the squares divided by {{divisor}}:'
  zh: '一维时协方差就是方差。将平方和除以 {{divisor}}，即得 {{owner}}的方差：'
