# The command line
"See chalkproof {} --help.": "用法见 chalkproof {0} --help。"

# example
"the file exists": "文件已存在"
"Choose another name.": "请换一个文件名。"
"there is no example {}": "没有名为 {0} 的示例"

# check
"there are no notes to check": "没有指定要检查的讲义"
"Name one or more .md or .tex files.": "请指定一个或多个 .md 或 .tex 文件。"
"a path is wanted, but this looks like the text of notes": "此处需要文件路径，传入的却像是讲义正文"
"Save the notes as a .md or .tex file, and give its path.":
  "请把讲义存为 .md 或 .tex 文件，再给出其路径。"
"Name files that end in one of: {}.": "文件名须以下列扩展名之一结尾：{0}。"
"this is neither Markdown nor LaTeX": "此文件既不是 Markdown 也不是 LaTeX"
"the assumption {} cannot be read at {}": "假设 {0} 在 {1} 处无法读取"
"Write a declaration, such as 'x, \\mu_*: vector', or a relation, such as 'W = \\Phi^T'.":
  "请写一条声明（如 'x, \\mu_*: vector'）或一个关系式（如 'W = \\Phi^T'）。"
"the assumption {} names the unknown kind {}": "假设 {0} 中的类型 {1} 无法识别"
"Use one of: scalar, positive, integer, set, vector, random vector, matrix, matrix m x n, symmetric, spd, invertible, orthogonal, diagonal, positive diagonal.":
  "可用的类型有：scalar, positive, integer, set, vector, random vector, matrix, matrix m x n, symmetric, spd, invertible, orthogonal, diagonal, positive diagonal。"
"the assumption {} has shapes that do not fit: {}": "假设 {0} 中维数不符：{1}"
"Correct the relation, or declare its symbols in an earlier assume line.":
  "请更正该关系式，或先用一行 assume 声明其中的符号。"

# derive
"{} is not among these derivations": "这些推导中没有 {0}"
"Give a vector as a list of numbers, and a matrix as a list of rows.":
  "向量请写成数的列表，矩阵请写成各行的列表。"
"{} is not in the expression, which has {}": "表达式中没有 {0}，只有 {1}"
"these values divide by zero": "代入这些值会导致除以零"
"{} holds a {}, which is not a number": "{0} 含有 {1} 类型的值，不是数"
"{} needs a whole number from 1 to {} as its value": "{0} 须取 1 到 {1} 的整数"
"{} needs a list of length {} = {}": "{0} 须是长度为 {1} = {2} 的列表"
"{} must be one number, not a list": "{0} 须是一个数，不能是列表"
"{} must be {}×{}, not {}×{}": "{0} 须是 {1}×{2} 的，而不是 {3}×{4} 的"

# report
"Give the output another name.": "请给输出文件换一个名字。"
"the extension names no output format": "此扩展名不对应任何输出格式"
"End the name in one of: {}.": "文件名须以下列扩展名之一结尾：{0}。"
"this is an input file": "这是一个输入文件"
