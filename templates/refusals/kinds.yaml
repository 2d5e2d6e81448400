# Any kind
"Ask for {} in a question of its own.": "请把 {0} 单独作为一道题。"
"a {}×{} covariance is too large to invert by hand":
  "{0}×{1} 的协方差矩阵太大，无法手算求逆"
"no small covariance in this dimension has rational eigenvalues":
  "在此维数下，找不到数值简单且特征值为有理数的协方差矩阵"
"Use a dimension up to {}.": "维数请不要超过 {0}。"
"a classifier needs at least 2 classes": "分类器至少需要 2 个类别"
"Ask it in a question of its own, with two classes or more.":
  "请把它单独作为一道题，并设两个或更多类别。"
"statistics needs points, and the rest of this question gives none":
  "statistics 需要样本，而本题的其余部分没有给出"
"a MED boundary is always a line": "MED 的决策边界总是直线"
"Ask micd too, or remove it.": "请同时考查 micd，或去掉此项。"
"a boundary is a line only in the plane": "只有在平面上，决策边界才是直线"
"knn needs points and a query, and the rest of this question lacks them":
  "knn 需要样本和测试样本，而本题的其余部分没有给出"
"that is too many to count by hand": "数量太多，无法手算"
"Use k up to {}.": "k 请不要超过 {0}。"

# bayes
"the limit is {} classes": "最多只能有 {0} 个类别"
"Use fewer classes.": "请减少类别数。"
"with both priors and likelihoods given, every variant has the same posteriors":
  "先验概率和似然都已给定，各变式的后验概率将完全相同"
"there are {} values for {} classes": "共有 {1} 个类别，却给出了 {0} 个值"
"Leave one out, or set the problem with `file:`.":
  "请去掉其中一项，或用 `file:` 指定题目。"
"Add `classes: {}` to the question.": "请在本题中加上 `classes: {0}`。"
"the limit is 2 to {} classes, not {}": "类别数须为 2 到 {0}，现为 {1}"
"there are {} priors, but the number of likelihoods is {}":
  "先验概率有 {0} 个，似然却有 {1} 个"
"the evidence is 0, so the posteriors are undefined": "证据因子为 0，后验概率没有定义"
"a class is named {}, and so is the action of the last row":
  "有一个类别名为 {0}，与最后一行的决策同名"
"Give one prior for each class, such as [0.9, 0.1].":
  "请为每个类别给出一个先验概率，如 [0.9, 0.1]。"
"they sum to {}, not 1": "各项之和为 {0}，不等于 1"
"Write thirds as 1/3, not 0.33.": "三分之一请写成 1/3，不要写成 0.33。"
"Give one for each class.": "请为每个类别各给出一个。"
"Give some class a positive prior and a positive likelihood.":
  "至少要有一个类别的先验概率和似然都为正。"
"Rename the class.": "请给该类别改名。"
"{} is not rational": "{0} 不是有理数"
"Use a fraction or a decimal.": "请使用分数或小数。"
"a value is out of range": "有一个值超出范围"
"Use 0, or a size of 1e-100 to 1e100.":
  "请使用 0，或绝对值在 1e-100 到 1e100 之间的数。"
"{} is negative": "{0} 是负数"
"Use 0 or more.": "请使用非负数。"
"{} classes need {} rows of {} losses, and one more row to reject":
  "{0} 个类别需要 {1} 行损失值，每行 {2} 个；如允许拒识，再加一行"
"Write a row for each action and a column for each true class: [[0,6],[1,0]].":
  "每种决策写一行，每个真实类别占一列，如 [[0,6],[1,0]]。"
"{} different names are needed": "需要 {0} 个互不相同的名称"
"Give one for each class, such as [healthy, ill].":
  "请为每个类别各给出一个，如 [健康, 患病]。"
"a name is 1 to {} characters on one line": "名称须为 1 到 {0} 个字符，且不能换行"
"Rename it.": "请改名。"

