proved-none:
  en: 'This holds in every dimension.'
  zh: '在任意维数下都成立。'
proved-implies:
  en: 'This follows from what comes before it.'
  zh: '可由前面的式子推出。'
proved-iff:
  en: 'This is equivalent to the equation before it.'
  zh: '与前面的式子等价。'
rounded:
  en: 'This is right to the digits shown.'
  zh: '在所示位数内正确。'
divided-by-n:
  en: 'This is right if the covariance divides by $N$.'
  zh: '若协方差除以 $N$，则正确。'
definition:
  en: 'This is a definition.'
  zh: '这是定义。'
redefinition:
  en: 'This gives a symbol a new meaning, which is not shown to equal the old one.'
  zh: '此式重新定义了符号；未能证明它与原定义相同。'
update:
  en: 'This is read as an assignment.'
  zh: '此式按赋值理解。'
given:
  en: 'This is marked as given.'
  zh: '此式已标为已知。'
condition:
  en: 'The text states this as a condition.'
  zh: '正文将此式作为条件给出。'
refuted-none:
  en: 'This is false.'
  zh: '此式不成立。'
refuted-implies:
  en: 'This does not follow from what comes before it.'
  zh: '此式不能由前面的式子推出。'
refuted-iff:
  en: 'The two sides of the arrow are not equivalent.'
  zh: '箭头两边不等价。'
misfit-product:
  en: 'A {{first}} factor cannot be multiplied by a {{second}} one.'
  zh: '{{first}} 的因子不能与 {{second}} 的因子相乘。'
misfit-sum:
  en: 'The terms have different shapes, {{first}} and {{second}}.'
  zh: '各项的形状不同：{{first}} 与 {{second}}。'
misfit-sides:
  en: 'The left side is {{first}}, but the right side is {{second}}.'
  zh: '左边是 {{first}}，右边却是 {{second}}。'
misfit-grid:
  en: 'The rows of a matrix differ in length: {{first}} and {{second}}.'
  zh: '矩阵各行的长度不同：{{first}} 与 {{second}}。'
misfit-operand:
  en: 'An operation is applied to something {{first}}, a shape that it does not take.'
  zh: '运算不适用于形状为 {{first}} 的对象。'
after-misfit:
  en: 'Its left side is ill-formed, as reported above.'
  zh: '左边的形状有误，见上一条。'
unread:
  en: 'The reader stopped at {{text}}.'
  zh: '无法识别 {{text}}。'
beyond:
  en: 'The prover has no rules for {{part}}.'
  zh: '证明器不处理 {{part}}。'
arrow:
  en: 'The arrow does not join two plain relations that could be read.'
  zh: '箭头两边不是可以识别的简单关系式。'
unsure:
  en: 'The shapes do not fit under the kinds guessed for its symbols. Declare them.'
  zh: '按推测的符号类型，形状不匹配；请声明这些符号。'
expanded-misfit:
  en: 'The shapes do not fit once a function is written out. It may be meant entry by entry, or in another sense.'
  zh: '把函数展开后形状不匹配；此处可能是逐元素运算，或函数另有所指。'
undecided:
  en: 'Rewriting found no proof, and no instance tried is a certain counterexample.'
  zh: '化简未能证明，所试的实例中也没有确凿的反例。'
budget:
  en: 'The proof ran out of steps, and no instance tried is a counterexample.'
  zh: '证明超出步数上限，所试的实例中也没有反例。'
unsupported:
  en: 'The prover has no rules for a part of this, and no instance tried is a counterexample.'
  zh: '证明器不处理其中某一部分，所试的实例中也没有反例。'
contradictory:
  en: 'The assumptions contradict each other, so they prove nothing.'
  zh: '假设互相矛盾，不能据此证明任何结论。'
no-instance:
  en: 'No values were found that meet the assumptions and define both sides, so they may be impossible.'
  zh: '找不到既满足假设又使两边有定义的取值，假设可能无法成立。'
missing:
  en: 'The step needs a condition that is not stated.'
  zh: '这一步需要一个未给出的条件。'
guess:
  en: 'This fails for the kinds guessed, but holds for others.'
  zh: '按推测的符号类型不成立，但换一种类型则成立。'
prose:
  en: 'This is no identity. It may be a condition, or rest on something said in words.'
  zh: '这不是恒等式；它可能是条件，或依赖于正文中的文字说明。'
loose:
  en: 'It fails as read, but the reading or a symbol''s meaning is too uncertain to call it wrong.'
  zh: '按当前的理解不成立，但该理解或某个符号的含义不够确定，不能判为错误。'
dependent:
  en: '{{first}} may vary with {{second}}, which the prover would not take into account.'
  zh: '{{first}} 可能随 {{second}} 变化，而证明器无法考虑这一点。'
kin:
  en: 'It fails if {{first}} and {{second}} are unrelated, but one may be a part of the other.'
  zh: '若 {{first}} 与 {{second}} 互不相关则不成立，但其中一个可能是另一个的分量或行列。'
other-indices:
  en: 'It fails if {{part}} holds only for the indices written, but it may be meant for others too.'
  zh: '若 {{part}} 只对所写的下标成立，则此式不成立；但该假设可能也适用于其他下标。'
worded:
  en: 'It fails in general, but the text says “{{text}}”, and the step may rest on that.'
  zh: '一般情形下不成立，但正文提到“{{text}}”，这一步可能依赖于它。'
disowned:
  en: 'This fails, and the text seems to present it as wrong or as a question.'
  zh: '此式不成立，而正文似乎正是把它作为错误写法或问题给出的。'
other-base:
  en: 'This is right if the logarithm is {{base}}. Write the base to have it proved.'
  zh: '若对数为 {{base}}，则正确；写明底数即可证明。'
only-scalars:
  en: 'This was proved only by guessing that a transposed symbol, or one under a trace or determinant, is a scalar. Check the shapes, or declare the symbols.'
  zh: '只有把被转置、求迹或求行列式的符号当作标量才能证明；请检查形状，或声明这些符号。'
only-square:
  en: 'This is proved only if {{matrix}} is square, which is a guess.'
  zh: '只有当 {{matrix}} 是方阵时才能证明，而这只是推测。'
one-solution:
  en: 'This is one solution, but not the only one.'
  zh: '这是一个解，但不是唯一的解。'
outdated:
  en: 'The verdict would rest on an earlier definition or value, which may no longer be meant.'
  zh: '结论取决于前文的定义或取值，而此处可能已不再沿用。'
model:
  en: 'The verdict would rest on {{part}}, which may be a model or a sample value rather than a definition.'
  zh: '结论取决于 {{part}}，而它可能只是模型假设或示例取值，并非定义。'
identity:
  en: 'The verdict would rest on $I$ being the identity, but the text may mean something else by it.'
  zh: '结论取决于 $I$ 是单位矩阵，而正文中它可能另有所指。'
described:
  en: 'The shapes fit only if {{first}} is not what the text says it is.'
  zh: '只有当 {{first}} 与正文的说明不符时，形状才匹配。'
kinds:
  en: 'The verdict depends on what kind of thing a symbol is, and the text leaves that open. Declare it.'
  zh: '结论取决于符号的类型，而正文未予明确；请声明该符号。'
arithmetic:
  en: 'The arithmetic is exactly right.'
  zh: '计算结果精确无误。'
