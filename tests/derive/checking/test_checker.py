"""How the links of notes are judged, one formula after another."""

import pytest

from derive.checking.checker import Checker
from derive.checking.findings import BadAssumption, Setting

PROSE = Setting(in_prose=True)
CONDITION = Setting(in_prose=True, conditional=True)
THEREFORE = Setting(in_prose=True, follows=True)
VECTORS = r"x, y, z, u, v, w, \mu_*: vector"


def last(*formulas, assume=()):
    checker = Checker()
    for line in assume:
        checker.assume(line)
    for formula in formulas:
        latex, setting = formula if isinstance(formula, tuple) else (formula, Setting())
        finding = checker.check(latex, setting)
    return finding


def verdicts(*formulas, assume=()):
    return [link.verdict for link in last(*formulas, assume=assume).links]


DECLARED = [
    VECTORS,
    "A, B: matrix",
    r"\Sigma, \Sigma_*: spd",
    "Q: orthogonal",
    "U: matrix m x n",
    r"a, b, \lambda: scalar",
    r"\sigma: positive",
    "N: integer",
    "x_i: vector",
    "y_i: scalar",
    "r: random vector",
]
TRUE = [
    r"\|x-y\|^2 = x^Tx - 2 x \cdot y + \langle y, y \rangle",
    r"(Ax)' (Ax) = x' A' A x",
    r"A x^T y = (x^T y) A",
    r"\nabla_w \left( \frac12 w^T \Sigma w - w^T x \right) = \Sigma w - x",
    r"\frac{\partial}{\partial x} (w^T x) = w^T",
    r"\frac{\partial \ln |\Sigma|}{\partial \Sigma} = \Sigma^{-1}",
    r"\operatorname{tr}(U^T U) = \|U\|_F^2",
    r"\ln \left( \frac{1}{\sqrt{2\pi}\sigma} e^{-\frac{a^2}{2\sigma^2}} \right)"
    r" = -\frac12 \ln(2\pi) - \ln\sigma - \frac{a^2}{2\sigma^2}",
    r"\sum_{i=1}^N y_i w^T x_i = w^T \sum_{i=1}^N y_i x_i",
    r"\operatorname{cov}(A r) = A \operatorname{cov}(r) A^T",
    r"\begin{vmatrix} 2-\lambda & 1 \\ 1 & 2-\lambda \end{vmatrix} = (\lambda-1)(\lambda-3)",
    r"\sqrt{17} \approx 4.1231",
    r"\Sigma^{-1/2} \Sigma \Sigma^{-\frac12} = I",
    r"A u = \lambda u \iff (A - \lambda I) u = 0",
    r"\|x-\mu_1\| < \|x-\mu_2\| \Rightarrow (\mu_2-\mu_1)^T (2x - \mu_1 - \mu_2) < 0",
    r"x^T \Sigma^{-1} x \geq 0",
    r"\|Qx\| = \|x\|",
    r"w^T (x - x) = w^T \mathbf{0}",
    r"2 \{ a + b \} = 2a + 2b",
]
FALSE = [
    r"(AB)^T = A^T B^T",
    r"\nabla_x (x^T A x) = 2 A x",
    r"(x-\mu_1)^T \Sigma^{-1} (x-\mu_1) = (x-\mu_1)^T (x-\mu_1)",
    r"(\Sigma_1 + \Sigma_2)^{-1} = \Sigma_1^{-1} + \Sigma_2^{-1}",
    r"E[r r^T] = E[r] E[r]^T",
    r"\|x + y\| = \|x\| + \|y\|",
    r"a^2 = b^2 \Rightarrow a = b",
    r"\sqrt{17} = 4.2",
]


@pytest.mark.parametrize("latex", TRUE)
def test_true_formulas_are_proved(latex):
    assert last(latex, assume=DECLARED).verdict == "proved"


@pytest.mark.parametrize("latex", FALSE)
def test_false_formulas_are_refuted_with_values(latex):
    (link,) = last(latex, assume=DECLARED).links
    assert link.verdict == "refuted"
    assert link.counterexample


@pytest.mark.parametrize("latex", ["x y = x^T y", "x^T y = x y^T", "U U = U", "x + A = A + x"])
def test_shapes_that_do_not_fit(latex):
    assert last(latex, assume=DECLARED).verdict == "ill-formed"


def test_a_wrong_link_does_not_condemn_the_next():
    chain = r"\|x-y\|^2 = x^Tx - x^Ty + y^Ty = x^T(x - y) + \|y\|^2"
    wrong, right = last(chain, assume=[VECTORS]).links
    assert (wrong.verdict, right.verdict, wrong.repair.edit) == ("refuted", "proved", "factor")


def test_an_unread_side_spoils_only_its_own_links():
    assert verdicts(r"\foo{x} = x^T y = y^T x", assume=[VECTORS]) == ["unread", "proved"]


