title:
  en: 'Answers that fit another paper'
  zh: '与另一份试卷相符的作答'
meaning:
  en: 'These answers fit the key of another paper, and not that of the paper on record. First check which paper was sat: if the column variant is wrong, correct it and mark again. Otherwise give each of these questions a mark as a whole. Until then it is not in the total.'
  zh: '以下作答与另一份试卷的参考答案相符，与所登记的试卷不符。请先核对卷别：如 variant 列登记有误，更正后重新评分即可；否则请对这些题整题给分。给分之前，这些题不计入总分。'
own:
  en: 'Paper on record'
  zh: '登记的试卷'
other:
  en: 'Paper that fits'
  zh: '相符的试卷'
questions:
  en: 'Questions'
  zh: '题号'
