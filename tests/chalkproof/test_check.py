import json
from pathlib import Path

import pytest

import chalkproof
from chalkproof import limits


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.md").write_text(chalkproof.example("notes"), encoding="utf-8")


def test_the_starter_has_one_wrong_step(run):
    status, out, _ = run("check", "notes.md")
    assert status == 1
    assert out.startswith("notes.md:11: refuted: ")
    assert "Counterexample" in out
    assert "0 ill-formed, 1 refuted, 0 unread, 0 unknown, 1 assumed, 1 proved" in out


def test_json_names_the_file_and_the_line_of_each_link(run):
    Path("more.tex").write_text("Both $x$ and\n\\[ 1 + 1 = 2 \\]")
    first, *_, last = formulas = json.loads(run("check", "notes.md", "more.tex", "--json")[1])[
        "formulas"
    ]
    assert len(formulas) == 4
    assert [(k["line"], k["verdict"]) for k in first["links"]] == [(10, "proved"), (11, "refuted")]
    assert (last["file"], last["line"], last["source"]) == ("more.tex", 2, "1 + 1 = 2")


def test_only_strict_fails_on_an_unread_formula(run):
    Path("open.md").write_text("$$ a = b")
    assert (run("check", "open.md")[0], run("check", "open.md", "--strict")[0]) == (0, 1)
    assert "open.md:1: unread: " in run("check", "open.md")[1]


def test_an_assumption_reaches_every_file():
    for name in ("a.md", "b.md"):
        Path(name).write_text("$$ A^T A = A A $$")
    assert chalkproof.check("a.md", "b.md", assume=["A: symmetric"], strict=True).passed
    assert not chalkproof.check("a.md", assume=["A: matrix"]).passed


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.md", "\n<!-- assume: x: vectr -->", "a.md:2: the assumption 'x: vectr'"),
        ("a.pdf", "", "neither Markdown nor LaTeX"),
        ("a.md", "x" * (limits.NOTES_BYTES + 1), "the limit"),
    ],
    ids=["assumption", "format", "size"],
)
def test_refusals_write_nothing(run, name, text, complaint):
    Path(name).write_text(text)
    status, out, message = run("check", name, "-o", "page.html")
    assert (status, out) == (2, "")
    assert complaint in message
    assert not Path("page.html").exists()


def test_the_notes_are_never_overwritten(run):
    assert run("check", "notes.md", "-o", "notes.md")[0] == 2
    assert Path("notes.md").read_text("utf-8") == chalkproof.example("notes")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_maths_that_cannot_be_set_is_shown_as_code(lang):
    Path("odd.md").write_text("$$ \\input{secret} = <b> \x1b[2J $$\n\n$$ \\frac{a = $$")
    report = chalkproof.check("notes.md", "odd.md", lang=lang)
    report.save("page.html", "page.tex", "page.md", "page.pdf")
    assert r"<code>\input{secret} = &lt;b&gt;" in Path("page.html").read_text("utf-8")
    assert r"\input{" not in Path("page.tex").read_text("utf-8")
    assert "\x1b" not in report.to_text()


def test_the_json_has_the_documented_fields():
    report = chalkproof.check("notes.md").to_json()
    formula = report["formulas"][0]
    wrong = formula["links"][1]
    assert set(report) == {"format", "passed", "warnings", "formulas"}
    assert set(formula) == {"file", "cell", "line", "source", "read_as", "verdict", "links"}
    assert set(wrong) == {
        *("line", "read_as", "verdict", "message", "assumptions", "guesses", "would_settle"),
        *("counterexample", "repair", "evidence"),
    }
    assert set(wrong["counterexample"][0]) == {"name", "value"}
    assert r"- 2 \boldsymbol{\mu}_{1}" in wrong["repair"]


@pytest.mark.parametrize(
    "text",
    ["# Notes\n" + "$$ a = b $$\n" * 99 + "see a.md", "$a = b$", r"\[ a = b \]", "word " * 99],
)
def test_the_text_of_notes_is_refused_in_a_few_words(text):
    with pytest.raises(chalkproof.InputError, match=r"^a path is wanted") as refusal:
        chalkproof.check(text)
    assert len(str(refusal.value)) < 150


def test_a_file_may_have_dollars_in_its_name(run):
    Path("$a$.md").write_text("$$ 1 + 1 = 2 $$")
    assert run("check", "$a$.md")[0] == 0


def test_a_file_without_formulas_is_named_and_fails_nothing_beside_others(run):
    Path("readme.md").write_text("Only $x$ and words.")
    Path("sums.md").write_text("$$ 1 + 1 = 2 $$")
    status, out, _ = run("check", "readme.md", "sums.md", "--strict")
    assert status == 0
    assert "readme.md: warning: No formula" in out
