"needs points or their distances": "需要样本或样本间的距离"
"Add a line such as `points: (5,1) (4,4)`, or give the matrix as `distances`.":
  "请添加一行，如 `points: (5,1) (4,4)`，或用 `distances` 给出距离矩阵。"
"there are {} points, and the limit for these numbers is 2 to {}":
  "共有 {0} 个样本，而对这样的数值，样本数限于 2 至 {1} 个"
"Change the number of points.": "请调整样本数。"
"the distances are given already": "距离已经直接给出"
"the matrix is not symmetric: entry {} is {}, its mirror {}": "矩阵不对称：元素 {0} 为 {1}，其对称位置为 {2}"
"Make the two equal.": "请使两者相等。"
"entry {} cannot be the distance {}": "元素 {0} 处的距离不能为 {1}"
"Give distances, not similarities: 0 on the diagonal, and none negative.":
  "请给出距离而非相似度：对角元素为 0，其余元素非负。"
"hierarchical needs unlabelled points, and the others give none":
  "hierarchical 需要无标记样本，而本题的其余部分没有给出"
