"""A teacher's own derivation: on a page, as a proof question, and with a planted error."""

import json
import re
import warnings
from fractions import Fraction
from pathlib import Path

import pytest

import chalkproof
from chalkproof.errors import InputError, InputWarning
from chalkproof.exams.proofs import proof_item
from chalkproof.input.proofs.reading import read_proof
from derive.checking.checker import Checker
from derive.checking.findings import Finding, Link
from derive.theorems import NAMES
from reports.document import Document, Scored
from reports.terminal import to_text

STARTER = chalkproof.example("proof")
PLAIN = r"""Let $a$ and $b$ be real numbers. We multiply out.

$$ (a + b)^2 - (a - b)^2 = a^2 + 2ab + b^2 - (a - b)^2 $$

Likewise,

$$ = a^2 + 2ab + b^2 - a^2 + 2ab - b^2 = 4ab. $$
"""
LATEX = r"""\documentclass{ctexart}
\input{macros}
\title{正规方程}
\begin{document}
\maketitle
% assume: w, t: vector
% assume: X: matrix
\begin{theorem}
设 $J(w) = \|Xw - t\|^2$，\textbf{求证}：
\[ \nabla_w J(w) = 2 X\T (Xw - t). \]
\end{theorem}
\begin{proof}
先展开（3分）：
\begin{align}
J(w) &= (Xw-t)\T(Xw-t) \label{first} \\
 &= w\T X\T X w - 2 t\T X w + t\T t \label{second} && \text{标量的转置等于自身}
\end{align}
由式~\eqref{first} 和 \eqref{second} 得 % 不印
\[ \nabla_w J(w) = 2 X\T (Xw - t) \quad \text{（2 分）} \]
\end{proof}
\end{document}
"""
ARROWS = r"""<!-- assume: x, a, b: vector -->
证明：到 $a$、$b$ 等距的点满足 $2(b-a)^T x = b^T b - a^T a$。

证明：
$$\begin{aligned}
& \|x-a\|^2 = \|x-b\|^2 \\
\iff & -2a^Tx + a^Ta = -2b^Tx + b^Tb && \text{展开} \\
\iff & 2(b-a)^T x = b^T b - a^T a
\end{aligned}$$
"""


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def saved(text, name="p.md"):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def set_exam(question, variants=1):
    saved(f"questions:\n  - {question}\n", "exam.yaml")
    exam = chalkproof.exam("exam.yaml", "out", variants=variants, seed=1, to="md")
    return [variant["questions"][0] for variant in exam.to_json()["variants"]]


def page(kind, folder="out"):
    return Path(folder, kind, "1.md").read_text(encoding="utf-8")


def test_the_starter_has_reasons_and_marks():
    proof = read_proof(saved(STARTER))
    assert proof.title == "The nearer of two prototypes"
    assert [(x.status, x.marks) for x in proof.steps] == [("proved", x) for x in (1, 2, 1, 1)]
    assert proof.steps[1].reason == "Symmetry of the inner product"
    assert "Symmetry" in STARTER.splitlines()[proof.steps[1].line - 1]


@pytest.mark.parametrize("layout", ["page", "slides"])
def test_every_format_is_written(layout):
    derived = chalkproof.derive(saved(STARTER), "med-boundary", layout=layout)
    derived.save(*(f"o.{x}" for x in ("pdf", "docx", "html", "tex", "md")))
    for name in ("o.html", "o.tex", "o.md"):
        assert "Symmetry of the inner product" in Path(name).read_text(encoding="utf-8")
    with pytest.raises(InputError, match="input file"):
        derived.save("p.md")


def test_latex_with_macros_and_references():
    saved(r"\newcommand{\T}{^{\top}}", "macros.tex")
    proof = read_proof(saved(LATEX, "p.tex"))
    assert (proof.title, proof.statement[0]) == ("正规方程", "设")
    assert [(x.status, x.marks) for x in proof.steps] == [("proved", x) for x in (1.5, 1.5, 2)]
    assert proof.steps[2].text == "由式 (1) 和 (2) 得"