def test_functions_and_definitions_carry_forward_to_subscripted_symbols():
    notes = [
        (r"d^2(\mathbf{a}, \mathbf{b}) = (\mathbf{a}-\mathbf{b})^T(\mathbf{a}-\mathbf{b})", PROSE),
        (r"\mathbf{z} = \Phi^T \mathbf{x}", PROSE),
        (r"d(\mathbf{z}_1, \mathbf{z}_2) = \|\mathbf{x}_1 - \mathbf{x}_2\|", PROSE),
    ]
    assert verdicts(*notes) == ["proved"]


def test_an_argument_that_only_labels_a_function_is_not_put_in():
    notes = [r"g(x, C_1) = \|x - \mu_1\|", r"g(x, C_2) = \|x - \mu_2\|"]
    assert verdicts(*notes, assume=[VECTORS]) == ["assumed"]


BOUNDARY = (r"\|\mathbf{x}-\mathbf{a}\|^2 - \|\mathbf{x}-\mathbf{b}\|^2 = 0", CONDITION)


@pytest.mark.parametrize(("middle", "verdict"), [(r"\frac12", "proved"), ("", "refuted")])
def test_a_restated_equation_is_compared_with_the_one_before(middle, verdict):
    restated = (
        rf"(\mathbf{{b}}-\mathbf{{a}})^T(\mathbf{{x}} - {middle}(\mathbf{{a}}+\mathbf{{b}})) = 0"
    )
    assert verdicts(BOUNDARY, (restated, THEREFORE)) == [verdict]


def test_a_condition_does_not_make_an_equivalence_true():
    wrong = (
        r"\mathbf{a}^T\mathbf{x} = \mathbf{b}^T\mathbf{x}"
        r" \iff 0 \cdot \mathbf{a}^T\mathbf{b} \mathbf{x}^T\mathbf{x} = 0"
    )
    condition = (r"\mathbf{a}^T\mathbf{x} = \mathbf{b}^T\mathbf{x}", CONDITION)
    assert verdicts(condition, (wrong, PROSE)) != ["proved"]


def test_an_undecided_formula_does_not_prove_itself():
    formula = (r"A \mathbf{u} = \lambda \mathbf{u}", PROSE)
    assert verdicts(formula, formula) == ["unknown"]


@pytest.mark.parametrize(
    ("latex", "line"),
    [
        (r"\mathbf{x}^T A \mathbf{y} = \mathbf{y}^T A \mathbf{x}", "A: symmetric"),
        (
            r"\sum_{\mathbf{x} \in C} (\mathbf{x} - \mathbf{z})"
            r" = \sum_{\mathbf{x} \in C} \mathbf{x} - N \mathbf{z}",
            "N = ",
        ),
        (r"\mathrm{tr}(2 A A^{-1}) = 2n", "A: matrix n x n"),
    ],
)
def test_a_guess_raises_no_alarm_and_the_suggested_line_settles_it(latex, line):
    (link,) = last((latex, PROSE)).links
    assert link.verdict == "unknown"
    assert link.would_settle[0].startswith(line)
    assert verdicts((latex, PROSE), assume=link.would_settle) == ["proved"]


@pytest.mark.parametrize(
    ("entries", "verdict"),
    [(r"2 & 0 \\ 0 & 0", "proved"), (r"1 & 0 \\ 0 & 0", "proved"), (r"2 & 1 \\ 1 & 0", "refuted")],
)
def test_the_covariance_of_listed_points_may_use_either_divisor(entries, verdict):
    claim = rf"\text{{cov}}(C) = \begin{{bmatrix}} {entries} \end{{bmatrix}}"
    assert verdicts(r"C = \{(0, 1), (2, 1)\}", claim) == [verdict]


def test_a_special_case_does_not_prove_things_for_ever():
    claim = (r"\mathbf{x}^T \Sigma \mathbf{x} = \mathbf{x}^T \mathbf{x}", PROSE)
    start = [(r"\Sigma^T = \Sigma", PROSE), (r"\Sigma = I", Setting(inline=True, in_prose=True))]
    assert verdicts(*start, claim) == ["proved"]
    assert verdicts(*start, *[("1 + 1 = 2", PROSE)] * 4, claim) == ["unknown"]


def test_declaring_a_symbol_again_ends_what_was_given_about_it():
    lines = ["A: matrix", "A A = I", "A: matrix"]
    assert verdicts("A^3 = A", assume=lines[:2]) == ["proved"]
    assert verdicts("A^3 = A", assume=lines) == ["refuted"]


def test_contradictory_assumptions_prove_nothing():
    (link,) = last("a + 1 = a", assume=["a: scalar", "2a = 1", "2a = 3"]).links
    assert (link.verdict, link.reason) == ("unknown", "contradictory")


@pytest.mark.parametrize("line", ["x: vektor", r"\foo: vector", "x + y", r"x = \foo"])
def test_a_bad_assume_line_is_refused(line):
    with pytest.raises(BadAssumption):
        Checker().assume(line)


def test_a_definition_without_the_index_in_it_names_only_one_symbol():
    assert verdicts((r"\mu_k = N P", PROSE), (r"2\mu_1 = 2\mu_2", PROSE)) == ["unknown"]


def test_a_passing_case_does_not_make_two_definitions_of_a_function_agree():
    notes = [
        (r"d(x, z) = (x - z)^2", PROSE),
        ("x = z", Setting(inline=True, in_prose=True, conditional=True)),
        (r"d(x, z) = 2 (x - z)^2", PROSE),
    ]
    assert verdicts(*notes) == ["assumed"]


