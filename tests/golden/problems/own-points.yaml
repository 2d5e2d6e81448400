title: {en: Two samples, zh: 两组样本}
text:
  en: Samples {{A}} and {{B}} come from two classes with one covariance, $C = {{C}}$.
  zh: 样本 {{A}} 和 {{B}} 分别来自两类，两类的协方差矩阵均为 $C = {{C}}$。
unknowns: [x1, x2]
given:
  A: (1,0) (2,3) (0,0)
  B: (5,5) (6,4) (7,9)
  C: [[2, 1], [1, 2]]
  K(u, v): (1 + dot(u, v))^2
  q: (3, 4)
steps:
  mu_1: mean(A)
  mu_2: {is: mean(B), ask: false}
  w: {is: inv(C) @ (mu_1 - mu_2), answer: direction}
  boundary: dot(w, (x1, x2) - (mu_1 + mu_2)/2) == 0
  d: [norm(q - m)^2 for m in (mu_1, mu_2)]
  nearest: least(d, ("A", "B"))
  k: K(A[1], B[1] - q)
  is_near: d[1] < 20
plot: [A, B, q, boundary]
