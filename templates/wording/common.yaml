and:
  en: ' and '
  zh: ' 和 '
or:
  en: ' or '
  zh: ' 或 '
while:
  en: ', and '
  zh: '，'
comma:
  en: ', '
  zh: '、'
pause:
  en: ', '
  zh: '，'
semicolon:
  en: '; '
  zh: '；'
stop:
  en: '.'
  zh: '。'
space:
  en: ' '
  zh: ''
class:
  en: 'class {{name}}'
  zh: '{{name}} 类'
class-header:
  en: 'Class'
  zh: '类别'
data:
  en: 'the data'
  zh: '全部样本'
point:
  en: 'Point'
  zh: '样本'
sum:
  en: 'Sum'
  zh: '合计'
query:
  en: 'query'
  zh: '测试样本'
boundary:
  en: 'boundary'
  zh: '决策边界'
tie:
  en: 'a tie between {{names}}'
  zh: '{{names}} 并列'
assigned:
  en: '{{query}} is assigned to {{names}}'
  zh: '{{query}} 判为 {{names}}'
undecided:
  en: '{{query}} is a tie between {{names}}'
  zh: '{{query}} 无法判定（{{names}} 并列）'
under:
  en: 'Under {{method}}, {{clause}}'
  zh: '按 {{method}}，{{clause}}'
reject:
  en: 'reject'
  zh: '拒识'
class-title:
  en: 'Class {{name}}'
  zh: '{{name}} 类'
other-queries:
  en: 'The working is shown for the first {{count}} queries. The others go the same way, and the conclusion includes them.'
  zh: '以上是前 {{count}} 个测试样本的计算过程，其余同理，结果见下面的结论。'
the-query:
  en: 'the query'
  zh: '测试样本'
each-query:
  en: 'each query'
  zh: '各测试样本'
wrote:
  en: 'Wrote {{file}}'
  zh: '已写入 {{file}}'
drawing:
  en: 'Drawing'
  zh: '正在出题'
writing:
  en: 'Writing'
  zh: '正在写入'
unused-wording:
  en: '{{file}}: {{names}} was not used, since chalkproof has no such entry with those slots.'
  zh: '{{file}}：未采用 {{names}}，因为 chalkproof 中没有带这些占位符的同名条目。'
