unknowns: {x: real, theta: positive}
given:
  a: {draw: 1..3}
  f: x^3 - 3a x
  data: 2 3 7
  p: {draw: probabilities, size: 3}
steps:
  slope: diff(f, x)
  turning: roots(slope == 0, x)
  area: integrate(f^2, x, 0, 1)
  L: sum(ln(θ) - θ * data)
  theta_hat: solve(diff(L, theta) == 0, theta)
  H: entropy(p)
  s: softmax((1, a))
  y: if(a > 1, sigmoid(a), relu(-a))
  E: normal_cdf(a / 2)
  m: integrate(x^2 * normal_pdf(x, a, 4), x, -inf, inf)
plot: {of: f, from: -3, to: 3}
