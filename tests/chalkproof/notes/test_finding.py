import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.input.notes.reading import Assumption, Formula, read_notes
from derive.checking.findings import Setting


def formulas(text, syntax="markdown"):
    return [entry for entry in read_notes(text, syntax) if isinstance(entry, Formula)]


def found(text, syntax="markdown"):
    return [(f.line, f.fault or " ".join(f.latex.split())) for f in formulas(text, syntax)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a $x$ b $$y$$ c \\(z\\)\n\\[w=1\\]", [(1, "x"), (1, "y"), (1, "z"), (2, "w=1")]),
        ("$a$$b$ and $ c = d $", [(1, "a"), (1, "b"), (1, "c = d")]),
        ("> - so\n>   $$\n>   a\n>   > b\n>   $$", [(2, "a > b")]),
        ("$$\na\n> b\n$$", [(1, "a > b")]),
        ("$$\na\n\n    = b\n$$", [(1, "a = b")]),
        ("- item\n\n    $$a$$", [(3, "a")]),
        ("> ```math\n> a=b\n> ```\n$`c`$", [(1, "a=b"), (4, "c")]),
        ("\\begin{equation}a\\label{e}\\end{equation}", [(1, "a")]),
        ("`$a$` ``b ` $c$``\n```\n$d$\n```\n\n    $e$\n\n<!-- $f$ --> \\$g\\$", []),
        ("It costs $5, or $6 with tea. Then $x=1$.", [(1, "x=1")]),
        ("From $5-$10 and $20 each; 售价$5，另加$6。", []),
        ("$2 x$ and $3$ and $1 = a$", [(1, "2 x"), (1, "3"), (1, "1 = a")]),
        ("See \\[1\\].", []),
        (r"$a \text{ if $b$}$", [(1, r"a \text{ if $b$}")]),
        ("$$ a = b\n\nSome words.\n\n$$c$$", [(1, "unclosed"), (5, "c")]),
        ("so $a = b\n\n$c$", [(1, "unclosed"), (3, "c")]),
        ("\\[ a = b\n\\[ c \\]", [(1, "unclosed"), (2, "c")]),
        ("```{math}\n:label: e\n\na=b\n\nc=d\n```", [(1, "a=b"), (6, "c=d")]),
        ("```{math}\n---\nlabel: e\n---\na\n\n= b\n```", [(1, "a = b")]),
        ("```{math} a=b\n```\n:::{math}\n:label: e\nc\n:::", [(1, "a=b"), (3, "c")]),
        ("So {math}`a=b` and {eq}`e`.", [(1, "a=b")]),
        ("````{prf:proof}\n$a$\n```{math}\nb\n```\n````\n$c$ `d`", [(2, "a"), (3, "b"), (7, "c")]),
        ("```{note}\n$a$\n```\n$b$\n```{code-cell}\n$c$\n```", [(2, "a"), (4, "b")]),
        ("{% m %}a{% em %}\n{% math %}\nb\n{% endmath %}", [(1, "a"), (2, "b")]),
        ("{% m %}a and {% m %}b{% em %}", [(1, "unclosed"), (1, "b")]),
        ("{% raw %}\n$$ a {% endraw %}{% raw %} = b $$\n{% endraw %}", [(2, "a = b")]),
        ("{% comment %}$a${% endcomment %}", []),
        (r"so \\(\\alpha\_i\\)", [(1, r"\alpha _i")]),
        (r"$\def\T{^\top}$ $x\T y$", [(1, r"x^\top y")]),
        (r"\newcommand{\a}{x} \newcommand{\b}{y} $\a\b$", [(1, "xy")]),
    ],
)
def test_markdown(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\\title{$a$}\\begin{document}\n$b$\\end{document}$c$", [(2, "b")]),
        ("% $a$\n5\\% $b % $\n%\n=c$ \\verb|$d$|", [(2, "b =c")]),
        ("\\begin{verbatim}$a$\\end{verbatim}\\begin{tikzpicture}$b$\\end{tikzpicture}", []),
        ("a\\\\[2pt] b \\iffalse $c$ \\fi", []),
        (
            r"\begin{alignat*}{2}a&=b\nonumber\end{alignat*}",
            [(1, r"\begin{aligned} a&=b \end{aligned}")],
        ),
        (r"\begin{multline}a\\=b\end{multline}", [(1, "a =b")]),
        (r"\(a\)\allowbreak\(=b\)", [(1, "a =b")]),
        (r"\newcommand{\n}[2][2]{\|#2\|_#1} $\n{x}=\n[1] y$", [(1, r"\|x\|_2=\|y\|_1")]),
        (
            r"\def\p#1#2{#1\cdot#2}\DeclareMathOperator*{\tr}{tr} $\tr\p ab$",
            [(1, r"\operatorname{tr}a\cdot b")],
        ),
        (
            r"\def\a{x}$\a$\renewcommand\a{y}$\a$\providecommand\a{z}$\a$",
            [(1, "x"), (1, "y"), (1, "y")],
        ),
        (r"\def\be{\begin{equation}}\def\ee{\end{equation}}\be a \ee", [(1, "a")]),
        (r"\newcommand{\eq}[1]{\begin{equation}#1\end{equation}} \eq{a}", [(1, "a")]),
        (r"\newenvironment{eq}{\[}{\]} \begin{eq}a\end{eq} $b$", [(1, "a"), (1, "b")]),
        (r"\def\bar#1{\@bar#1}\newcommand\x@y{z} $\bar\x$", [(1, r"\bar\x")]),
        (r"\def\a{\a\a} $\a$ $b$", [(1, "expansion"), (1, "b")]),
        ("\\begin{align} a\n\nThen $b$", [(1, "unclosed"), (3, "b")]),
    ],
)
def test_latex(text, expected):
    assert found(text, "latex") == expected