# binomial
"{} is not a probability": "{0} 不是有效的概率值"
"Use a fraction or decimal from 0 to 1.": "请使用 0 到 1 之间的分数或小数。"

# centroid
"centroid variants have two classes": "centroid 的变式只能有两个类别"
"centroid variants have at most {} dimensions": "centroid 的变式最多 {0} 维"
"the centroid classifier needs two classes of points, which this question lacks":
  "质心分类器需要两类样本，而本题没有"

# density
"density variants are drawn in one or two dimensions": "density 的变式只能是一维或二维的"
"Use dimension 1 or 2, or give your own problem file.":
  "请把维数设为 1 或 2，或使用自己的题目文件。"
"density needs unlabelled points and a query, which the other kinds do not give":
  "density 需要无类别标签的样本和测试样本，而本题的其他题型没有给出"
"density takes one value of k": "density 的 k 只能取一个值"
"Ask once for each value.": "请对每个值分别提问。"
"Use k above {}, or move the query.": "请取大于 {0} 的 k，或移动测试样本。"
"query {} lies on its {} nearest points, so the radius is 0 and the estimate is undefined":
  "测试样本 {0} 与其最近的 {1} 个样本重合，半径为 0，估计值没有定义"

# distance
"distance needs unlabelled points and a query, which the other kinds do not give":
  "distance 需要无类别标签的样本和测试样本，而本题的其他题型没有给出"

# eigen
"eigen variants are drawn in two or three dimensions": "eigen 的变式只能是二维或三维的"
"eigen needs a matrix, which the other kinds do not give":
  "eigen 需要一个矩阵，而本题的其他题型没有给出"
"Use dimension 2 or 3, or give your own problem file.":
  "请把维数设为 2 或 3，或使用自己的题目文件。"
"needs a matrix": "需要一个矩阵"
"Add a line such as `matrix: [[2,1],[1,2]]`.":
  "请添加一行，如 `matrix: [[2,1],[1,2]]`。"
"the dimension is {}, but the matrix is {}×{}": "维数是 {0}，矩阵却是 {1}×{2} 的"
"the zero vector is never an eigenvector": "零向量不能作为特征向量"
"Give one entry for each column.": "向量的分量须与矩阵的各列一一对应。"

# fisher
"Fisher's discriminant needs two classes": "Fisher 线性判别需要两个类别"
"Ask it in a question of its own, with `classes: 2`.":
  "请把它单独作为一道题，并设 `classes: 2`。"
"fisher variants have at most {} dimensions": "fisher 的变式最多 {0} 维"
"needs exactly two classes, and there are {}": "需要恰好两个类别，现有 {0} 个"
"a scatter matrix needs the points of class {}, not its mean":
  "计算散布矩阵需要 {0} 类的样本，只有均值是不够的"
"the within-class scatter is singular (rank {} of {})":
  "类内散布矩阵奇异（秩为 {0}，阶数为 {1}）"
"the two means are equal, so no direction separates them":
  "两类的均值相同，任何方向都无法把它们分开"
"List two under `classes:`, such as `A: (0,0) (1,2)`.":
  "请在 `classes:` 下列出两个类别，如 `A: (0,0) (1,2)`。"
"List them, or use `scatter: covariance`.":
  "请列出样本，或改用 `scatter: covariance`。"
"Add points in other directions, or drop a feature.": "请在其他方向上增加样本，或去掉一个特征。"
"Move one of the classes.": "请移动其中一类。"
"Give each class a `prior:`.": "请为每个类别给出 `prior:`。"
"the priors sum to {}": "先验概率之和为 {0}"
"Make them sum to 1.": "请使其和为 1。"

# gaussian
"the logarithms turn crossing lines into a hyperbola": "对数项会使两条相交直线变成双曲线"
"Use `shape: hyperbola`.": "请改用 `shape: hyperbola`。"
"class {} has no prior, but another class has one": "{0} 类没有先验概率，而别的类别有"
"the priors sum to {}, not 1": "先验概率之和为 {0}，不等于 1"
"Give every class a `prior:`, or none for equal priors.":
  "请为每个类别都给出 `prior:`；若先验概率相等，也可以都不给。"
