"""Passages as lecturers write them: right ones raise no alarm, and slips in them still do."""

import pytest

import chalkproof


@pytest.fixture
def links(tmp_path):
    def checked(text, *assume, suffix="md"):
        path = tmp_path / f"notes.{suffix}"
        path.write_text(text, encoding="utf-8")
        formulas = chalkproof.check(path, assume=assume).to_json()["formulas"]
        return [link for formula in formulas for link in formula["links"]]

    return checked


def verdicts(found):
    return [link["verdict"] for link in found]


VECTORS = "a, b, u, w, x, x_*: vector"
POINTS = "Take $w = (1, 2)^T$ and $x = (3, 4)^T$.\n\n"
FUNCTION = r"The cost is $$ E(w) = \|w - x\|^2 $$ and its slope "
STEPS = r"已知 $w(1) = (0, 1)^T$，$x = (1, 1)^T$。$$ w(2) = w(1) + x = (1, 2)^T $$ "
ENTRIES = r"模式 $\mathbf{X} = [x_1, \cdots, x_n]^T$。$$ (2\mathbf{X})^T w = "

LAST_VERDICTS = [
    (POINTS + "$$ w^T x = 11 $$", "proved"),
    (POINTS + "$$ w^T x = 12 $$", "refuted"),
    (r"$$ (1, 2) \begin{pmatrix} 3 \\ 4 \end{pmatrix} = 11 $$", "proved"),
    ("$$ (1, 2) (3, 4)^T = 11 $$", "proved"),
    ("$$ (1, 2)^T (3, 4) = 11 $$", "proved"),
    ("$$ [1, 2]^T + [3, 4]^T = [4, 7]^T $$", "refuted"),
    (POINTS + "The two classes meet at $$ w^T x = 0 $$", "unknown"),
    (POINTS + "$$ w = w + x = (4, 6)^T $$ $$ w^T x = 36 $$", "proved"),
    (POINTS + r"$$ w \leftarrow 2w $$ $$ w^T x = 22 $$", "unknown"),
    (r"Then $$ w := 2w $$ and $$ w^T x = 0 $$", "unknown"),
    (STEPS + "$$ w^T(2) x = 3 $$", "proved"),
    (STEPS + "$$ w^T(2) x = 2 $$", "refuted"),
    (r"The error is $$ \Phi(2) = 2 \Phi(1) $$", "unknown"),
    (FUNCTION + r"$$ \nabla E(w) = 2 (w - x) $$", "proved"),
    (FUNCTION + r"$$ \frac{\partial E}{\partial w} = 2 (x - w) $$", "refuted"),
    (ENTRIES + r"2 w^T \mathbf{X} $$", "proved"),
    (ENTRIES + r"3 w^T \mathbf{X} $$", "refuted"),
    (r"Here $$ \log 8 = 3 $$", "unknown"),
    (r"Here $$ \ln 8 = 3 $$", "refuted"),
    (r"Here $$ \log 8 = 4 $$", "refuted"),
    (r"A common mistake is to write $(a + b)^T x = a^T x - b^T x$.", "unknown"),
    (r"注意 $(a + b)^T x = a^T x - b^T x$ 不成立。", "unknown"),
    (r"分类错误率中 $(a + b)^T x = a^T x - b^T x$。", "refuted"),
    (r"For orthogonal vectors $$ \|a - b\|^2 = a^T a + 2 a^T b + b^T b $$", "refuted"),
    (r"We have $$ \|a + b\|^2 = \|a\|^2 + \|b\|^2 $$", "refuted"),
    (
        "Orthogonal ones.\n\n# Next\n\nWe have $$ \\|a + b\\|^2 = \\|a\\|^2 + \\|b\\|^2 $$",
        "refuted",
    ),
    (r"So $$ \|w + x\|^2 = w^T w + 2 w^T x + x^T x \le w^T w + x^T x $$", "unknown"),
    (r"So $$ \|w\|^2 + \|x\|^2 = w^T w + x^T x \le w^T w $$", "refuted"),
    (r"So $$ p s > q r \Rightarrow \frac{p}{q} > \frac{r}{s} $$", "unknown"),
    ("**例 1** 已知 $P(A) = 0.9$。\n\n**例 2** 这时 $$ 2 P(A) = 1 $$", "unknown"),
    ("**例 1** 已知 $P(A) = 0.9$。\n\n这时 $$ 2 P(A) = 1 $$", "refuted"),
    (r"We have $$ q = 1/8 $$ The plot shows $q > 1/8$.", "unknown"),
    (r"Look at the points with $w^T x > 1$ or $w^T x < 1$.", "unknown"),
    (r"Then $$ 0.5^T \approx 0.001 $$", "unknown"),
    (r"Then $$ L(w + x) \approx L(w) + x \cdot \nabla_w L(w) $$", "unknown"),
    (r"Then $$ 2 \{ A x \} = A x + A x $$", "proved"),
    (r"Then $$ \|x - a\|^2 = <x, x> + <a, a> - 2<x, a> $$", "unread"),
    ("Let $c = p + 1$.\n\n# Next\n\nThen $$ (c + p)^2 = c^2 + 2 c p + p^2 = 9 p^3 $$", "unknown"),
    ("Otherwise $z^i = z^{i-1}$.", "unknown"),
    ("Define $f(x) = 1$ inside. Outside, $f(x) = 0$.", "unknown"),
    (r"So $$ \begin{pmatrix} n \\ k \end{pmatrix} p^k + 1 = 2q $$", "unknown"),
    ("So $$ p_1^2 + p_1 p_2 = p_1 (p_1 + p_2) = p_1 $$", "unknown"),
    (r"Let $f(s) = 2s + 1$. Then $$ h = f(w + x) $$", "unknown"),
    (r"Let $f(s) = 2s + 1$. Then $$ h = f(2) + w x $$", "ill-formed"),
    ("Notes.\n\n!!! note\n\n    $$ 1 + 1 = 3 $$\n", "refuted"),
]