def test_an_offset_has_the_line_that_it_was_typed_on():
    text = "\\def\\long{aaaaaaaaaaaaaaaa}\n\\begin{align}\n\\long &= b \\\\\n&< c\n\\end{align}"
    (formula,) = formulas(text, "latex")
    assert (formula.line, formula.source) == (2, "\\long &= b \\\\\n&< c")
    assert [formula.line_at(formula.latex.index(sign)) for sign in "=<"] == [3, 4]


@pytest.mark.parametrize(("syntax", "comment"), [("markdown", "<!-- {} -->"), ("latex", "% {}")])
def test_comments_keep_their_order(syntax, comment):
    assume, mark = comment.format("assume: x: vector"), comment.format("given")
    text = f"$$a=b$$\n{assume}\n{mark}\nFor $x$, $$c=d$$\n$$e=f$$\n$$g=h$$ {mark}\n$$i=j$$"
    assert read_notes(text, syntax)[1] == Assumption(2, "x: vector")
    assert [f.latex for f in formulas(text, syntax) if f.setting.given] == ["c=d", "g=h"]


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("Let $a=b$", "conditional"),
        ("Let $x$ be long. It has $a=b$", ""),
        ("If $x$ is long, then $a=b$", ""),
        ("The inverse is given by $$a=b$$", ""),
        ("Setting the gradient to zero:\n\n$$a=b$$", "conditional"),
        ("Suppose $$c=d$$ and $$a=b$$", "conditional"),
        ("The boundary is $c=d$, i.e. $a=b$", "follows"),
        ("The boundary is $$c=d$$\n\n⋮\n\n$$a=b$$", "follows"),
        ("Now $$c=d$$\n$$a=b$$", "follows"),
        ("当 $c=d$, $a=b$ 时", "conditional"),
        ("当 $c=d$ 时，距离是 $$a=b$$", ""),
        ("$$c=d$$ 边界就在这里，即：$$a=b$$", "conditional"),
        ("方程 $$c=d$$ 化简得 $$a=b$$", "follows"),
        ("$$c=d$$\n# Next\n$$a=b$$", "new_section"),
    ],
)
def test_the_prose_gives_the_setting(text, flags):
    setting = formulas(text)[-1].setting
    names = ("conditional", "follows", "new_section")
    assert [name for name in names if getattr(setting, name)] == flags.split()
    assert setting.in_prose


@pytest.mark.parametrize(
    ("text", "displays"),
    [
        ("---\nlayout: post\n---\nSo $$a=b$$.\n\n- $$c=d$$", [False, True]),
        ("Let $$x$$ be so that $$x=1$$.\n\n$$c=d$$", [False, False, True]),
        ("So $x$ has $$a=b$$ here.", [False, True]),
    ],
)
def test_two_dollars_in_a_sentence_are_inline_only_in_kramdown(text, displays):
    assert [formula.display for formula in formulas(text)] == displays


def test_a_formula_has_the_text_before_it_and_the_sentence_after_it():
    first, _, last = formulas("So\n$$a=b$$\n\nwhere $a. b$ is real. Then $$c$$")
    assert (first.setting.prose, last.setting.prose) == ("So\n", " is real. Then ")
    assert first.setting.sequel.strip() == "where $a. b$ is real."


def test_without_prose_no_flag_is_set():
    assert formulas("<!-- assume: x: vector -->\n\n$$ x = x $$\n")[0].setting == Setting(
        prose="\n\n"
    )


def test_the_layout_of_written_pages_does_not_reach_the_reader(tmp_path):
    chalkproof.derive().save(tmp_path / "all.tex", tmp_path / "all.md")
    tex = formulas((tmp_path / "all.tex").read_text("utf-8"), "latex")
    markdown = formulas((tmp_path / "all.md").read_text("utf-8"))
    assert sum(f.display for f in tex) == sum(f.display for f in markdown) > 50
    for formula in tex + markdown:
        assert not formula.fault
        assert not any(word in formula.latex for word in ("proved", "box", r"\(", r"\fit"))


FRAGMENTS = (
    r"$ $$ \( \) \[ \] { } % ` ``` <!-- --> > # a 5 = \ \def\a \a #1 \begin{align} \end{align}"
    r" ```{math} ```{note} :::{math} ::: {math}` {%m%} {%em%} {%raw%} \\( \\) \newenvironment{a}"
)


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*FRAGMENTS.split(), "\n", "\n\n", "    ", "```math\n"])).map("".join),
    st.sampled_from(["markdown", "latex"]),
)
def test_any_text_gives_formulas_in_order(text, syntax):
    lines = [formula.line for formula in formulas(text, syntax)]
    assert lines == sorted(lines)
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)
