# 期末 A、B 卷：chalkproof exam final-zh.yaml --variants A,B --seed 1 -o final
lang: zh
school: 某某大学
term: 2026—2027 学年第一学期
course: 模式识别
title: 期末考试试卷
time: 120
rules: 闭卷
questions:
  - section: 单项选择题
  - text: 下列分类器中，不考虑各类样本分散程度的是
    options: [最小欧氏距离分类器, 最小类内距离分类器, 最大后验概率分类器, 最小风险分类器]
    answer: A
    marks: 4
  - text: 两类样本均服从正态分布且协方差矩阵相等时，最小错误率贝叶斯决策的决策面是
    options: [超平面, 超球面, 超椭球面, 超双曲面]
    answer: 超平面
    marks: 4

  - section: 判断题
  - text: 只要学习率足够小，感知机算法在任何训练集上都收敛。
    answer: 错
    explanation: 当且仅当样本线性可分时收敛。
    marks: 4
  - text: 白化变换之后，样本的协方差矩阵是单位矩阵。
    answer: 对
    marks: 4

  - section: 填空题
  - text: 第一主成分是协方差矩阵的最大______所对应的______。
    answer: [特征值 | 本征值, 特征向量 | 本征向量]
    marks: 8

  - section: 简答题
  - marks: 12
    pool:                   # A、B 卷各得一题
      - text: 简述 $k$ 的取值对 $k$ 近邻分类器的影响，以及如何选择 $k$。
        points:
          - $k$ 较小时易受噪声影响，决策面不规则，容易过拟合。（4 分）
          - $k$ 较大时决策面平滑，但偏向样本多的类别。（4 分）
          - 应在未参与训练的数据上选择 $k$，如采用交叉验证。（4 分）
      - text: 简述主成分分析与 Fisher 线性判别的区别。
        points:
          - 主成分分析不使用类别标签，Fisher 线性判别使用。（4 分）
          - 前者使投影后的方差最大。（4 分）
          - 后者使投影后类间散布与类内散布之比最大。（4 分）

  - section: 计算题
  - ask: bayes
    marks: 20
  - ask: fisher
    text: 两台机床加工同一种零件，测得其长度和宽度的偏差：第一台为 {{C1}}，第二台为 {{C2}}。
    parts: {mean: 4, within: 8, w: 8, decision: 4}
  - ask: perceptron
    updates: 3
    parts: {trace: 12, weights: 4, decision: 4}
