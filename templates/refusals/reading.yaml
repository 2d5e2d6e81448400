# arrays
"the comma in {} is inside a number": "{0} 中的逗号位于一个数的内部"
"Write points as (0,0) (4,1), a matrix as [[1,0],[0,1]], and decimals with a point: 0.5.":
  "点请写成 (0,0) (4,1)，矩阵请写成 [[1,0],[0,1]]，小数请用小数点，如 0.5。"
"in {} a comma may be a separator or a decimal mark":
  "{0} 中的逗号既可能是分隔符，也可能是小数点"
"there are {} points or entries, and the limit is {}": "共有 {0} 个点或元素，而上限是 {1}"
"Use fewer, or put the points in a CSV file under `data:`.":
  "请减少数量，或把样本存入 CSV 文件并用 `data:` 引用。"
"a {} is missing in {}": "{1} 中缺少 {0}"
"a number is missing beside a comma in {}": "{0} 中的逗号旁缺少一个数"
"brackets are nested past the limit of {}": "括号嵌套超过了 {0} 层的上限"
"a {} closes no bracket in {}": "{1} 中的 {0} 没有对应的左括号"
"only a vector can be transposed": "只有向量可以转置"
"Write the matrix out row by row.": "请把矩阵逐行写出。"
"there are no numbers here": "此处没有任何数"
"one point is expected here, not a list of points": "此处应是一个点，而不是一组点"
"Give them all the same length. {}": "请使它们的长度一致。{0:ours}"
"point or row {} has dimension {}, but the first has {}":
  "第 {0} 个点（或行）是 {1} 维的，第一个却是 {2} 维的"

# derivations
"there is no derivation {}": "没有名为 {0} 的推导"

# fields
"{} is out of range": "{0} 超出范围"
"Use a whole number from 1 to {}.": "请使用 1 到 {0} 的整数。"
"Flatten it.": "请减少嵌套层数。"
"text is expected here": "此处应是文本"
"Put the text in quotes.": "请给文本加上引号。"
"`name: value` entries are expected here": "此处应是 `名称: 值` 形式的条目"
"Compare with a starter file: chalkproof example lecture.":
  "可对照示例文件：chalkproof example lecture。"
"this key is repeated": "此键重复出现"
"Remove or rename one of the two.": "请删除其中一个，或给它改名。"
"Write `{}: {name: value}`, with names from: {}.":
  "请写成 `{0}: {名称: 值}`，可用的名称有：{1}。"
"{} takes no options.": "{0} 没有任何选项。"
"unknown key": "无法识别此键"
"Remove one of the two.": "请删除其中一个。"
"{} is not known": "无法识别 {0}"
"{} is more than the number of points, N = {}": "{0} 超过了样本数 N = {1}"
"there are {} values, and the limit is 1 to {}": "共有 {0} 个值，而个数须为 1 到 {1}"
"Write a range from low to high, such as 1..8.": "范围请从小到大书写，如 1..8。"
"Use a whole number from {} to {}.": "请使用 {0} 到 {1} 的整数。"
"the matrix is {}×{}, not square": "矩阵是 {0}×{1} 的，不是方阵"
"Write it row by row, such as [[2,1],[1,2]].": "请逐行书写，如 [[2,1],[1,2]]。"
"numbers are expected here": "此处应是数"

# metrics
"the {} metric does not take it": "{0} 度量不接受此项"
"Remove it, or write `metric: {}`.": "请去掉此项，或写 `metric: {0}`。"
"with p = {} the triangle inequality fails, so this is no metric":
  "p = {0} 时三角不等式不成立，因此不构成度量"
"Use p ≥ 1.": "请取 p ≥ 1。"
"p must be a fraction up to the limit of {}": "p 须是不超过 {0} 的有理数"
"For the limit of large p, write `metric: chebyshev`.":
  "若要取 p 趋于无穷的极限，请写 `metric: chebyshev`。"
"there are {} weights, but the dimension is {}": "权重有 {0} 个，而维数是 {1}"
"weight {} is negative, which breaks the non-negativity axiom":
  "第 {0} 个权重为负，违反非负性公理"
"weight {} is zero, which breaks the identity axiom: different points would be at distance 0":
  "第 {0} 个权重为零，违反同一性公理：不同的点之间距离会是 0"
"Give one weight for each feature.": "请为每个特征给出一个权重。"
"Make every weight positive.": "请使每个权重都为正。"
"Make every weight positive, or drop the feature.": "请使每个权重都为正，或去掉该特征。"
"the covariance is given too": "同时还给出了协方差矩阵"
"the matrix is {}×{}, but the dimension is {}": "矩阵是 {0}×{1} 的，而维数是 {2}"
"the matrix is singular (rank {} of {}), which breaks the identity axiom":
  "矩阵奇异（秩为 {0}，阶数为 {1}），违反同一性公理"
"Give a {}×{} matrix.": "请给出 {0}×{1} 的矩阵。"
"Give a positive definite matrix.": "请给出正定矩阵。"

# numbers
"{} can be read in two ways": "{0} 有两种读法"
"Add parentheses: (1/2)sqrt(3) or 1/(2sqrt(3)).":
  "请加上括号，如 (1/2)sqrt(3) 或 1/(2sqrt(3))。"
"{} is not a number": "{0} 不是数"
"Write numbers such as 3, -0.5, 3/4, 1e3 or sqrt(2).":
  "数可以写成 3、-0.5、3/4、1e3 或 sqrt(2) 等形式。"