@pytest.mark.parametrize("latex", ["P(B) > 0", r"p(u) p(v) \neq 0", r"\sigma > 0"])
def test_a_guess_of_positivity_does_not_prove_positivity(latex):
    assert verdicts((latex, PROSE)) == ["unknown"]
    assert verdicts((latex, CONDITION)) == ["assumed"]


def test_a_declaration_proves_positivity():
    assert verdicts(r"\sigma > 0", assume=[r"\sigma: positive"]) == ["proved"]


@pytest.mark.parametrize("latex", ["a b > 3", r"\frac{a}{a + b} = 0.25", "g(u) = u^2 + 1"])
def test_saying_something_twice_does_not_prove_it(latex):
    assert verdicts((latex, CONDITION), (latex, PROSE)) == ["assumed"]


def test_one_event_does_not_prove_another():
    assert verdicts(("Z = z", PROSE), (r"Z \geq z", PROSE)) == ["unknown"]


def test_a_new_meaning_ends_the_conditions_on_the_old_one():
    start = [("c = a + b", PROSE), ("c^2 = 4", CONDITION)]
    claim = ("c^4 = 16", PROSE)
    assert verdicts(*start, claim) == ["proved"]
    assert verdicts(*start, ("c = a - b", PROSE), claim) == ["unknown"]


@pytest.mark.parametrize(("factor", "verdict"), [("2", "proved"), ("3", "refuted")])
def test_a_sum_reaches_as_far_as_its_index(factor, verdict):
    latex = rf"\sum_{{i=1}}^N (a_i + b_i)^2 = \sum_{{i=1}}^N a_i^2 + {factor} a_i b_i + b_i^2"
    assert verdicts((latex, PROSE)) == [verdict]


def test_a_sum_does_not_take_in_an_index_that_is_free_on_both_sides():
    assert verdicts(r"\sum_{i=1}^N a_i + b_i = b_i + \sum_{j=1}^N a_j") == ["proved"]


def test_a_raised_t_may_count_steps():
    latex = r"\mathbf{w} - \mathbf{w}^t = 2 \mathbf{g}^t"
    assert verdicts((latex, CONDITION)) == ["assumed"]
    assert verdicts((latex, CONDITION), assume=["w, g: vector"]) == ["ill-formed"]


@pytest.mark.parametrize(
    "latex",
    [
        r"\mathbf{u}^T P^T P \mathbf{u} = \mathbf{u}^T P \mathbf{u}",
        r"\mathrm{cov}(\mathbf{z}) = \mathbb{E}[\mathbf{z} \mathbf{z}^T]",
        r"\sum_{k=1}^K \pi_k (a_k + c) = c + \sum_{k=1}^K \pi_k a_k",
    ],
)
def test_what_prose_often_says_raises_no_alarm(latex):
    (link,) = last((latex, PROSE)).links
    assert link.verdict == "unknown"
    assert link.would_settle != (link.read_as,)
    assert verdicts((latex, PROSE), assume=link.would_settle) == ["proved"]


def test_a_function_may_mean_something_else_under_a_later_heading():
    old = ("J(a) = a^2", PROSE)
    step = r"\frac{\partial J(a)}{\partial a} = \frac{\partial (-a^2)}{\partial a}"
    assert verdicts(old, (step, PROSE)) == ["refuted"]
    (link,) = last(old, (step, Setting(in_prose=True, new_section=True))).links
    assert (link.verdict, link.reason) == ("unknown", "outdated")
    assert verdicts((step, PROSE), assume=link.would_settle) == ["proved"]


def test_a_first_guess_that_misfits_is_no_alarm_when_the_rest_is_beyond_the_prover():
    latex = r"w = \arg\min_w J(w) \implies w^T X^T Y + Y^T Y = 0"
    assert verdicts((latex, PROSE)) == ["unknown"]


@pytest.mark.parametrize(
    "latex",
    [
        r"\mathbf{u}^T \mathbf{I} = 3",
        r"q^{\mathbf{u}} = a + b",
        r"\frac{\partial LL(a)}{\partial a} = \frac{\partial (a^2)}{\partial a}",
        r"(\rho(\mathbf{u}) - b) \mathbf{u} = \boldsymbol{\rho} - \mathbf{v}",
    ],
)
def test_notation_with_another_likely_reading_raises_no_alarm(latex):
    assert verdicts((latex, PROSE)) == ["unknown"]


def test_a_wrong_covariance_is_reported_in_the_words_of_the_notes():
    claim = r"\text{cov}(C) = \begin{bmatrix} 2 & 1 \\ 1 & 0 \end{bmatrix}"
    (link,) = last(r"C = \{(0, 1), (2, 1)\}", claim).links
    assert "cov" in link.counterexample[0][0]
    assert "cov" in link.repair.latex


def test_a_value_in_a_sentence_does_not_continue_the_last_formula():
    assert verdicts("1 + 1 = 2", (r"\approx 0.05", Setting(inline=True, in_prose=True))) == []
