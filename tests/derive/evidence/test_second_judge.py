"""The second judge by itself, on right and wrong forms of one step. Labels are model-labelled."""

import re

import pytest

from derive.checking.findings import Finding, Link, Setting
from derive.evidence import SecondJudge
from derive.notation.clauses import read_clauses

# In each, «right¦wrong» marks the slip.
PAIRS = [
    r"$$\operatorname{Var}(aX + b) = «a^2¦a» \operatorname{Var}(X)$$",
    r"$$\mathrm{Var}(X - Y) = \mathrm{Var}(X) + \mathrm{Var}(Y) «-¦+» 2\mathrm{Cov}(X, Y)$$",
    r"$$\mathrm{Cov}(X, Y) = E[XY] «-¦+» E[X] E[Y]$$",
    r"$$E[(X - c)^2] = \mathrm{Var}(X) + «(E[X] - c)^2¦(E[X] - c)»$$",
    r"$$\mathrm{Var}(Y) = E[\mathrm{Var}(Y|X)] «+¦-» \mathrm{Var}(E[Y|X])$$",
    r"$$\mathrm{Cov}(A\mathbf{x}) = A \mathrm{Cov}(\mathbf{x}) «A^T¦A^T A»$$",
    r"$$\mu = E[X]$$ then $$E[(X - \mu)^2] = E[X^2] - «\mu^2¦\mu»$$",
    r"$$g(z) = \frac{1}{1 + e^{-z}}$$ then $$g'(z) = g(z)(1 «-¦+» g(z))$$",
    r"$$\frac{d}{dx} \tanh(x) = 1 - «(\tanh(x))^2¦\tanh(x)»$$",
    r"$$\frac{\partial}{\partial x} \left(f(x) g(x)\right) = f'(x) g(x) «+¦-» f(x) g'(x)$$",
    r"$$\frac{\partial \ln |A|}{\partial A} = «¦-»(A^{-1})^T$$",
    r"$$\nabla_X \mathrm{tr}(A X B) = «¦2» A^T B^T$$",
    r"$$\mathrm{d}(X^{-1}) = «-¦» X^{-1} (\mathrm{d}X) X^{-1}$$",
    r"$$J(w) = \frac{1}{2} \sum_{i=1}^n (w^T x_i - y_i)^2$$ then"
    r" $$\nabla_w J(w) = \sum_{i=1}^n (w^T x_i - y_i) «x_i¦w»$$",
    r"$$s_i = \frac{e^{a_i}}{\sum_{k=1}^K e^{a_k}}$$ then"
    r" $$\frac{\partial s_i}{\partial a_i} = s_i (1 «-¦+» s_i)$$",
    r"$$\ell(\lambda) = n \log \lambda - \lambda \sum_{i=1}^n x_i$$ Setting the derivative to zero,"
    r" $$\hat{\lambda} = «\frac{n}{\sum_{i=1}^n x_i}¦\frac{\sum_{i=1}^n x_i}{n}»$$",
    r"$$X^T (X w - y) + \lambda w = 0$$ Solving gives"
    r" $$w = (X^T X «+¦-» \lambda I)^{-1} X^T y$$",
    r"$$\frac{k}{\theta} - \frac{n - k}{1 - \theta} = 0$$ 解得"
    r" $$\theta = «\frac{k}{n}¦\frac{n}{k}»$$",
    r"$$p(y|x) = «\frac{p(x|y) p(y)}{p(x)}¦\frac{p(x)}{p(x|y) p(y)}»$$",
    r"$$P(A \cup B) = P(A) + P(B) «-¦+» P(A \cap B)$$",
    r"$$\log p(x) = \sum_z q(z) \log \frac{p(x,z)}{q(z)}"
    r" «-¦+» \sum_z q(z) \log \frac{p(z|x)}{q(z)}$$",
    r"$$\int_0^\infty x \lambda e^{-\lambda x} dx = \frac{1}{«\lambda¦\lambda^2»}$$",
    r"$$\int_{-\infty}^{\infty} e^{-a x^2} dx = \sqrt{\frac{«\pi¦2 \pi»}{a}}$$",
    r"$$\ln \mathcal{N}(x|\mu,\sigma^2) = -\frac{1}{2}\ln(2\pi\sigma^2)"
    r" - \frac{(x-\mu)^2}{«2¦» \sigma^2}$$",
    r"$$\log \prod_{i=1}^n \lambda e^{-\lambda x_i} ="
    r" «n¦» \log \lambda - \lambda \sum_{i=1}^n x_i$$",
    r"$$p(y|\phi) = \phi^y (1-\phi)^{1-y}$$ then"
    r" $$\log p(y|\phi) = y \log \phi «+¦-» (1-y) \log(1-\phi)$$",
    r"$$\mathrm{Cov}(aX + b, cY) = «a c¦a» \mathrm{Cov}(X, Y)$$",
    r"$$\bar{X} = \frac{1}{n}\sum_{i=1}^n X_i$$ then"
    r" $$E[\bar{X}] = «\frac{1}{n}¦» \sum_{i=1}^n E[X_i]$$",
    r"$$\ell = -\frac{n}{2}\ln \sigma^2 - \frac{c}{2\sigma^2}$$ then"
    r" $$\frac{\partial \ell}{\partial \sigma} ="
    r" -\frac{n}{\sigma} «+¦-» \frac{c}{\sigma^3}$$",
    r"$$L(\mu) = \sum_{i=1}^N (x_i - \mu)^2$$ 令导数为零，得"
    r" $$\mu = «\frac{1}{N}¦» \sum_{i=1}^N x_i$$",
    r"$$\mathrm{d}\ln|X| = \mathrm{tr}(«X^{-1}¦X» \mathrm{d}X)$$",
    r"$$f(x) = \ln(1 + e^x)$$ then $$f''(x) = \frac{e^x}{«(1 + e^x)^2¦(1 + e^x)»}$$",
    r"$$\int_a^b \frac{x}{b - a} dx = \frac{a «+¦-» b}{2}$$",
    r"$$\ln \prod_{i=1}^n \theta^{x_i} (1-\theta)^{1-x_i} ="
    r" \sum_{i=1}^n \left[x_i \ln\theta + (1 - x_i) \ln(«1-\theta¦1+\theta»)\right]$$",
    r"$$E[\mathbf{x}^T A \mathbf{x}] = \mathrm{tr}(A \mathrm{Cov}(\mathbf{x}))"
    r" «+¦-» E[\mathbf{x}]^T A E[\mathbf{x}]$$",
    r"$$g(x) = a x^2 + b x$$ then $$\frac{dg}{dx}(x) = «2¦» a x + b$$",
]