"Make them sum to 1; write a third as 1/3.": "请使其和为 1；三分之一请写成 1/3。"

# hyperplane
"hyperplane needs a query, which the other kinds do not give":
  "hyperplane 需要测试样本，而本题的其他题型没有给出"
"w has {} entries, but the dimension is {}": "w 有 {0} 个分量，而维数是 {1}"
"Give w one entry for each coordinate.": "w 的分量须与各坐标一一对应。"
"Make at least one entry non-zero.": "至少要有一个分量不为零。"
"there are {} dimensions, and the limit is {}": "维数为 {0}，而上限是 {1}"
"the dimension is {}, but {} dimension {}": "维数是 {0}，而{1:ours}的维数是 {2}"
"the zero vector is normal to no hyperplane": "零向量不能作为超平面的法向量"
"Use fewer features.": "请减少特征数。"
"Give w one entry for each coordinate, and alpha separately.":
  "w 的分量须与各坐标一一对应，alpha 请另行给出。"
"the query has": "测试样本"
"the data have": "数据"

# kmeans
"kmeans needs unlabelled points, which the other kinds do not give":
  "kmeans 需要无类别标签的样本，而本题的其他题型没有给出"
"variants need 2 to {} centres of dimension {}":
  "生成变式需要 2 到 {0} 个 {1} 维的聚类中心"
"Change `start`, or leave it out.": "请修改或去掉 `start`。"
"the centres have dimension {}, but the points {}":
  "聚类中心是 {0} 维的，样本却是 {1} 维的"
"this is not the number of centres in start, which is {}":
  "此值与 start 中聚类中心的个数 {0} 不符"
"there are {} centres, and the limit for these points is {}":
  "聚类中心有 {0} 个，而对这些样本最多只能有 {1} 个"
"Give each centre one entry for each coordinate.": "每个聚类中心的分量须与各坐标一一对应。"
"Remove k.": "请去掉 k。"
"Use fewer centres.": "请减少聚类中心。"
"the starting centres are missing": "缺少初始聚类中心"
"Give the centres as `start`, or write `kmeans: {k: 2}` for the first 2 points.":
  "请用 `start` 给出聚类中心，或写 `kmeans: {k: 2}` 以取前 2 个样本。"

# micd
"Use `classes: 2`.": "请设 `classes: 2`。"
"a shape can be chosen only in the plane": "只有在平面上才能指定边界的形状"
"{} can be set for two classes only": "只有两个类别时才能指定 {0}"
"no small covariance suits every part of this question":
  "找不到适合本题所有小题且数值简单的协方差矩阵"
"Raise `difficulty`, or drop a constraint.": "请提高 `difficulty`，或去掉一项约束。"

# knn
"needs a query, since regions are drawn only in one or two dimensions and for up to {} points":
  "需要测试样本，因为只有一维或二维、且样本不超过 {0} 个时才绘制决策区域"

# parzen
"a Gaussian window cannot be worked by hand": "高斯窗无法手算"
"parzen variants have at most {} dimensions": "parzen 的变式最多 {0} 维"
"parzen needs unlabelled points and a query, which the other kinds do not give":
  "parzen 需要无类别标签的样本和测试样本，而本题的其他题型没有给出"
"Use box or triangle, or set your own problem with `file:`.":
  "请改用 box 或 triangle，或用 `file:` 指定自己的题目。"
"Use `dimension: 1` or `dimension: 2`.":
  "请设 `dimension: 1` 或 `dimension: 2`。"
"the width {} is not positive": "窗宽 {0} 不是正数"
"Use a width above 0.": "请使用大于 0 的窗宽。"
"a point is past the limit of {} widths from a query":
  "有样本与测试样本的距离超过了 {0} 倍窗宽的上限"
"Use a wider window.": "请加大窗宽。"

