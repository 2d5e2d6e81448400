evidence-tested:
  en: 'This is not proved, but both sides agree in all {{count}} numerical examples that were tried.'
  zh: '此式未经证明，但在所试的 {{count}} 个数值例子中两边都相等。'
evidence-solves:
  en: 'This is not proved, but it satisfies the equation before it in all {{count}} numerical examples that were tried. There may be other solutions.'
  zh: '此式未经证明，但在所试的 {{count}} 个数值例子中都满足前面的方程；方程可能还有其他解。'
evidence-suspect:
  en: 'The two sides differ in a numerical example, and after one small edit they agree in all that were tried.'
  zh: '在一个数值例子中两边不相等；作一处小改动后，在所试的例子中两边都相等。'
evidence-no-solution:
  en: 'This does not satisfy the equation before it, and after one small edit it does in all the numerical examples that were tried.'
  zh: '此式不满足前面的方程；作一处小改动后，在所试的数值例子中都满足。'