# Each holds only in a special case, which the text may have stated.
UNDECIDED = [
    r"$$E[XY] = E[X] E[Y]$$",
    r"$$\mathrm{Var}(X + Y) = \mathrm{Var}(X) + \mathrm{Var}(Y)$$",
    r"$$\mathrm{Var}(X) = E[X^2]$$",
    r"$$E[XY] = X E[Y]$$",
    r"$$\nabla_x (x^T A x) = 2 A x$$",
    r"$$\mathrm{tr}(ABC) = \mathrm{tr}(ACB)$$",
    r"$$p(x, y|z) = p(x|z) p(y|z)$$",
    r"$$\sum_{k=1}^K \pi_k (a + b_k) = a + \sum_{k=1}^K \pi_k b_k$$",
    r"$$\frac{\partial L}{\partial w} = \frac{\partial L}{\partial z} x$$",
    r"$$\sqrt{x^2} + y = x + y$$",
    r"$$\int_0^1 p(x) dx = 1$$",
    r"$$\frac{\partial |A|}{\partial A} = |A| A^{-1}$$",
    r"$$\sum_z p(z) \mu_z = \mu_z$$",
    r"$$\sum_h p(h) h_i = h_i$$",
    r"$$p^0 = p_d$$",
    r"It is zero if $X$ is a constant. $$\mathrm{Var}(X + Y) = \mathrm{Var}(X) + \mathrm{Var}(Y)$$",
    r"$$L(x) = x^2$$ At a minimum, $$\nabla_x L(x_0) = 0$$",
    r"$$\mathrm{Var}(1) = 0$$",
    r"$$E[f(X)] = f(E[X])$$",
    r"$$E[w^T x x^T w] = w^T x x^T w$$",
    r"$$\mathrm{Cov}(\mathbf{x}, \mathbf{y}) = \mathrm{Cov}(\mathbf{y}, \mathbf{x})$$",
    r"$$E[aX + \epsilon] = a E[X] + \epsilon$$",
    r"$$\sum_i p(x_i) = 1$$",
    r"Let $I$ be the indicator of an error."
    r" $$I \mathbf{x} + \mathbf{y} = \mathbf{x} + \mathbf{y}$$",
]


def last_link(notes):
    """As if the kernel had decided nothing."""
    judge, pieces = SecondJudge(), notes.split("$$")
    for prose, latex in zip(pieces[::2], pieces[1::2], strict=False):
        offsets = [offset for clause in read_clauses(latex) for offset in clause.offsets]
        links = tuple(Link(offset, latex, "unknown", "undecided") for offset in offsets)
        found = judge.review(latex, Setting(prose=prose), Finding(latex, links))
    return found.links[-1]


def form(pair, group):
    return re.sub("«(.*?)¦(.*?)»", lambda found: found[group], pair)


@pytest.mark.parametrize("pair", PAIRS)
def test_a_right_step_is_tested(pair):
    assert last_link(form(pair, 1)).evidence == "tested"


@pytest.mark.parametrize("pair", PAIRS)
def test_a_slip_is_suspect_and_its_repair_is_tested(pair):
    wrong = form(pair, 2)
    link = last_link(wrong)
    assert link.evidence == "suspect"
    before = wrong.rsplit("$$", 2)[0]
    assert last_link(f"{before}$${link.repair.latex}$$").evidence == "tested"


@pytest.mark.parametrize("notes", UNDECIDED)
def test_a_special_case_is_neither_tested_nor_suspect(notes):
    assert last_link(notes).evidence is None