# pca
"the data of this question have no points to project": "本题的数据中没有可供投影的样本"
"pca variants have 2 or 3 dimensions, not {}":
  "pca 的变式只能是 2 维或 3 维的，不能是 {0} 维"
"{} is more than the number of dimensions, {}": "{0} 超过了维数 {1}"
"the data are all at one point, so there is no principal direction":
  "所有样本都重合于一点，因此不存在主方向"
"points × dimension × components is {}, and the limit is {}":
  "样本数 × 维数 × 主成分数为 {0}，而上限是 {1}"
"Give at least two different points.": "请至少给出两个不同的样本。"
"Use fewer components or points.": "请减少主成分数或样本数。"

# perceptron
"Use `dimension: 2`.": "请设 `dimension: 2`。"
"perceptron variants need rational numbers": "perceptron 的变式只能使用有理数"
"Use ones like 2 or 1/2.": "请使用 2、1/2 这样的数。"
"there are no perceptron variants of this size": "无法生成这种规模的 perceptron 变式"
"Use 2 to {} classes in at most {} dimensions.":
  "类别数请取 2 到 {0}，维数不要超过 {1}。"
"the perceptron needs classes of points, which this question does not have":
  "感知器需要带类别的样本，而本题没有"
"perceptron variants on a line need a bias and two classes":
  "一维的 perceptron 变式须带偏置，且只能有两个类别"
"variants with {} updates take {} passes": "更新 {0} 次的变式需要 {1} 轮"
"Remove `passes:`, or ask for fewer updates.": "请去掉 `passes:`，或减少更新次数。"
"Give that many, or remove `start:` to have them drawn.":
  "请给足个数，或去掉 `start:` 以自动生成。"
"{} is not positive": "{0} 不是正数"
"Use a rate such as 1 or 0.5.": "请使用 1、0.5 这样的学习率。"
"{} weights are needed": "需要 {0} 个权值"
"each of the points 1 to {} must appear once": "编号 1 到 {0} 的样本须各出现一次"
"there are {} weights, and the limit is {}": "权值有 {0} 个，而上限是 {1}"
"Give a weight for each coordinate, then the bias unless `bias: false`.":
  "请为每个坐标给出一个权值，最后再给出偏置（`bias: false` 时除外）。"
"Number the points in file order, through all the classes.": "样本按文件中的顺序跨类别连续编号。"
"{} rows of {} weights are needed": "需要 {0} 行权值，每行 {1} 个"

# statistics
"needs data": "需要数据"
"Add `classes:` or `points:`.": "请添加 `classes:` 或 `points:`。"

# whitening
"Use `dimension: 2` or `dimension: 3`.":
  "请设 `dimension: 2` 或 `dimension: 3`。"
"whitening variants have 2 or 3 dimensions, not {}":
  "whitening 的变式只能是 2 维或 3 维的，不能是 {0} 维"
"whitening variants give the covariance of a class, and no points":
  "whitening 的变式只给出某一类的协方差矩阵，不给出样本"
"Remove `of:`, or write `of: {}`.": "请去掉 `of:`，或写成 `of: {0}`。"
"the data of this question have no invertible covariance to whiten":
  "本题的数据中没有可供白化的可逆协方差矩阵"
"queries × classes × dimension² is {}, and the limit is {}":
  "测试样本数 × 类别数 × 维数² 为 {0}，而上限是 {1}"
"Use fewer queries.": "请减少测试样本。"
"it is not said whose covariance to whiten": "没有说明要白化哪一个协方差矩阵"
"Write `whitening: {of: {}}`, or `of: pooled`, or `of: all`.":
  "请写 `whitening: {of: {0}}`，或改用 `of: pooled`、`of: all`。"
"needs a covariance": "需要协方差矩阵"
"Add `covariance:` or `points:`.": "请添加 `covariance:` 或 `points:`。"
"there is no class {}": "没有名为 {0} 的类别"
"a given covariance cannot be pooled": "直接给定的协方差矩阵无法再合并"
"Remove `covariance:` or `of:`.": "请去掉 `covariance:` 或 `of:`。"
