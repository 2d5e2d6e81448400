"""A course's own notation on the page."""

import re
from base64 import b64decode
from pathlib import Path

import pytest
from sympy import Rational, log, pi

import chalkproof
from chalkproof.engine import restating
from chalkproof.input.fields import Field
from chalkproof.input.notation import Notation, read_notation
from chalkproof.kinds import KINDS
from derive.typeset import Typesetter
from reports.document import Figure
from reports.figures.geometry import Curve, Points, texts

ALL = {"classes": "omega", "bias": "first", "samples": "negated", "score": "greatest"}
TERMS = {"terms": ["感知器", "离散度矩阵", "判别界面"]}
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
PROBLEM = (
    "classes: {C1: '(2,1) (1,3)', C2: '(-1,1) (1,-1)'}\nask: {perceptron: {start: [1,-1,0]}}\n"
)


def page(report, tmp_path):
    report.save(tmp_path / "page.tex")
    return (tmp_path / "page.tex").read_text("utf-8")


def numbered(name):
    starter = chalkproof.example(name)
    return re.sub(r"(?m)(?:^  |of: )([ABC])\b", lambda m: f"{m[0][:-1]}C{ord(m[1]) - 64}", starter)


@pytest.mark.parametrize("detail", ["brief", "full"])
@pytest.mark.parametrize("name", KINDS)
def test_a_page_is_wholly_in_the_notation_and_its_json_is_not(name, detail, tmp_path):
    theirs = chalkproof.solve(numbered(name), notation=ALL | TERMS, lang="zh", detail=detail)
    assert theirs.to_json() == chalkproof.solve(numbered(name)).to_json()
    text = page(theirs, tmp_path)
    ours = ["感知机", "散布矩阵", "决策边界", "末尾", r"\\class", r"\\bias"]
    ours += ["判别值", "修正项"] * (name == "gaussian")
    ours += ["C[123]", "C_"] * (name != "kmeans")
    ours += [r"\\alpha"] * (name not in ("bayes", "hmm", "adaboost"))  # there it is no bias
    assert not re.findall(rf"(?<![\dA-F])(?:{'|'.join(ours)})(?![\dA-Fa-z])", text)


def test_start_lists_the_bias_last_in_any_notation():
    text = chalkproof.solve(PROBLEM, notation=ALL).to_text(1000)
    assert "(0, 1, −1)" in text.replace("-", "−")
    assert "(−1, 2, 2)" in text.replace("-", "−")


def test_a_restatement_that_departs_from_our_values_is_caught(monkeypatch):
    monkeypatch.setattr(restating, "_stored", lambda step, formulas: step)
    with pytest.raises(chalkproof.CrossCheckError):
        chalkproof.solve(chalkproof.example("gaussian"), notation=ALL)


def test_the_option_overrules_the_file_and_that_the_templates(run):
    Path("own").mkdir()
    for name, word in (("own/notation.yaml", "one"), ("beside.yaml", "two"), ("n.yaml", "three")):
        Path(name).write_text(f"terms: {{perceptron: {word}}}\n")
    Path("a.yaml").write_text(PROBLEM)
    Path("b.yaml").write_text(PROBLEM + "notation: beside.yaml\n")
    for word, *arguments in (
        ("one", "a.yaml"),
        ("two", "b.yaml"),
        ("three", "b.yaml", "--notation", "n.yaml"),
    ):
        assert f"the {word} has converged" in run("solve", *arguments, "--templates", "own")[1]
    assert "the perceptron has converged" in run("solve", "a.yaml")[1]


def test_terms_change_only_our_own_prose():
    problem = {
        "title": "感知机",
        "text": "用感知机",
        "classes": {"感知机甲": "0 1", "乙": "5"},
        "ask": "perceptron",
        "notation": {"terms": ["感知器", {"w": "v", "max": "top", "样本": "训练样本"}]},
    }
    text = chalkproof.solve(problem, lang="zh").to_text(1000)
    assert text.replace("感知机甲", "").count("感知机") == 2
    assert "感知器" in text
    assert "top" not in text
    assert "训练训练" not in text


def test_a_notation_is_read_as_people_type_it_and_as_it_is_stored():
    typed = {"Classes": "ω", "bias": " First", "samples": "规范化", "terms": "感知器、决策面"}
    notation = read_notation(Field.of(typed), Path())
    assert notation.conventions == ("classes omega", "bias first", "samples negated")
    assert read_notation(Field.of(notation.to_json()), Path()) == notation
    assert read_notation(Field.of({"classes": "C"}), Path()) == Notation()
    assert Notation().to_json() == {}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("{bias: middle}", "not known"),
        ("{bais: first}", "unknown key"),
        ("omega", "neither a notation"),
        ("absent.yaml", "no file"),
        ("{terms: [分类面]}", "which term"),
        ("{terms: [决策面, 判别界面]}", "replaced twice"),
        ("{terms: {query: '$x$'}}", "plain text"),
        ("{terms: {query: ''}}", "plain text"),
    ],
)
def test_a_bad_notation_is_refused_with_its_line(typed, cause):
    with pytest.raises(chalkproof.InputError, match=cause) as refusal:
        chalkproof.solve(f"{PROBLEM}notation: {typed}\n")
    assert refusal.value.line == 3


