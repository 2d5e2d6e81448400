not-asked: {en: (not asked), zh: （不作答）}
constant:
  en: 'Question {{question}} does not ask for {{step}}, which had the same answer in every trial draw. Give the step its own marks to ask for it.'
  zh: '第 {{question}} 题的 {{step}} 在各次试抽中答案都相同，故不设问。如需设问，请为该步写明分值 marks。'
