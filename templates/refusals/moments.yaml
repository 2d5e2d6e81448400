"a query is past the limit of {} standard deviations from a mean": "某个测试样本与均值的距离超过了 {0} 个标准差的上限"
"Move the query nearer.": "请把测试样本移近一些。"
"a table with this many features is classified without losses": "特征这么多的数据表不能按损失矩阵分类"
"a table with this many features has no worked criterion": "特征这么多的数据表不能逐步求准则函数值"
"Leave it out, or use fewer features.": "请删去该选项，或减少特征。"
"the direction must be a non-zero vector of dimension {}": "投影方向必须是 {0} 维非零向量"
"Give one number for each feature, such as [1, -1].": "请为每个特征给出一个数，如 [1, -1]。"
"no class spreads along the direction, so the criterion divides by zero":
  "各类在该方向上都没有散布，准则函数的分母为零"
"Choose another direction.": "请另选一个方向。"
"a weighted scatter needs the prior of every class, or their points and no prior":
  "加权散布矩阵需要每一类的先验概率，或者只给出各类的样本而不给先验概率"
"Add a line such as `points: (0,0) (2,1)`, or `covariance: [[2,1],[1,2]]`.":
  "请添加一行，如 `points: (0,0) (2,1)` 或 `covariance: [[2,1],[1,2]]`。"
"standardised features, and a covariance, have the mean taken out already":
  "标准化的特征和协方差矩阵都已经减去了均值"
"Leave `centred` out.": "请删去 `centred`。"
"feature {} does not vary, so it cannot be standardised": "第 {0} 个特征没有变化，无法标准化"
"Drop that feature.": "请删去该特征。"
"the standard deviations are past the limit of {} different square roots":
  "各标准差中不同的平方根超过了 {0} 个的上限"
"Give the correlation matrix, in decimals, as `covariance:`.": "请把相关矩阵写成小数，作为 `covariance:` 给出。"
"standardised points have square roots, so there are no variants of them": "标准化后的样本含有根式，因此不能生成变式"
"Set your own problem with `file:`.": "请用 `file:` 给出自己的题目。"
