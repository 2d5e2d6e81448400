"""Symbols that look unrelated to the kernel, though their names or the notes relate them."""

import pytest

import chalkproof

ENTRIES = "w, x: vector; w_*, x_*: scalar"
RANDOM = "x: random vector; w: vector"
POSITIVE = "a_*: scalar; a_i > 0"
WEIGHTS = r"w_*: scalar; w_{ij} \ge 0"


def by(variable):
    return rf"\frac{{\partial}}{{\partial {variable}}} "


@pytest.fixture
def last_link(tmp_path):
    def checked(assumed, prose, latex):
        path = tmp_path / "notes.md"
        path.write_text(f"{prose} $$ {latex} $$", encoding="utf-8")
        report = chalkproof.check(path, assume=filter(None, assumed.split("; ")))
        return report.to_json()["formulas"][-1]["links"][-1]

    return checked


HELD_FIXED = [
    ("w, x: vector; w_1: scalar", "", by("w_1") + "(w_1 w^T x) = w^T x"),
    (ENTRIES, "", by("w_j") + r"(\|w\|^2 + w_j) = 2 w_j + 1"),
    ("", "", r"\nabla_w (w^T x + w_1^2) = x"),
    ("", "", by("w_0") + r"(w_0 + \|w\|^2) = 1"),
    ("", "", by("a_{11}") + r"(a_{11} \det A) = \det A"),
    ("", "", by(r"\sigma_i") + r"(\sigma_i + \ln|\Sigma|) = 1"),
    ("", "", r"\nabla_W (x^T W x + w_1^T x) = x x^T"),
    ("", "", by("w_{ij}") + "(w_{ij} + w_i^T w_i) = 1"),
    ("", "", by("x_i") + r"(x_i - \bar{x})^2 = 2 (x_i - \bar{x})"),
    ("", "", by("x_i") + r"(x_i + \sum_{j=1}^n x_{j+1}) = 1"),
    ("", "", by("x_1") + r"(x_1 + \sum_{x \in D} x) = 1"),
    ("", "", by(r"\theta") + r"(\theta p_\theta(x)) = p_\theta(x)"),
    ("", "", by("t") + "(t x_t) = x_t"),
    ("", "Let $y = w^T x$. Then", by("w_1") + "(w_1 y) = y"),
    ("", r"Let $z = w x$ and $a = \tanh z$. Then", by("w") + "(w a) = a"),
    ("", r"Let $a_i = \tanh(w x_i)$. Then", by("w") + "(w a_j) = a_j"),
    ("", r"Let $m = \max_k z_k$. Then", by("z_j") + "(z_j - m) = 1"),
    ("", r"Let $v = \sigma^2$. Then", by("v") + r"(v \sigma) = \sigma"),
    ("", "Let $f(x) = x^2$. Then", by("x") + "(x f) = f"),
    (f"{RANDOM}; x_1: scalar", "", "E[x_1 x] = x_1 E[x]"),
    (RANDOM, "Let $g = w^T x$. Then", "E[g x] = g E[x]"),
    ("", r"Let $S = \sum_{i=1}^n X_i$. Then", "E[S X_1] = S E[X_1]"),
    ("", "", r"E[\hat{\mu} x] = \hat{\mu} E[x]"),
    (ENTRIES, "", r"\sum_{x \in D} x_1 = |D| x_1"),
    ("", "", r"\sum_{c \in C} \mu_c = |C| \mu_c"),
    ("", "", r"\sum_{s=1}^n a_{rst} = n a_{rst}"),
    ("", "", r"\sum_{t=1}^T w^t x = T w^t x"),
    ("", "Let $e = y - w x_i$. Then", r"\sum_{i=1}^n e x_i = e \sum_{i=1}^n x_i"),
    ("", "Let $g = w^T x$. Then", r"\sum_{x \in D} g x = g \sum_{x \in D} x"),
    ("", "Let $k = 2i$. Then", r"\sum_{i=1}^n x_k = n x_k"),
    ("", "", "A^{-1}_{ij} A_{ij} = 1"),
]

