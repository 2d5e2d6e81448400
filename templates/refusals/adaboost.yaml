"there are {} points, and boosting has a limit of {}": "共有 {0} 个样本，而 AdaBoost 的上限为 {1} 个"
"Use a sample of them.": "请只取其中一部分样本。"
"all the points are the same, so no threshold lies between them": "所有样本都相同，无法在其间取阈值"
"one threshold separates the classes, so its error is 0 and its vote is infinite":
  "一个阈值即可分开两类，其误差率为 0，系数为无穷大"
"Add a point on the wrong side of it.": "请在该阈值的另一侧添加一个样本。"
"a round has no threshold with an error below 1/2, so boosting stops there":
  "某一轮中没有误差率小于 1/2 的阈值，算法无法继续"
"Use fewer rounds, or move a point.": "请减少轮数，或移动一个样本。"
"AdaBoost needs two classes": "AdaBoost 需要两个类别"
