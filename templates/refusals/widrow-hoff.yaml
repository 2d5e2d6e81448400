"the weights pass the limit of {} digits, or of 1e100 in size": "权值的位数超过上限 {0}，或绝对值超过 1e100"
"Use fewer steps, a smaller rate, or shorter numbers.": "请减少步数、减小学习率，或使用位数较少的数。"
"variants have at most {} steps": "变式至多迭代 {0} 步"
"Ask for fewer steps.": "请减少步数。"
