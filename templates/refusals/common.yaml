# Each English cause or remedy, with {} for each slot, and its Chinese.
# {0} is the first slot as it was. {0:ours} is a slot that holds our own words: it is looked up too.
# {0:list} is a slot that holds our own names, joined by "and" or "or".
"{}: {}": "{0}: {1:ours}"

# Suggestions
"Did you mean {}?": "是不是想写 {0}？"
"Did you mean {} or {}?": "是不是想写 {0} 或 {1}？"
"Did you mean {} or {} or {}?": "是不是想写 {0}、{1} 或 {2}？"
"Use one of: {}.": "请从以下各项中选择：{0}。"
