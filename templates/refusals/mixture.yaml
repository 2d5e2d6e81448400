"points × classes × dimension² × steps is {}, and the limit is {}":
  "样本数 × 类别数 × 维数² × 迭代次数为 {0}，上限是 {1}"
"Use fewer points or steps.": "请减少样本数或迭代次数。"
"mixture needs a starting mean and covariance for class {}": "mixture 需要 {0} 类的均值和协方差的初值"
"Write it like `A: {mean: 0, covariance: 1, prior: 1/2}`.":
  "请写成 `A: {mean: 0, covariance: 1, prior: 1/2}` 这样的形式。"
"the mixture's density at point {} is below the limit of 1e-2000":
  "混合密度在第 {0} 个样本处的值低于下限 1e-2000"
"the responsibilities of class {} sum to less than the limit of 1e-100":
  "{0} 类的响应度之和低于下限 1e-100"
"Start from means nearer the points, or larger covariances.":
  "请把初始均值取得更靠近样本，或增大初始协方差。"
"class {} collapses: its new covariance is singular, so no step can follow":
  "{0} 类发生退化：更新后的协方差是奇异的，无法继续迭代"
"Take fewer steps, add points, or use `update: means`.": "请减少迭代次数、增加样本，或使用 `update: means`。"
"mixture draws points and components of its own": "mixture 需要自行生成样本和各分量"
"mixture variants have two or three components in one dimension": "mixture 的变式只能是一维的，且含两个或三个分量"
"Change that, or set your own problem with `file:`.": "请修改此项，或用 `file:` 指定自己的题目。"
