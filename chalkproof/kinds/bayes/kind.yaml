starter: |
  # Bayes decisions of minimum error and of minimum risk
  ask:
    - bayes:
        priors: [0.8, 0.2]
        likelihoods: [0.3, 0.6]
        loss: [[0, 6], [1, 0]]  # row = action, column = true class

words:
  title:
    en: 'Bayes decision'
    zh: '贝叶斯决策'
  observed:
    en: 'A value $x$ is observed.'
    zh: '现观测到样本 $x$。'
  class:
    en: '{{name}} ({{symbol}}) has prior {{prior}} and likelihood {{likelihood}}.'
    zh: '{{name}}（{{symbol}}）的先验概率为 {{prior}}，类条件概率密度为 {{likelihood}}。'
  ask:
    en: 'Find the evidence $p(x)$, the posteriors and the minimum-error decision.'
    zh: '求证据因子 $p(x)$、各类的后验概率和最小错误率决策。'
  ask-risk:
    en: 'Then, with the loss matrix {{loss}}, find the conditional risk of each action and the minimum-risk decision.'
    zh: '再设损失矩阵为 {{loss}}，求各决策的条件风险和最小风险决策。'
  rows:
    en: 'In the loss matrix a row is an action and a column is the true class: $\lambda_{ij}$ is the loss for action $\alpha_{i}$ (deciding $\omega_{i}$) when the true class is $\omega_{j}$.'
    zh: '损失矩阵的行对应决策，列对应真实类别：$\lambda_{ij}$ 是真实类别为 $\omega_{j}$ 时采取决策 $\alpha_{i}$（判为 $\omega_{i}$）的损失。'
  last-row:
    en: 'The extra, last row is the action “reject”: choosing no class.'
    zh: '多出的最后一行对应拒识，即不判为任何一类。'
  evidence:
    en: 'The evidence adds up the likelihoods, each weighted by its prior:'
    zh: '由全概率公式，证据因子是各类条件概率密度按先验概率的加权和：'
  posteriors:
    en: 'By Bayes’ rule, each posterior is that class’s share of the evidence:'
    zh: '由贝叶斯公式，后验概率是该类在证据因子中所占的比例：'
  largest:
    en: 'A decision is wrong with probability one minus its posterior, so the largest posterior is best. {{verdict}}.'
    zh: '判为某类的错误率等于 1 减去该类的后验概率，所以应取后验概率最大者。{{verdict}}。'
  risks:
    en: 'The conditional risk of an action is its expected loss: its row of the loss matrix, weighted by the posteriors.'
    zh: '一个决策的条件风险是它的期望损失，即损失矩阵中对应的一行按后验概率加权求和：'
  smallest:
    en: 'The smallest risk is best. {{verdict}}.'
    zh: '应取条件风险最小者。{{verdict}}。'
  error-choice:
    en: 'Minimum-error decision: {{names}}'
    zh: '最小错误率决策：{{names}}'
  error-tie:
    en: 'Minimum-error decision: a tie between {{names}}, which are equally probable'
    zh: '最小错误率决策：{{names}} 并列，后验概率相等'
  risk-choice:
    en: 'Minimum-risk decision: {{names}}'
    zh: '最小风险决策：{{names}}'
  risk-tie:
    en: 'Minimum-risk decision: a tie between {{names}}, which have equal risk'
    zh: '最小风险决策：{{names}} 并列，条件风险相等'
  figure:
    en: 'The posterior of each class. The highest bar gives the least error.'
    zh: '各类的后验概率；最高者错误率最小。'
  figures:
    en: 'The posterior of each class, where the highest is best, and the risk of each action, where the lowest is best.'
    zh: '各类的后验概率（取最高者）与各决策的条件风险（取最低者）。'
  axis-posterior:
    en: 'Posterior'
    zh: '后验概率'
  axis-risk:
    en: 'Risk'
    zh: '条件风险'
  asked-evidence:
    en: 'Evidence'
    zh: '证据因子'
  asked-posterior:
    en: 'Posterior of {{name}}'
    zh: '{{name}} 的后验概率'
  asked-decision:
    en: 'Minimum-error decision'
    zh: '最小错误率决策'
  asked-risk:
    en: 'Risk of the action “{{name}}”'
    zh: '决策“{{name}}”的条件风险'
  asked-action:
    en: 'Minimum-risk decision'
    zh: '最小风险决策'
  mistake-unweighted-evidence:
    en: 'Added the likelihoods without their priors'
    zh: '求证据因子时没有乘先验概率'
  mistake-no-priors:
    en: 'Ignored the priors'
    zh: '忽略了先验概率'
  mistake-undivided:
    en: 'Did not divide by the evidence'
    zh: '没有除以证据因子'
  mistake-transposed-loss:
    en: 'Read the loss matrix by columns'
    zh: '把损失矩阵的行与列弄反了'
  mistake-priors-for-posteriors:
    en: 'Weighted the losses by the priors'
    zh: '用先验概率而不是后验概率给损失加权'
