"the question has no data named {}": "本题没有名为 {0} 的数据"
"{} is no one value, so it cannot stand in a formula": "{0} 不是单个数值，不能放在公式中"
"Put it outside the dollar signs.": "请把它写在 $ 符号之外。"