@pytest.mark.parametrize(("text", "verdict"), LAST_VERDICTS)
def test_the_last_link_of_a_passage(links, text, verdict):
    *earlier, last = verdicts(links(text, VECTORS))
    assert last == verdict
    assert not {"refuted", "ill-formed"} & set(earlier)


@pytest.mark.parametrize(
    "text",
    [
        r"For orthogonal vectors $$ \|a + b\|^2 = \|a\|^2 + \|b\|^2 $$",
        r"归一化后 $$ \|a - x\|^2 = 2 - 2 a^T x $$",
        r"So $$ \|x - (u^T x) u\|^2 = x^T x - (u^T x)^2 $$",
        r"So $$ \|w + y_i x\|^2 = w^T w + 2 y_i w^T x + x^T x $$",
        r"For symmetric ones $$ a^T A b = b^T A a $$",
    ],
)
def test_a_property_left_to_the_prose_is_offered_as_an_assumption(links, text):
    declared = (VECTORS, "A: matrix", "y_i: scalar")
    (link,) = links(text, *declared)
    assert link["verdict"] == "unknown"
    assert link["would_settle"] != [link["read_as"]]
    assert verdicts(links(text, *declared, *link["would_settle"])) == ["proved"]


@pytest.mark.parametrize(
    "latex",
    [
        "u^T z = u z^T",
        r"\det(P + R) = \det P + \det R",
        "(P R)^{-1} = P^{-1} R^{-1}",
        "X (X^T X)^{-1} X^T = I",
        r"U^T U = I \Rightarrow U U^T = I",
    ],
)
def test_a_guess_of_scalar_or_square_proves_no_well_known_error(links, latex):
    assert verdicts(links(f"Recall $$ {latex} $$")) == ["unknown"]


def test_a_matrix_that_is_declared_square_or_is_inverted_is_square(links):
    assert verdicts(links("$$ X (X^T X)^{-1} X^T = I $$", "X: matrix")) == ["proved"]
    assert verdicts(links("$$ (X^T X)^{-1} X^T = X^{-1} $$")) == ["proved"]


