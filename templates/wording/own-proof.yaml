proof:
  en: 'Proof.'
  zh: '证明：'
goal:
  en: 'Show that'
  zh: '求证：'
justify:
  en: 'Justify each step.'
  zh: '请写出每一步的依据。'
answered:
  en: 'A student was set this task, whose result is left out here.'
  zh: '某同学解答了下题（题中的结果已略去）。'
granted:
  en: 'Throughout, {{clauses}}.'
  zh: '其中 {{clauses}}。'
used:
  en: 'In what follows, {{clauses}}.'
  zh: '以下各步中，{{clauses}}。'
proved:
  en: 'proved'
  zh: '已证'
tested:
  en: 'only tested'
  zh: '仅经检验'
unknown:
  en: 'not decided'
  zh: '未判定'
unread:
  en: 'not checked'
  zh: '未检查'
assumed:
  en: 'assumed'
  zh: '假定'
definition:
  en: 'definition'
  zh: '定义'
premise:
  en: 'starting point'
  zh: '出发点'
meaning:
  en: '“Proved” means that a program has certified the step symbolically, from the hypotheses and the definitions and assumed lines before it, wherever its expressions are defined. “Only tested” is weaker: the step passed the checks that were tried, which is no proof. No other step is vouched for, and nor are the sentences.'
  zh: '“已证”指程序已用符号方法验证：在所列假设及此前的定义和假定之下，只要各表达式有定义，该步即成立。“仅经检验”指该步通过了所做的检验，但这不是证明。其余各步及文字说明均未经验证。'
warn-tested:
  en: 'step {{step}} was only tested, not proved'
  zh: '第 {{step}} 步仅经检验，未获证明'
warn-unknown:
  en: 'step {{step}} was not decided, so check it yourself'
  zh: '第 {{step}} 步未能判定，请自行核对'
warn-unread:
  en: 'step {{step}} could not be read, so check it yourself'
  zh: '第 {{step}} 步无法识别，请自行核对'
warn-assumed:
  en: 'step {{step}} was taken as given, not checked'
  zh: '第 {{step}} 步被视为已知，未经检查'
warn-one-error:
  en: 'in question {{question}}, the same step is false on every paper'
  zh: '第 {{question}} 题在每份试卷中出错的都是同一步'
warn-aside:
  en: 'a formula outside the numbered steps is not proved ({{status}})'
  zh: '编号步骤之外有一个公式未获证明（{{status}}）'
is-scalar:
  en: '{{names}} is a real number'
  zh: '{{names}} 为实数'
are-scalar:
  en: '{{names}} are real numbers'
  zh: '{{names}} 均为实数'
is-positive:
  en: '{{names}} is positive'
  zh: '{{names}} 为正数'
are-positive:
  en: '{{names}} are positive'
  zh: '{{names}} 均为正数'
is-integer:
  en: '{{names}} is an integer'
  zh: '{{names}} 为整数'
are-integer:
  en: '{{names}} are integers'
  zh: '{{names}} 均为整数'
is-set:
  en: '{{names}} is a set'
  zh: '{{names}} 为集合'
are-set:
  en: '{{names}} are sets'
  zh: '{{names}} 均为集合'
is-vector:
  en: '{{names}} is a vector'
  zh: '{{names}} 为向量'
are-vector:
  en: '{{names}} are vectors'
  zh: '{{names}} 均为向量'
is-random-scalar:
  en: '{{names}} is a random variable'
  zh: '{{names}} 为随机变量'
are-random-scalar:
  en: '{{names}} are random variables'
  zh: '{{names}} 均为随机变量'
is-random-vector:
  en: '{{names}} is a random vector'
  zh: '{{names}} 为随机向量'
are-random-vector:
  en: '{{names}} are random vectors'
  zh: '{{names}} 均为随机向量'
is-matrix:
  en: '{{names}} is a matrix'
  zh: '{{names}} 为矩阵'
are-matrix:
  en: '{{names}} are matrices'
  zh: '{{names}} 均为矩阵'
is-symmetric:
  en: '{{names}} is a symmetric matrix'
  zh: '{{names}} 为对称矩阵'
are-symmetric:
  en: '{{names}} are symmetric matrices'
  zh: '{{names}} 均为对称矩阵'
is-spd:
  en: '{{names}} is symmetric and positive definite'
  zh: '{{names}} 为对称正定矩阵'
are-spd:
  en: '{{names}} are symmetric and positive definite'
  zh: '{{names}} 均为对称正定矩阵'
is-invertible:
  en: '{{names}} is an invertible matrix'
  zh: '{{names}} 为可逆矩阵'
are-invertible:
  en: '{{names}} are invertible matrices'
  zh: '{{names}} 均为可逆矩阵'
is-orthogonal:
  en: '{{names}} is an orthogonal matrix'
  zh: '{{names}} 为正交矩阵'
are-orthogonal:
  en: '{{names}} are orthogonal matrices'
  zh: '{{names}} 均为正交矩阵'
is-diagonal:
  en: '{{names}} is a diagonal matrix'
  zh: '{{names}} 为对角矩阵'
are-diagonal:
  en: '{{names}} are diagonal matrices'
  zh: '{{names}} 均为对角矩阵'
is-positive-diagonal:
  en: '{{names}} is diagonal with positive entries'
  zh: '{{names}} 为对角元为正的对角矩阵'
are-positive-diagonal:
  en: '{{names}} are diagonal with positive entries'
  zh: '{{names}} 均为对角元为正的对角矩阵'
