title:
  en: 'The kNN density estimate'
  zh: 'kNN 概率密度估计'
claim:
  en: 'A ball of radius $r$ and volume $V$ around a point holds its $k$ nearest of $N$ samples. Two approximations of the ball''s probability $P$ suggest an estimate $\hat{p}$ of the density $p$ at that point.'
  zh: '以某点为中心、半径为 $r$、体积为 $V$ 的球包含 $N$ 个样本中离该点最近的 $k$ 个。由球内概率 $P$ 的两种近似，可得该点密度 $p$ 的估计 $\hat{p}$。'
conclusion:
  en: 'The estimate is $\hat{p} = k/(NV)$, provided that $V > 0$. It is only as good as the two approximations'
  zh: '当 $V > 0$ 时，密度的估计为 $\hat{p} = k/(NV)$，其精度取决于上述两个近似'
flat:
  en: 'If the density is continuous and the ball is small, the density hardly varies in it.'
  zh: '若密度连续且球很小，则密度在球内几乎不变。'
share:
  en: 'If $k$ is large, the share of the samples in the ball is close to its probability.'
  zh: '若 $k$ 很大，则球内样本的比例接近其概率。'
match:
  en: 'Define the estimate as the density at which the two approximations agree.'
  zh: '把使两个近似相等的密度定义为估计值。'
solve:
  en: 'Divide by the volume.'
  zh: '两边除以体积。'
line:
  en: 'In one dimension, and only there, the ball is an interval of length $2r$.'
  zh: '仅在一维时，球才是长为 $2r$ 的区间。'
plane:
  en: 'In the plane it is a disc.'
  zh: '在平面上，球是圆盘。'
