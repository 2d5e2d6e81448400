"""A verdict that another plausible reading would change is not given."""

import pytest

import chalkproof

SIGMOID = r"Define $$g(a) = \frac{1}{1 + e^{-a}}$$" + "\n\n"
MODEL = r"The targets are $$t = A w + e$$ The loss is $$J(w) = \|t - A w\|^2$$ and "
HALF = r"Let $\Sigma$ be a covariance. If $\Sigma = I$, the features are white. "
FORM = r"$$\mathbf{x}^T \Sigma \mathbf{x} = \mathbf{x}^T \mathbf{x}$$"
FISHER = r"$$\mathbf{v}^T I \mathbf{v} = \mathbf{v}^T \mathbf{v}$$"

TRUE = [
    r"$$\tilde{W} \approx \begin{bmatrix} 1 & 2 \\ 3 & 4 \\ 5 & 6 \end{bmatrix}$$",
    r"$$W \mathbf{a} + b = \begin{bmatrix} 1 & 2 \end{bmatrix} \begin{bmatrix} 1 \\ 2 "
    r"\end{bmatrix} + 1$$",
    r"Solve $$x + y = 3$$ $$x - y = 1$$",
    r"The two constraints give $$a + 2 b = 1$$ $$a - 2 b = 1$$",
    r"The curves are $$y = x^2 - 3$$ $$y = 2 x + 5$$",
    r"我们有 $$\begin{aligned} 2 u - 3 v &= 1 \\ 3 u - 5 v &= -1 \end{aligned}$$",
    r"The limit is $$e^{-1} = \frac{1}{e}$$",
    r"$$\Big< \mathbf{a}, \mathbf{b} \Big> = \mathbf{a}^T \mathbf{b}$$",
    r"$$\sum_i \sum_j z_i K_{ij} z_j = \sum_i \sum_j z_i \psi(x_i)^T \psi(x_j) z_j$$",
    r"$$\sum_n (h(x, \mathbf{w}) - t_n)^2 = \sum_n (t_n - h(x, \mathbf{w}))^2$$",
    r"$$\delta^l = \begin{bmatrix} 1 \\ 2 \\ 3 \end{bmatrix}$$",
    r"$$q - r = [x_1 - x_0, y_1 - y_0]$$",
    r"For a random vector $X$, $$X \sim N(m, S) \Rightarrow E[X] = m$$",
    MODEL + r"$$\nabla_w J(w) = 2 A^T (A w - t)$$",
    r"设 $$y = w x + b$$ 损失对 $w$ 的导数为 "
    r"$$\frac{\partial}{\partial w} (w x + b - y)^2 = 2 x (w x + b - y)$$",
    r"We have $$y = X w + \epsilon$$ Then "
    r"$$\nabla_w (w^T X^T X w - 2 w^T X^T y) = 2 X^T (X w - y)$$",
    r"A sensor gives $$b = A x + n$$ so $$\nabla_x \|A x - b\|^2 = 2 A^T (A x - b)$$",
    SIGMOID + r"Now let $g$ be the hyperbolic tangent. Then $$g(-a) = -g(a)$$",
    SIGMOID + r"下面改用 $g$ 表示双曲正切。$$g(-a) = -g(a)$$",
    SIGMOID + r"We switch to tanh as the activation instead. It is odd: $$g(-a) = -g(a)$$",
    SIGMOID + "## Tanh\n\nThis activation is odd: $$g(-a) = -g(a)$$",
    r"Let $A$ and $B$ be real numbers. Then $$(A + B)^2 = A^2 + 2 A B + B^2$$",
    r"$$(A + B)^2 = A^2 + 2 A B + B^2,$$ where $A$ and $B$ are scalars.",
    r"设 $A, B \in \mathbb{R}$，则有 $$A B x^T x = x^T x B A$$",
    r"Let $x \in \mathbb{R}^d$ be random with mean $m \in \mathbb{R}^d$. "
    r"$$E[(x - m)(x - m)^T] = E[x x^T] - m m^T$$",
    r"Let $w$ be a random vector and $x$ a fixed vector. $$E[w^T x] = E[w]^T x$$",
    r"Let $a$ be a random variable and $y$ a constant. $$E[(a y)^2] = y^2 E[a^2]$$",
    r"设 $X$ 是随机变量，$y$ 是常数。$$\mathrm{Var}(X + y) = \mathrm{Var}(X)$$",
    r"Let $\mathbf{X}$ be a random vector. "
    r"$$E[\mathbf{a}^T \mathbf{X}] = \mathbf{a}^T E[\mathbf{X}]$$",
    r"For $a \in \mathbb{R}^{m \times n}$, $b \in \mathbb{R}^{n \times k}$ and "
    r"$\mathbf{x} \in \mathbb{R}^k$ we get $$(a b \mathbf{x})^T = \mathbf{x}^T b^T a^T$$",
    r"Let $\mathbf{w}$ be a $k \times d$ matrix. $$(\mathbf{w} \mathbf{x})^T \mathbf{z} = "
    r"\mathbf{x}^T \mathbf{w}^T \mathbf{z}$$",
    r"Let $\mathbf{s}$ be a scalar. "
    r"$$\mathbf{s} + \mathbf{x}^T \mathbf{x} = \|\mathbf{x}\|^2 + \mathbf{s}$$",
    r"Let $I$ be the indicator of an error, and $p$ its chance. $$E[(I - p)^2] = p (1 - p)$$",
    r"Let $I$ be the indicator of an error. Then $$I + (1 - I) = 1$$",
    r"The Fisher information $I$ of one sample is a number: "
    r"$$\frac{1}{n I} \cdot I = \frac{1}{n}$$",
    r"By Bayes, $$p(z \mid x; \theta) = \frac{p(x, z; \theta)}{p(x; \theta)}$$",
    r"By Bayes, $$p(x \mid z) p(z) = p(z \mid x) p(x)$$",
    r"The accuracy is $$\frac{5}{6} = 83\%$$",
    r"召回率为 $$\frac{1}{7} \times 100\% = 14\%$$",
    r"The rate is $$\frac{1}{8} = 13\%$$",
    r"Rounded to the nearest whole number, $$\frac{200}{3} = 67$$",
    r"Two rotations of the plane commute: $$A B = B A$$",
    r"某些矩阵可以交换次序，这样的一对矩阵有 $$A B = B A$$",
    r"A normal matrix is one with $$A^T A = A A^T$$",
    r"Signals obey $$s = H c$$ We recover $c$ by "
    r"$$\nabla_c (c^T H^T H c - 2 s^T H c) = 2 H^T H c - 2 H^T s$$",
    r"Take $\eta = 0.1$ in the first run. In the second run the rate is doubled, so "
    r"$$10 \eta = 2$$",
    r"Throughout, vectors are rows. "
    r"$$(\mathbf{x} - \mathbf{y})(\mathbf{x} - \mathbf{y})^T = "
    r"\mathbf{x}\mathbf{x}^T - 2 \mathbf{x}\mathbf{y}^T + \mathbf{y}\mathbf{y}^T$$",
    r"本文中的向量都是行向量。$$\mathbf{x}\mathbf{y}^T = \mathbf{y}\mathbf{x}^T$$",
    r"Let $T$ be a random variable with mean $c$. Then we have $$E[(T - c)^2] = E[T^2] - c^2$$",
    r"The current through the resistor gives the power $$I \cdot I R + 1 = 1 + I^2 R$$",
    r"So $$\frac{2}{3} = 66.7\% \approx 67\%$$",
    r"So $$0.666 = 67\%$$",
    r"So "
    r"$$33\% + 33\% + 33\% = 100\%$$",
    r"So $$\frac{2}{3} \times 100 = 67\%$$",
]
FALSE = [
    MODEL + r"$$\nabla_w J(w) = 0$$",
    r"Assume $$\mathbf{y} = X \mathbf{w}$$ The squared error on the data is "
    r"$$\|\mathbf{y} - X \mathbf{w}\|^2 = \mathbf{y}^T \mathbf{y} - \mathbf{w}^T X^T "
    r"X \mathbf{w}$$",
    r"Let $$z = W x$$ Now let $z$ be a second input. $$z^T z = x^T W^T W x$$",
    r"Let $$z = W x$$ For two unrelated inputs, $$z^T z = x^T W^T W x$$",
    r"令 $$z = W x$$ 下文中 $z$ 表示另一个样本。$$z^T z = x^T W^T W x$$",
    SIGMOID + "## Rectifiers\n\nWith the rectifier, $$g(-a) = 1 - g(a)$$",
    HALF + "For correlated features the distance is " + FORM,
    HALF + "Correlated features need more care. Their distance is " + FORM,
    r"当 $\Sigma = I$ 时特征不相关。一般情形下 " + FORM,
    r"Suppose $$\mathbf{w}^T \mathbf{w} = 1$$ We drop this constraint. "
    r"$$\frac{\mathbf{w}^T \mathbf{x}}{\mathbf{w}^T \mathbf{w}} = \mathbf{w}^T \mathbf{x}$$",
    r"Points on the margin satisfy $$y f = 1$$ A point inside it has the loss $$1 - y f = 0$$",
    r"The penalty is a free parameter (we used $\lambda = 1$). Its term is $$\lambda w^2 = w^2$$",
    r"正则系数可以自由选择，比如 $\lambda = 1$。惩罚项为 $$\lambda w^2 = w^2$$",
    r"For example, $k = 2$ gives a pair. With $k$ classes there are $$k (k - 1) = k$$",
    r"Let $p, q \in \mathbb{R}^{n \times n}$. Then $$(p + q)^2 = p^2 + 2 p q + q^2$$",
    r"设 $a$、$b$ 均为 $n$ 阶方阵，则 $$a b = b a$$",
    r"For two square matrices, $$a b = b a$$",
    r"Then $$a b = b a,$$ where $a$ and $b$ are matrices.",
    r"$$a \in \mathbb{R}^{n \times n}, \quad b \in \mathbb{R}^{n \times n}$$ So $$a b = b a$$",
    r"Let $a$ and $c$ be vectors. Then $$(a \cdot c)^2 = (a \cdot a) (c \cdot c)$$",
    r"Let $a$ and $x$ be random variables. Then $$E[a x] = a E[x]$$",
    r"权重 $w$ 是随机的。$$\mathrm{Var}(w x) = w^2 \mathrm{Var}(x)$$",
    r"Both the gain and the input are random. $$E[c x] = c E[x]$$",
    r"Let $\Phi$ be the design matrix. $$\Phi^T \Phi \mathbf{w} = \mathbf{w}$$",
    r"Let $\Sigma$ be any square matrix. $$\Sigma^T = \Sigma$$",
    r"Let $\sigma$ be any real number. $$\sqrt{\sigma^2} = \sigma$$",
    r"Let $A$ be symmetric. For a general matrix, $$\nabla_x (x^T A x) = 2 A x$$",
    r"If $A$ is symmetric, all is easy. Otherwise $$\nabla_x (x^T A x) = 2 A x$$",
    r"The matrix $A$ is not symmetric. $$\nabla_x (x^T A x) = 2 A x$$",
    r"$A$ 不是对称矩阵。$$\nabla_x (x^T A x) = 2 A x$$",
    r"With the Fisher information as the metric, " + FISHER,
    r"The information matrix is $$I = E[\mathbf{z} \mathbf{z}^T]$$ So " + FISHER,
    r"Write $I$ for the curvature, which is not the identity. " + FISHER,
    r"用 $I_k$ 表示第 $k$ 个样本是否分错。$$I_k \mathbf{x} = \mathbf{x}$$",
    r"So $$p(x, z; \theta) = p(x \mid z, \theta)$$",
    r"So $$H(X; Y) = H(X \mid Y)$$",
    r"Suppose $$P_1 = P_2$$ It simplifies things. Letting the priors differ, "
    r"$$\ln P_1 - \ln P_2 = 0$$",
    r"设 $$\mathbf{w}^T \mathbf{w} = 1$$ 这一假设其实是多余的，此后不作要求。$$\|\mathbf{w}\|^4 = "
    r"1$$",
    r"In the first layer, $$h = W x$$ In the second part $h$ is the bandwidth vector. "
    r"$$h^T h = x^T W^T W x$$",
    r"定义 $$f(x) = x^2$$ 对任意函数，$$f(-x) = f(x)$$",
    r"With $n = 2$ we get a pair. For $n$ points the number of pairs is $$\frac{n(n-1)}{2} = 1$$",
    r"Vectors are rows here. $$\mathbf{u}^T \mathbf{v} = \mathbf{v}^T \mathbf{u}$$",
    r"The dropout mask $m$ is a Bernoulli variable. $$E[m x] = m E[x]$$",
    r"权重 $w$ 服从正态分布。$$E[w x] = w E[x]$$",
]
DECIDED = [
    (r"Let $U \sim N(0, 1)$. Then $$E[U X] = U E[X]$$", "refuted"),
    (r"Let $A$ be a symmetric matrix. Then $$\nabla_x (x^T A x) = 2 A x$$", "proved"),
    (r"Let $A$ and $B$ be real numbers. Then $$A B = B A$$", "proved"),
    (r"Let $a$ and $b$ be $n \times n$ matrices. Then $$(a b)^T = b^T a^T$$", "proved"),
    (r"Let $w$ be a random vector and $x$ be a fixed vector. $$E[w^T x] = E[w]^T x$$", "proved"),
    (r"Define $$z = W x$$ where $z$ is the image. Then $$z^T z = x^T W^T W x$$", "proved"),
    (HALF + "Then " + FORM, "proved"),
    (r"Let $I$ be the identity matrix. " + FISHER, "proved"),
    (SIGMOID + r"For any $a$, $$g(-a) = 1 - g(a)$$", "proved"),
    (r"The accuracy is $$\frac{5}{6} = 83\%$$", "proved"),
    (r"The accuracy is $$\frac{5}{6} = 87\%$$", "refuted"),
]


@pytest.fixture
def outcomes(tmp_path):
    def of_last_formula(text):
        path = tmp_path / "notes.md"
        path.write_text(text, encoding="utf-8")
        links = chalkproof.check(path).to_json()["formulas"][-1]["links"]
        return {link.get("evidence") or link["verdict"] for link in links}

    return of_last_formula


@pytest.mark.parametrize("text", TRUE)
def test_a_true_step_raises_no_alarm(outcomes, text):
    assert not outcomes(text) & {"refuted", "ill-formed", "suspect"}


@pytest.mark.parametrize("text", FALSE)
def test_a_false_step_is_not_confirmed(outcomes, text):
    assert not outcomes(text) & {"proved", "tested"}


@pytest.mark.parametrize(("text", "verdict"), DECIDED)
def test_what_the_prose_settles_is_decided(outcomes, text, verdict):
    assert outcomes(text) == {verdict}