def test_a_boundary_does_not_redefine_a_discriminant(links):
    text = (
        r"Let $g_k(x) = x_k^T x$. The boundary is $$ g_1(x) = g_2(x) $$"
        r" that is, $$ (x_1 - x_2)^T x = 0 $$"
    )
    assert verdicts(links(text.replace("x_", "m_"), "x, m_*: vector"))[1:] == ["assumed", "proved"]


def test_an_undecided_statement_does_not_hide_a_wrong_sign(links):
    text = (
        "# One\n$\\Sigma = \\begin{bmatrix} 3 & 1 \\\\ 1 & 3 \\end{bmatrix}$ and $\\Sigma^2 = I$\n"
        "# Two\n$$ (x + a)^T \\Sigma x = x^T \\Sigma x - a^T \\Sigma x $$"
    )
    assert verdicts(links(text, VECTORS))[-1] == "refuted"


@pytest.mark.parametrize(("right", "verdict"), [("3 s_1", "refuted"), ("s_1^2", "proved")])
def test_a_symbol_may_define_itself_in_one_instance(links, right, verdict):
    assert verdicts(links(f"Let $s_1 = s_n$. Then $$ s_n s_1 = {right} $$"))[-1] == verdict


@pytest.mark.parametrize(("count", "verdict"), [(5, "proved"), (23, "unknown")])
def test_a_long_chain_of_definitions_runs_out_of_steps(links, count, verdict):
    steps = [f"$$ a_{{{k + 1}}} = 1 + (1 + (1 + (1 + 1 a_{{{k}}}))) $$" for k in range(count)]
    text = "".join(steps) + f"$$ 1 + a_{{{count}}} = a_0 + {4 * count + 1} $$"
    assert verdicts(links(text, "a_*: scalar"))[-1] == verdict


def test_a_conditional_probability_is_echoed_as_typed(links):
    (link,) = links("$$ 2 p(s | c) = p(s | c) + p(s | c) $$")
    assert link["read_as"].startswith(r"2 p(s \mid c) =")
    assert link["guesses"] == ["s: scalar", "c: scalar"]


def test_a_misfit_lists_the_declarations_behind_it(links):
    (link,) = links("$$ 2 x_1 + 3 = 0 $$", VECTORS)
    assert (link["verdict"], link["assumptions"]) == ("ill-formed", ["x_{1}: vector"])


def test_overlays_and_colours_do_not_change_a_formula(links):
    text = r"""\let\old\phi \let\phi\varphi \let\varphi\old
    \begin{align*} 2(p + \phi) &= \alert<2>{2p} + 2\phi \\ \pause
    \uncover<3->{&= 3p - \textcolor<4>{red}{p + 2\phi}} \\ \onslide<5-> &= 2p + \phi \end{align*}"""
    found = links(text, suffix="tex")
    assert verdicts(found) == ["proved", "proved", "refuted"]
    assert r"\varphi" in found[0]["read_as"]


@pytest.mark.parametrize(
    "formula",
    [
        r"E[(X - E(X))^2] = E(X^2) - [E(X)]^2",
        r"E[\mathbf{x} + \mathbf{y}] = E[\mathbf{x}] + E[\mathbf{y}]",
        r"E[X^T \Sigma] = E[X]^T \Sigma",
        r"\hat{w}^T x^{(i)} = (x^{(i)})^T \hat{w}",
    ],
)
def test_every_guess_can_be_assumed(links, formula):
    (guessed,) = links(f"$$ {formula} $$")
    (declared,) = links(f"$$ {formula} $$", *guessed["guesses"])
    assert guessed["guesses"]
    assert (declared["verdict"], declared["guesses"]) == (guessed["verdict"], [])


@pytest.mark.parametrize("kind", ["matrix", "spd", "orthogonal", "diagonal", "positive"])
def test_a_random_kind_is_no_constant(links, kind):
    (link,) = links("$$ E[X X] = E[X] E[X] $$", f"X: random {kind}")
    assert link["verdict"] in ("refuted", "unknown")
