"likelihood needs single numbers, and these points have dimension {}":
  "likelihood 需要一维样本，而这些样本的维数是 {0}"
"For a normal in several dimensions, ask for `statistics` with `divisor: n`.":
  "对多维正态分布，请使用 `statistics` 并设 `divisor: n`。"
"the family {} cannot give the value {}, since it has {}": "分布族 {0} 要求 {2}，不可能取值 {1}"
"Correct the point, or choose another `family`.": "请改正该样本，或另选 `family`。"
"every point is {}, so the likelihood grows without bound": "所有样本都等于 {0}，似然函数没有上界"
"Add a point with another value.": "请添加取值不同的样本。"
"likelihood needs unlabelled points in one dimension": "likelihood 需要一维的无标签样本"
"Use `dimension: 1`.": "请使用 `dimension: 1`。"