"{} divides by zero": "{0} 中出现了除以零"
"{} is past the limit of {}": "{0} 超出上限（{1:ours}）"
"Round the number, or use another unit.": "请对该数作舍入，或换一个单位。"
"{} digits and exponents up to {}": "最多 {0} 位数字，指数不超过 {1}"
"the square root of {} is not real": "{0} 的平方根不是实数"
"a root inside a root is not supported": "不支持嵌套的根号"
"Give the value as a decimal.": "请把该值写成小数。"
"the exponent {} is not a multiple of 1/2 up to {}":
  "指数 {0} 不符合要求：须是 1/2 的整数倍，且不超过 {1}"
"there are more than {} independent square roots": "相互独立的平方根超过了 {0} 个"
"Give some of them as decimals.": "请把其中一部分写成小数。"

# problems
"Keep one of the two.": "两者请只保留一个。"
"Give one of the two.": "两者请给出且只给出一个。"
"this is an exam file, not a problem file": "这是试卷文件，不是题目文件"
"Set it with `chalkproof exam`, and give `mark` the folder that this writes.":
  "请用 `chalkproof exam` 出卷，再把生成的文件夹交给 `mark`。"
"nothing is asked": "没有说明要求解什么"
"Add a line such as `ask: [med]`.": "请添加一行，如 `ask: [med]`。"
"there are {} entries, and the limit is 1 to {}": "共有 {0} 项，而项数须为 1 到 {1}"
"List the methods, such as `ask: [med, micd]`.":
  "请列出所用的方法，如 `ask: [med, micd]`。"
"the matrix has a negative eigenvalue, so it is not positive definite":
  "矩阵有负特征值，因此不是正定的"
"the matrix is not symmetric: entry ({},{}) is {}":
  "矩阵不对称：元素 ({0},{1}) 是 {2}"
"Check the entries. {}": "请检查各元素。{0:ours}"
"{}, but ({},{}) is {}": "{0:ours}，而 ({1},{2}) 是 {3}"
"No variance is negative, and no covariance exceeds the product of two deviations.":
  "方差不能为负，协方差也不能超过两个标准差之积。"
"A covariance matrix equals its transpose; correct one of the two.":
  "协方差矩阵应等于其转置，请更正这两个元素之一。"
"there are {} {}, and the limit is {}": "共有 {0} {1:ours}，而上限是 {2}"
"`data` gives the classes already": "`data` 已经给出了各个类别"
"the dimension is {}, but {} has dimension {}": "维数是 {0}，而 {1} 的维数是 {2}"
"Give every point the same number of coordinates.": "请使所有点的坐标个数相同。"
"these lines may be one point each, or one long list of numbers":
  "这几行既可能是每行一个点，也可能是一长串数"
"Put each point in parentheses, or one-dimensional points on a single line.":
  "请给每个点加上圆括号；一维的点请写在同一行。"
"a class has no printable name": "有一个类别没有可显示的名称"
"Name it.": "请为它命名。"
"this key is indented as if it were a class": "按此处的缩进，这个键会被当作一个类别"
"Check its indentation; if it is a class, give it another name.":
  "请检查缩进；如果它确实是类别，请换一个名称。"
"a class needs either points or a mean": "每个类别须给出样本或均值，二者取其一"
"a prior is a probability above 0": "先验概率须大于 0 且不超过 1"
"Write it like 0.3 or 1/3.": "请写成 0.3 或 1/3 这样的形式。"
"the dimension is {}, but class {} has dimension {}":
  "维数是 {0}，而 {1} 类的维数是 {2}"
"covariance of {}: {}": "{0:ours}的协方差矩阵: {1:ours}"
"points": "个样本"
"dimensions": "维"
"classes": "个类别"
"queries": "个测试样本"

# yaml_text
"Use fewer.": "请减少数量。"
"nesting is past the limit of {}": "嵌套超过了 {0} 层的上限"
"the file is empty": "文件是空的"
"the text is past the limit of {} characters": "文本超过了 {0} 个字符的上限"
"Split it into smaller problems.": "请拆分成几个较小的题目。"
"Start from an example: chalkproof example lecture.":
  "可以从示例入手：chalkproof example lecture。"
"Indent with spaces or with tabs, not both.": "缩进请统一使用空格或制表符，不要混用。"
"Check the indentation and brackets, write options as `- knn: {k: 3}`, and put a name that holds ':' or '#', or starts with a symbol, in quotes.":
  "请检查缩进和括号；选项请写成 `- knn: {k: 3}`；名称若含有 ':' 或 '#'，或以符号开头，请加上引号。"
"Save it as plain UTF-8 text, or name its encoding with --encoding.":
  "请另存为 UTF-8 纯文本，或用 --encoding 指明编码。"
"this is not valid YAML: {}": "不是有效的 YAML：{0:ours}"
"the file holds control characters": "文件中含有控制字符"
"this is a Markdown fence": "这是 Markdown 的代码块标记"
"Remove both ``` lines.": "请删除两行 ```。"
"with aliases written out, the limit is {} values": "别名展开后，值的个数不能超过 {0}"

# version
"the file has format {}, from a newer chalkproof; this one reads {}":
  "此文件的格式版本为 {0}，来自较新的 chalkproof；当前版本只能读取格式 {1}"
"Upgrade chalkproof.": "请升级 chalkproof。"
