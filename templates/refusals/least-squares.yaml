"there are {} values for {} points": "样本有 {1} 个，却给了 {0} 个值"
"Give one for each point, in the order of the file.": "请按文件中的顺序，为每个样本给出一个值。"
"a margin is not positive": "有的余量不是正数"
"Make them all positive: the second class’s points are negated instead.": "余量应全为正数；乘以 −1 的是第二类样本。"
"classes have margins, not targets": "对类别应给出余量（margins），而非目标值（targets）"
"Give `targets` with `points:`, or `margins` with two `classes:`.":
  "`targets` 请与 `points:` 同用，`margins` 请与含两个类别的 `classes:` 同用。"
"there are no {} variants of this size": "{0} 没有这种规模的变式"
"Use two classes at most, up to 3 dimensions, and more points than that, up to 8.":
  "类别至多两个，维数至多为 3，样本数应大于维数且不超过 8。"
"{} needs points, or two classes of them": "{0} 需要一组样本，或两类样本"
"the ridge {} is negative": "正则化系数 {0} 是负数"
"the normal equations are singular (rank {} of {})": "正规方程的系数矩阵奇异（秩为 {0}，阶数为 {1}）"
"Add points in other directions, drop a feature, or add a `ridge`.": "请添加其他方向上的样本、去掉一个特征，或加上 `ridge`。"