def test_a_plain_file_is_asked_by_the_ends_of_its_chain():
    saved(PLAIN)
    (question,) = set_exam("{derive: p.md, marks: 5}")
    assert question["proof"]["goal"] == "(a + b)^2 - (a - b)^2 = 4ab"
    assert [step["marks"] for step in question["proof"]["steps"]] == ["2", "2", "1"]
    assert "real numbers" in page("papers")
    assert not re.search("multiply|2ab", page("papers"))


@pytest.mark.parametrize(
    "claim", ["Show that $(a+1)^2 - 1 = a(a+2)$.", "Prove that\n\n$$(a+1)^2 - 1 = a(a+2)$$"]
)
@pytest.mark.parametrize("marker", ["", "Proof. ", "## Proof\n", "**解：**", "*Solution*: "])
def test_the_proof_begins_after_the_claim(claim, marker):
    steps = "Expanding gives $(a+1)^2 - 1 = a^2 + 2a = a(a+2)$."
    proof = read_proof(saved(f"{claim}\n\n{marker}{steps}\n"))
    assert [step.right for step in proof.steps] == ["a^2 + 2a", "a(a+2)"]
    assert proof.steps[0].text == "Expanding gives"
    assert "Expanding" not in proof.statement


@pytest.mark.parametrize("claim", ["Show that", "Prove that for real numbers,", "Show for all"])
def test_no_step_rests_on_the_claim(claim):
    text = f"Let $y = (a+b)^2$. {claim} $y = a^2 + b^2$.\n\nProof.\n\n$$ y - b^2 = a^2 $$\n"
    with warnings.catch_warnings(action="ignore"):
        try:
            assert read_proof(saved(text)).steps[0].status != "proved"
        except InputError as error:
            assert error.line in (1, 5)


@pytest.mark.parametrize(
    ("right", "wrong", "cause", "line"),
    [
        ("2 b^T x - 2 a^T x + a", "2 b^T x - a^T x + a", "false", 17),
        ("2 b^T x - 2 a^T x + a", "2 b - 2 a^T x + a", "shapes", 17),
        ("- b^T b $$", "+ b^T b $$", "false", 8),
    ],
)
def test_a_false_step_or_claim_stops_the_exam(right, wrong, cause, line):
    saved(STARTER.replace(right, wrong))
    with pytest.raises(InputError, match=cause) as refusal:
        set_exam("{derive: p.md}")
    assert (refusal.value.file, refusal.value.line) == ("p.md", line)
    assert not Path("out").exists()


def judge_all(monkeypatch, evidence):
    finding = Finding("", (Link(2, "a = b", "unknown", "arrow", evidence=evidence),))
    monkeypatch.setattr(Checker, "check", lambda *_: finding)
    return saved("Proof.\n\n$$a = b$$\n")


def test_a_suspect_step_stops_it_too(monkeypatch):
    with pytest.raises(InputError, match=r"p\.md:3: this fails on an example"):
        chalkproof.derive(judge_all(monkeypatch, "suspect"))


@pytest.mark.parametrize(("evidence", "tag"), [("tested", "only tested"), (None, "not decided")])
def test_an_unproved_step_is_told_and_tagged(monkeypatch, evidence, tag):
    path = judge_all(monkeypatch, evidence)
    with pytest.warns(InputWarning, match=rf"p\.md:3: step 1 was {tag}"):
        derived = chalkproof.derive(path)
    assert f"(1) {tag}" in derived.to_text()
    (step,) = derived.to_json()["derivations"][0]["steps"]
    assert (step["verdict"], step["evidence"]) == ("unknown", evidence)
    with pytest.warns(InputWarning, match=tag):
        set_exam("{derive: p.md}")
    assert "proved" not in page("keys")


