# The cross-check
"the cross-check of {} failed: sympy gives {}, but numpy gives {}.\n  Nothing was written. This is a fault in chalkproof: please report it with the file.":
  "{0} 未通过交叉核验：sympy 得到 {1}，而 numpy 得到 {2:ours}。\n  未写入任何文件。这是 chalkproof 自身的缺陷，请附上输入文件向我们反馈。"

# parts
"unknown kind": "无法识别此题型"
"It is an option: write `{}: {{}: …}`.":
  "这是一个选项，请写成 `{0:list}: {{1}: …}`。"
"two results would both be named {}": "有两个结果都会被命名为 {0}"
"Take the dots out of the class names.": "请去掉类别名称中的句点。"
"the covariance{} is singular (rank {} of {}), so it is not positive definite and {} cannot invert it":
  "{0:ours}协方差矩阵奇异（秩为 {1}，阶数为 {2}），因而不是正定的，{3} 无法对它求逆"
"The data must spread in all {} dimensions, which takes at least {} points. Add or move a point, drop a redundant feature, or give another `covariance:`.":
  "样本须在全部 {0} 个维度上散开，这至少需要 {1} 个样本。请增加或移动样本、去掉冗余的特征，或另行给出 `covariance:`。"
" of class {}": "{0} 类的"

# problem
"needs points": "需要样本"
"the option {} is missing": "缺少选项 {0}"
"Write it as `{}: {{}: {}}`.": "请写成 `{0}: {{1}: {2}}`。"
"needs at least {} classes, and there are {}": "至少需要 {0} 个类别，现有 {1} 个"
"List them under `classes:`, such as `A: (0,0) (1,2)`.":
  "请在 `classes:` 下列出，如 `A: (0,0) (1,2)`。"
"Add a line such as `points: (5,1) (4,4)`, or `points: 1 2 4 7` on a line.":
  "请添加一行，如 `points: (5,1) (4,4)`；一维的样本可写成 `points: 1 2 4 7`。"
"needs a query": "需要测试样本"
"Add a line such as `query: (4,3)`.": "请添加一行，如 `query: (4,3)`。"
"{} needs the points of class {}, not its mean": "{0} 需要 {1} 类的样本，只有均值是不够的"
"List the points, such as (0,0) (4,1).": "请列出样本，如 (0,0) (4,1)。"
"{} needs the covariance of {}": "{0} 需要 {1:ours}的协方差矩阵"
"{} has one point, so its scatter is singular (rank 0) and N-1 is 0":
  "{0:ours}只有一个样本，因此散布矩阵奇异（秩为 0），且 N-1 为 0"
"Give its `covariance:` or its points.": "请给出它的 `covariance:` 或样本。"
"Add points, or give `covariance:`.": "请增加样本，或给出 `covariance:`。"
"class {}": "{0} 类"
"the data": "数据"
"{} needs the covariance of the data": "{0} 需要数据的协方差矩阵"

# sizes
"Use fewer classes or features.": "请减少类别数或特征数。"
"there are {} {}, and the limit is {} with square roots, or with numbers or a common denominator of more than {} digits":
  "共有 {0} {1:ours}；含有平方根，或数字、公分母超过 {3} 位时，上限是 {2}"
"Round the numbers to decimals, or use fewer.": "请把这些数舍入为小数，或减少数量。"
"the common denominator is past the limit of {} digits": "公分母超过了 {0} 位的上限"
"Write the fractions as decimals.": "请把分数写成小数。"
"points × queries is {}, and the limit is {}": "样本数 × 测试样本数为 {0}，而上限是 {1}"
"Use at most {} queries in one file.": "每个文件中的测试样本请不要超过 {0} 个。"
"pairs of classes × dimension² is {}, and the limit is {}":
  "类别对数 × 维数² 为 {0}，而上限是 {1}"