def test_a_derivation_is_restated_or_says_what_it_uses(tmp_path):
    theirs = chalkproof.derive("signed-distance", "map-equal-covariances", notation=ALL)
    text = page(theirs, tmp_path)
    assert r"\alpha" not in text
    assert "w_{0}" in text
    assert "This derivation uses" in text
    ours = chalkproof.derive("signed-distance", "map-equal-covariances")
    assert theirs.to_json() == ours.to_json()
    assert "This derivation uses" not in page(ours, tmp_path)


def test_templates_serve_every_command(run):
    Path("own/wording").mkdir(parents=True)
    Path("own/markdown").mkdir()
    Path("own/markdown/page.md").write_text("OUR SCHOOL\n<<body>>")
    Path("own/wording/marking.yaml").write_text("right: {en: Well done.}")
    Path("own/notation.yaml").write_text("terms: {proved: shown, perceptron: neuron}")
    Path("p.yaml").write_text(PROBLEM)
    Path("n.md").write_text("$$x + x = 2x$$\n")
    Path("a.csv").write_text("student,1.updates\ns,3\n")
    for word, *command in (
        ("neuron", "solve", "p.yaml"),
        ("neuron", "derive", "perceptron-constraint", "perceptron-risk"),
        ("neuron", "derive", "--list"),
        ("shown", "check", "n.md"),
        ("Well done", "mark", "p.yaml", "a.csv"),
    ):
        assert run(*command, "--templates", "own", "-o", "out.md")[0] == 0
        assert Path("out.md").read_text("utf-8").startswith("OUR SCHOOL")
        assert word in Path("out.md").read_text("utf-8")
        assert run(*command, "--templates", "absent")[0] == 2


@pytest.mark.parametrize(
    ("value", "latex"),
    [
        (6 * log(2) - 2 * log(3), r"\ln \frac{64}{9}"),
        (3 - 2 * log(2), r"3 - \ln 4"),
        (log(5) / 2 - log(2), r"\frac{1}{2} \ln \frac{5}{4}"),
        (96 * log(2) - 32 * log(3), r"32 \ln \frac{8}{3}"),
        (-log(5) - log(pi), r"-\ln(5 \pi)"),
        (log(3) / log(2), r"\log_{2} 3"),
        (Rational(1, 2) + log(pi), r"\frac{1}{2} + \ln \pi"),
    ],
)
def test_a_logarithm_is_one_term(value, latex):
    assert Typesetter()(value) == latex


@pytest.mark.parametrize("notation", [{}, ALL])
def test_weighted_densities_on_a_line_cross_at_the_boundary(notation):
    first, second = ({"mean": m, "covariance": 1, "prior": p} for m, p in ((0, 0.75), (2, 0.25)))
    problem = {"classes": {"C1": first, "C2": second}, "query": 1, "ask": "gaussian"}
    solution = chalkproof.solve(problem, notation=notation)
    with solution._course.applied():
        (plot,) = next(x.plots for x in solution._document().blocks if isinstance(x, Figure))
    curves = [x.lines[0] for x in plot.marks if isinstance(x, Curve) and x.series is not None]
    assert [max(y for _, y in line) for line in curves] == pytest.approx([0.2992, 0.0997], abs=1e-4)
    (ring,) = (x for x in plot.marks if isinstance(x, Points) and x.role == "ring")
    assert ring.positions[0] == pytest.approx((1.5493, 0.0901), abs=1e-4)  # 1 + ln(3)/2
    assert ("C1" in texts([plot])) == (not notation)


def test_solve_takes_a_detail_and_both_commands_a_layout(run):
    Path("p.yaml").write_text(PROBLEM)
    assert len(run("solve", "p.yaml", "--detail", "Brief")[1]) < len(run("solve", "p.yaml")[1]) / 2
    for command in (("solve", "p.yaml"), ("derive", "signed-distance")):
        run(*command, "-o", "page.tex")
        assert run(*command, "--layout", "slides", "-o", "slides.tex")[0] == 0
        assert Path("page.tex").read_bytes() != Path("slides.tex").read_bytes()
        assert "slides" in run(*command, "--layout", "slide")[2]


def test_solve_shows_the_pictures_of_an_own_question(run):
    Path("in").mkdir()
    Path("in/q.yaml").write_text("text: See ![A dot](dot.png)\ngiven: {a: 1}\nsteps: {b: a + 1}\n")
    assert "no picture" in run("solve", "in/q.yaml")[2]
    Path("in/dot.png").write_bytes(b64decode(DOT))
    assert run("solve", "in/q.yaml", "-o", "q.html", "-o", "q.tex", "-o", "q.pdf")[0] == 0
    assert DOT in Path("q.html").read_text("utf-8")
    assert "{in/dot.png}" in Path("q.tex").read_text("utf-8")