def test_the_paper_has_no_step_and_the_record_needs_no_file():
    path = saved(STARTER)
    (question,) = set_exam("{derive: p.md, marks: 10}")
    assert [step["marks"] for step in question["proof"]["steps"]] == ["2", "4", "2", "2"]
    assert not re.search(r"x\^T x|inner product|hyperplane", page("papers"))
    assert re.search(r"Symmetry of the inner product.*4", page("keys"))
    path.unlink()
    chalkproof.exam("out", "again", to="md")
    assert page("keys", "again") == page("keys")
    marked = chalkproof.mark("out", saved("student,Q1\n1,7\n", "a.csv")).to_json()
    assert marked["students"][0]["questions"]["Q1"] == {"marks": 7, "out_of": 10}


def test_an_edited_record_is_refused():
    saved(STARTER)
    set_exam("{derive: p.md}")
    record = json.loads(Path("out/exam.json").read_text(encoding="utf-8"))
    record["variants"][0]["questions"][0]["proof"]["steps"][0]["right"] = "0"
    with pytest.raises(InputError, match="has changed"):
        chalkproof.exam(saved(json.dumps(record), "exam.json"), "again", to="md")


@pytest.mark.parametrize("text", [STARTER, PLAIN, ARROWS], ids=["starter", "plain", "arrows"])
def test_exactly_the_planted_step_is_false(text):
    path = saved(text)
    errors = [question["error"] for question in set_exam("{find-error: p.md}", 8)]
    assert len({error["step"] for error in errors}) > 1
    assume = ["x, a, b: vector"] * (text != PLAIN)
    for error in {json.dumps(error): error for error in errors}.values():
        lines = [line for line in error["lines"] if not line["given"]]
        notes = "".join("$$ {left} {sign} {right} $$\n\n".format(**line) for line in lines)
        found = chalkproof.check(saved(notes, "n.md"), assume=assume).to_json()["formulas"]
        wrong = error["lines"][error["step"] - 1]
        assert [x["verdict"] for x in found] == [
            "refuted" if line == wrong else "proved" for line in lines
        ]
        assert [x["left"] for x in lines[1:]] == [x["right"] for x in lines[:-1]]
    assert not re.search("Symmetry|Likewise|展开", page("papers"))
    path.unlink()
    chalkproof.exam("out", "again", to="md")
    assert page("papers", "again") == page("papers")


def test_one_false_step_for_everyone_is_told():
    saved("$$ 0 a = 0 $$\n\n$$ c (d + e) = c d + c e $$\n")
    with pytest.warns(InputWarning, match="the same step is false"):
        set_exam("{find-error: p.md}", 6)


@pytest.mark.parametrize(
    ("question", "text", "cause"),
    [
        ("{derive: ../p.md}", PLAIN, "outside the folder"),
        ("{derive: q.md}", PLAIN, "there is no file"),
        ("{derive: p.md}", "Only words.", "no step"),
        ("{derive: p.md}", "$$ a = a", "no end"),
        ("{derive: p.md}", PLAIN + "![a](b.png)", "no picture"),
        ("{derive: p.md}", "$$ a" + " = a" * 61 + "$$", "60 steps"),
        ("{find-error: p.md}", "$$ a + a = 2a $$", "fewer than two"),
    ],
)
def test_refusals(question, text, cause):
    saved(text)
    with pytest.raises(InputError, match=cause):
        set_exam(question)


@pytest.mark.parametrize("name", NAMES)
def test_a_key_of_the_catalogue_shares_its_marks_and_names_no_tool(name):
    item = proof_item(name, Fraction(7), "en")
    margins = [x.marks for x in item.solution if isinstance(x, Scored) and x.marks]
    assert sum(Fraction(margin.strip("[]")) for margin in margins) == 7
    for lang in ("en", "zh"):
        key = to_text(Document("", lang, proof_item(name, Fraction(7), lang).solution), 100)
        assert not re.search(r"(?i)chalkproof|sympy|numpy|flint|assume:|程序", key)
