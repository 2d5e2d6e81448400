# TP = 4, FP = 1, FN = 2 and TN = 3, so P = 4/5, R = 2/3 and F1 = 8/11.
- problem:
    ask:
      - evaluation:
          truth: [1, 1, 1, 1, 1, 1, 0, 0, 0, 0]
          predicted: [1, 1, 1, 1, 0, 0, 1, 0, 0, 0]
  wrong:
    tp: {all-correct: 7}
    fp: {missed-for-false-alarm: 2}
    fn: {false-alarm-for-missed: 1}
    accuracy: {error-rate: 3/10, positives-only: 2/5}
    precision: {recall-for-precision: 2/3}
    recall: {precision-for-recall: 4/5}
    f1: {arithmetic-mean: 11/15, no-factor-two: 4/11}
# Of six pairs, the positive wins four, ties one and loses one.
- problem:
    ask:
      - evaluation: {truth: [1, 1, 0, 0, 0], scores: [9, 5, 7, 5, 1]}
  wrong:
    auc: {axes-exchanged: 1/4, ties-as-wins: 5/6, ties-as-losses: 2/3}
