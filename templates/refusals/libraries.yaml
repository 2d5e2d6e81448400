# The commonest messages of other libraries, which a refusal quotes. Any other stays in English.

# The operating system
"No such file or directory": "文件或文件夹不存在"
"Permission denied": "没有访问权限"
"Operation not permitted": "不允许此操作"
"Is a directory": "这是一个文件夹"
"Not a directory": "路径中有一级不是文件夹"
"Directory not empty": "文件夹不是空的"
"File exists": "文件已存在"
"File name too long": "文件名过长"
"File too large": "文件过大"
"No space left on device": "磁盘空间不足"
"Disk quota exceeded": "超出磁盘配额"
"Read-only file system": "文件系统是只读的"
"Invalid argument": "参数无效"

# PyYAML
"mapping values are not allowed here": "此处不能出现“键: 值”"
"mapping keys are not allowed here": "此处不能出现键"
"sequence entries are not allowed here": "此处不能出现列表项"
"could not find expected ':'": "缺少 ':'"
"found character {} that cannot start any token": "不能以字符 {0} 开头"
"found unexpected end of stream": "文件意外结束"
"found unexpected document separator": "出现了多余的文档分隔符"
"found unknown escape character {}": "无法识别转义字符 {0}"
"found undefined alias {}": "别名 {0} 没有定义"
"but found another document": "文件中有不止一个文档"
"second occurrence": "锚点重复出现"
"expected {}, but found {}": "此处应是 {0:list}，却出现了 {1}"
"expected {}, but got {}": "此处应是 {0:list}，却出现了 {1}"
"expected <block end>, but found {}": "缩进或结构有误，出现了多余的 {0}"
"expected <block end>, but found '<block mapping start>'": "此行的缩进与前面不一致"
"expected <block end>, but found '<block sequence start>'": "此列表项的缩进与前面不一致"
"expected the node content, but found {}": "此处缺少内容，却出现了 {0}"
"expected alphabetic or numeric character, but found {}": "此处应是字母或数字，却出现了 {0}"
"expected chomping or indentation indicators, but found {}": "'|' 或 '>' 之后不能紧跟 {0}"
"expected a comment or a line break, but found {}": "此处应是注释或换行，却出现了 {0}"

# json
"{}: line {} column {} (char {})": "{0:ours}（第 {1} 行第 {2} 列）"
"Expecting value": "缺少值"
"Expecting {} delimiter": "缺少分隔符 {0}"
"Expecting property name enclosed in double quotes": "缺少带双引号的键名"
"Unterminated string starting at": "字符串没有结束"
"Invalid control character at": "含有无效的控制字符"
"Extra data": "有多余的内容"

# csv
"unexpected end of data": "数据意外结束"
"{} expected after {}": "{1} 之后应是 {0}"
"field larger than field limit ({})": "单元格超过了 {0} 个字符的上限"

# math-core
"Expected closing token {}, but reached end of input": "缺少与之配对的 {0}"
"Unmatched closing token: {}": "{0} 没有与之配对的开头"
"Expected argument but reached end of input": "命令缺少参数"
"Duplicate subscript or superscript": "下标或上标重复"
"Expected {}, but found {}": "此处应是 {0}，却出现了 {1}"
"Expected column specification, found {}": "此处应是列格式，却出现了 {0}"
"Found {}, which may only appear in a table-like environment": "{0} 只能用在矩阵、aligned 等环境中"
"Found {}, which may only appear after {}": "{0} 只能跟在求和号、积分号等之后"
"There must be a parenthesis after {}, but not found": "{0} 之后须有括号"
"Not valid in text mode": "不能用在文本模式中"

# Jinja
"{} is undefined": "{0} 没有定义"
"Encountered unknown tag {}": "无法识别标签 {0}"
"unexpected {}": "出现了多余的 {0}"
