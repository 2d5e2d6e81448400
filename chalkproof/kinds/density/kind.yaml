starter: |
  # The kNN density estimate on a line
  points: 1 2 2.5 4 7 8 8.5 11
  query: 3 6
  ask:
    - density: {k: 3}

words:
  title:
    en: 'The kNN density estimate'
    zh: 'k 近邻概率密度估计'
  ask:
    en: 'Estimate the density at {{each_query}} from its $k = {{k}}$ nearest points. Give the radius and the volume of each region too.'
    zh: '取 $k = {{k}}$，用 $k$ 近邻法估计{{each_query}}处的概率密度，并写出所用区域的半径和体积。'
  convention:
    en: 'The region is the ball that reaches the $k$-th nearest point, and the estimate is $k/(NV)$ even if more points lie on its edge.'
    zh: '区域取恰好到达第 $k$ 个近邻的球；即使球面上还有其他样本，估计值仍取 $k/(NV)$。'
  rule:
    en: 'Grow a ball around the query until it reaches $k = {{k}}$ of the $N = {{count}}$ points. The share $k/N$ estimates the probability of the ball, and dividing by its volume gives a density.'
    zh: '以测试样本为中心扩大一个球，直到它包含 $N = {{count}}$ 个样本中的 $k = {{k}}$ 个。比例 $k/N$ 是落入该球的概率的估计，再除以体积即得概率密度。'
  sorted:
    en: 'Sort the points by their distance from {{query}}:'
    zh: '按到 {{query}} 的距离从小到大排列各样本：'
  radius:
    en: 'The radius is the distance of rank {{k}}: {{radius}}.'
    zh: '半径是排在第 {{k}} 位的距离：{{radius}}。'
  interval:
    en: 'On a line the ball is an interval, which reaches $r$ to each side:'
    zh: '一维时，球就是向两侧各延伸 $r$ 的区间：'
  ball:
    en: 'In {{size}} dimensions, a ball of radius $r$ has the volume'
    zh: '在 {{size}} 维空间中，半径为 $r$ 的球的体积为'
  estimate:
    en: 'The estimate is the share of the points for each unit of volume:'
    zh: '估计值是单位体积内的样本比例：'
  graph:
    en: 'The estimate along the line, with the points on the axis. It is high where they crowd. Its tails fall too slowly for a finite area, so it is not itself a density.'
    zh: '估计值随 $x$ 的变化，横轴上是各样本。样本密集处估计值大；曲线两端下降太慢，面积不是有限值，所以它本身并不是概率密度函数。'
  figure:
    en: 'Each dashed circle reaches the $k$-th nearest point of its query.'
    zh: '虚线圆恰好到达测试样本的第 $k$ 个近邻。'
  conclusion:
    en: 'At {{query}} the estimate is {{density}}'
    zh: '在 {{query}} 处，概率密度的估计值为 {{density}}'
  disc:
    en: 'In the plane the ball is a disc, whose volume is its area:'
    zh: '二维时，球就是圆，体积即圆的面积：'
  asked-radius:
    en: 'Radius of the region around {{query}}'
    zh: '{{query}} 处区域的半径'
  asked-volume:
    en: 'Volume of the region around {{query}}'
    zh: '{{query}} 处区域的体积'
  asked-density:
    en: 'Density estimate at {{query}}'
    zh: '{{query}} 处的密度估计值'
  mistake-next-neighbour:
    en: 'Went one neighbour too far'
    zh: '多数了一个近邻'
  mistake-radius-for-volume:
    en: 'Left the factor 2 or $\pi$ out of the volume'
    zh: '体积中漏掉了系数 2 或 $\pi$'
  mistake-no-count:
    en: 'Did not divide by $N$'
    zh: '没有除以 $N$'