UNKNOWN = [
    (ENTRIES, "", "w^T x = w_1 x_1 + w_2 x_2"),
    (ENTRIES, "", r"x_1^2 \le x^T x"),
    (ENTRIES, "$$ x = (1, 2)^T $$", "x_1 + x_2 = 3"),
    ("X: matrix n x d; x_*: vector", "", r"X^T X = \sum_{i=1}^n x_i x_i^T"),
    ("A: symmetric; a_*: scalar", "", "a_{ij} + a_{ji} = 2 a_{ij}"),
    ("Q: orthogonal; q_*: vector", "", "q_1^T q_2 = 0"),
    (POSITIVE, "", "a_{i+1} > 0"),
    (POSITIVE, "", "a_{y_i} > 0"),
    (POSITIVE, "", "a_c > 0"),
    ("", "$$ s_1 = z s_n $$", by("z") + "s_1 = s_n"),
    (WEIGHTS, "", r"w_{jk} \ge 0"),
    (WEIGHTS, "", r"w_{12} \ge 0"),
    (f"{WEIGHTS}; N: integer", "", r"\sum_{i=1}^N \sum_{j=1}^N w_{ij} \ge 0"),
    ("a_*: scalar; a_n = 1", "", r"\sum_{j=1}^n a_j = n"),
    ("", "Let $e = y - w x_i$. Then", r"\sum_{i=1}^n (y - w x_i) = n e"),
    ("", "", r"\det(X^T X) = \det(X X^T)"),
    ("", "", "E_p[x y] = y E_p[x]"),
    ("", "", "D[2X] = 2 D[X]"),
    ("", "Here", r"\sum_i (x_i - \bar{x})^2 = \sum_i (x_i - \bar{x}) x_i"),
    ("", "Here", r"\sum_{x \in D} (x - m)(x - m)^T = \sum_{x \in D} x x^T - |D| m m^T"),
    ("", "Here", r"E[(x - \mu)^2] = E[x^2] - \mu^2"),
    ("", "For a Bernoulli variable,", "x^2 - x p = x (1 - p)"),
]

PROVED = [
    ("", "", r"\nabla_w (w^T x + w_0)^2 = 2 (w^T x + w_0) x"),
    ("", "", by("w_{i0}") + "(w_i^T x + w_{i0}) = 1"),
    ("", "", r"\nabla_w (w^T S_w w) = (S_w + S_w^T) w"),
    ("", "", r"\nabla_x \|x - x_i\|^2 = 2 (x - x_i)"),
    (ENTRIES, "", "(w_1 w)^T x = w_1 x^T w"),
    (RANDOM, "Let $g = w^T x$. Then", "E[g x] = E[x g]"),
    ("", r"Let $m = \frac{1}{n} \sum_{i=1}^n x_i$. Then", r"\sum_{i=1}^n (x_i - m) = 0"),
    (POSITIVE, "", "a_j > 0"),
    ("", "$$ a_1 = 2 z $$ $$ a_2 = a_1^2 $$", by("z") + "a_2 = 8 z"),
    (POSITIVE, "", "a_1 + a_2 > 0"),
]

REFUTED = [
    ("", "", r"\nabla_w (w^T x + w_0)^2 = (w^T x + w_0) x"),
    ("Q: orthogonal; q_*: vector", "", "(q_1 + q_2)^T q_1 = q_1^T q_1 - q_2^T q_1"),
    (POSITIVE, "", "a_j > 1"),
    ("", "Here", by("m") + r"\sum_{i=1}^N \|x_i - m\|^2 = 2 \sum_{i=1}^N (x_i - m)"),
    ("", "$$ a_1 = 2 z $$ $$ a_2 = a_1^2 $$", by("z") + "a_2 = 4 z"),
    ("", "Here", r"E[(x - \mu)^2] = E[x^2] - 2 \mu E[x] - \mu^2"),
]


@pytest.mark.parametrize("case", HELD_FIXED)
def test_what_may_vary_is_not_held_fixed(last_link, case):
    link = last_link(*case)
    assert link["verdict"] == "unknown"
    assert "may vary with" in link["message"]


@pytest.mark.parametrize(
    ("case", "verdict"),
    [
        *((case, "unknown") for case in UNKNOWN),
        *((case, "proved") for case in PROVED),
        *((case, "refuted") for case in REFUTED),
    ],
)
def test_verdicts(last_link, case, verdict):
    assert last_link(*case)["verdict"] == verdict
