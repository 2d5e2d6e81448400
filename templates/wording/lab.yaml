title:
  en: 'Error rates and confusion matrices'
  zh: '错误率与混淆矩阵'
from-file:
  en: 'The data come from {{file}}. The features are {{features}}.'
  zh: '数据来自 {{file}}，特征为 {{features}}。'
feature:
  en: '{{symbol}} = {{name}}'
  zh: '{{symbol}}（{{name}}）'
column:
  en: '{{symbol}} = column {{number}}'
  zh: '{{symbol}}（第 {{number}} 列）'
many-from-file:
  en: 'The data come from {{file}}. There are {{count}} features, from {{first}} to {{last}}.'
  zh: '数据来自 {{file}}，共 {{count}} 个特征，从 {{first}}到 {{last}}。'
dropped:
  en: '{{count}} rows of {{file}} have a missing value and are left out.'
  zh: '{{file}} 中有 {{count}} 行含缺失值，已略去。'
dropped-one:
  en: '1 row of {{file}} has a missing value and is left out.'
  zh: '{{file}} 中有 1 行含缺失值，已略去。'
dropped-none:
  en: 'No row of {{file}} has a missing value.'
  zh: '{{file}} 中没有缺失值。'
test-file:
  en: 'The test points come from {{file}}.'
  zh: '测试集来自 {{file}}。'
split:
  en: 'The same share of each class is held out at random for testing (seed {{seed}}), and the rest is used for training.'
  zh: '从每一类中按相同比例随机留出测试集（随机种子为 {{seed}}），其余样本作为训练集。'
sampled:
  en: 'For each class, {{size}} training points and {{size}} test points are drawn from the Gaussian with these moments (seed {{seed}}). A method that needs only means and covariances uses the given ones; the others learn from the training points.'
  zh: '按上述均值与协方差的高斯分布，为每一类抽取 {{size}} 个训练样本和 {{size}} 个测试样本（随机种子为 {{seed}}）。只需均值与协方差的方法直接使用给定值，其余方法由训练样本学习。'
training-points:
  en: 'Training points'
  zh: '训练样本数'
test-points:
  en: 'Test points'
  zh: '测试样本数'
ask-knn:
  en: 'Classify the points by their $k$ nearest training points under {{metric}}, for {{k}}.'
  zh: '取 {{k}}，按{{metric}}用 $k$ 近邻法对各样本分类。'
ask-med:
  en: 'Classify the points by the nearest prototype.'
  zh: '按最近的原型对各样本分类。'
see-below:
  en: 'Its results on all the points are under “Error rates and confusion matrices”.'
  zh: '对全部样本的分类结果见“错误率与混淆矩阵”一节。'
counting:
  en: 'Each classifier labels every point. The error rate is the share of points assigned to a wrong class. A point for which more than one class can win is a tie, and counts as neither right nor wrong.'
  zh: '用各分类器判别每个样本。错误率是被错分的样本所占的比例。若不止一个类别可能胜出，则记为并列，既不算正确，也不算错误。'
own-neighbour:
  en: 'In kNN a training point is one of its own neighbours, so the training error is optimistic.'
  zh: '在 kNN 中，训练样本自身也是它的近邻之一，因此训练错误率偏于乐观。'
setting:
  en: ' ($k = {{k}}$)'
  zh: '（$k = {{k}}$）'
method:
  en: 'Results of {{method}}'
  zh: '{{method}} 的结果'
training-errors:
  en: 'Training error'
  zh: '训练错误率'
test-errors:
  en: 'Test error'
  zh: '测试错误率'
training-ties:
  en: 'Training ties'
  zh: '训练集并列数'
test-ties:
  en: 'Test ties'
  zh: '测试集并列数'
no-regions:
  en: 'No decision regions are drawn, because there are {{count}} features.'
  zh: '特征有 {{count}} 个，故不绘制决策区域。'
no-regions-table:
  en: 'No decision regions are drawn, because there are {{count}} features. A lab on two of the columns shows them.'
  zh: '特征有 {{count}} 个，故不绘制决策区域；只选其中两列即可绘出。'
left-out:
  en: 'The comparison leaves out {{method}}, because it does not tell all the classes apart.'
  zh: '{{method}}不能区分所有类别，故不参与比较。'
some-settings:
  en: 'Of a long range of $k$, details follow for the first value, the best and the last.'
  zh: '$k$ 的取值较多时，下面只详列第一个、最优的和最后一个取值。'
training-confusion:
  en: 'On the training points (a row is the true class, a column the decision):'
  zh: '训练集上的混淆矩阵（行为真实类别，列为判别结果）：'
test-confusion:
  en: 'On the test points:'
  zh: '测试集上的混淆矩阵：'
true-class:
  en: 'True class'
  zh: '真实类别'
tie:
  en: 'Tie'
  zh: '并列'
figure:
  en: 'The decision regions of {{method}}, traced on a grid, with the training points. An unshaded area is a tie.'
  zh: '{{method}} 的决策区域（按网格描绘）与训练样本。未着色处为并列。'
thinned:
  en: 'At most {{count}} points of each class are drawn.'
  zh: '每类至多画出 {{count}} 个样本。'
best-test:
  en: 'The most test points, {{right}} of {{total}}, are labelled correctly by {{methods}}'
  zh: '在 {{total}} 个测试样本中，{{methods}} 判对的最多，为 {{right}} 个'
only-test:
  en: 'In all, {{right}} of the {{total}} test points are labelled correctly by {{methods}}'
  zh: '在 {{total}} 个测试样本中，{{methods}} 判对 {{right}} 个'
best-training:
  en: 'The most training points, {{right}} of {{total}}, are labelled correctly by {{methods}}; without test points, this does not show which does best on new data'
  zh: '在 {{total}} 个训练样本中，{{methods}} 判对的最多，为 {{right}} 个；由于没有测试集，不能据此断定哪种方法在新数据上最好'
only-training:
  en: 'In all, {{right}} of the {{total}} training points are labelled correctly by {{methods}}'
  zh: '在 {{total}} 个训练样本中，{{methods}} 判对 {{right}} 个'
