import json
from pathlib import Path

import pytest

import chalkproof
from chalkproof import limits

WRONG = "$$ 1 + 1 = 3 $$"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def checked(*names):
    report = chalkproof.check(*names).to_json()
    formulas = [(Path(f["file"]).as_posix(), f["line"], f["verdict"]) for f in report["formulas"]]
    return formulas, [warning["message"] for warning in report["warnings"]]


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": text} for kind, text in cells]})


BOOK = {
    "main.tex": "\\usepackage[x]{amsmath,own}\n\\input macros\n\\begin{document}\n"
    "\\include{parts/one}\n% \\input{old}\n\\subfile{two}\n$$ \\two = 2 $$\n\\end{document}",
    "own.sty": r"\newcommand{\two}{2}",
    "macros.tex": r"\def\be{\begin{equation}}\def\ee{\end{equation}}",
    "parts/one.tex": "\n\\be 1 + 1 = \\two \\ee\n\\input{parts/deep}",
    "parts/deep.tex": r"\[ \two + 1 = 4 \]",
    "two.tex": "\\documentclass[main]{subfiles}\n\\begin{document}\n$\\two = 1+1$\\end{document}",
}


@pytest.mark.parametrize(
    "named",
    [["main.tex"], ["parts/deep.tex", "two.tex", "main.tex", "macros.tex", "parts/../main.tex"]],
)
def test_each_part_is_checked_once_with_the_macros_and_under_its_own_name(named):
    write(BOOK)
    formulas, warnings = checked(*named)
    assert [place for *place, _ in formulas] == [
        *(["parts/one.tex", 2], ["parts/deep.tex", 1], ["two.tex", 3], ["main.tex", 7])
    ]
    assert ([verdict for *_, verdict in formulas[:3]], warnings) == (
        ["proved", "refuted", "proved"],
        [],
    )


@pytest.mark.parametrize(("command", "carries"), [("input", True), ("include", False)])
def test_only_a_chapter_keeps_its_assumptions_to_itself(command, carries):
    write(
        {
            "main.tex": f"% assume: A: symmetric\n\\{command}{{a}}\\{command}{{b}}",
            "a.tex": "% assume: B: symmetric\n",
            "b.tex": "$$ A^T A = A A $$\n\\section{B}\n$$ B^T B = B B $$",
        }
    )
    assert [verdict == "proved" for *_, verdict in checked("main.tex")[0]] == [True, carries]


def test_a_subfile_alone_takes_only_the_preamble_of_its_parent():
    write(BOOK)
    assert checked("two.tex") == ([("two.tex", 3, "proved")], [])


def test_a_file_that_two_documents_share_is_reported_once():
    write({"a.tex": r"\input{c}\input{c}", "b.tex": r"\input{c}", "c.tex": WRONG})
    assert checked("a.tex", "b.tex")[0] == [("c.tex", 1, "refuted")]


@pytest.mark.parametrize(
    "line", ["{{< include b.md >}}", "```{include} b.md\n```", "{% include_relative b.md %}"]
)
def test_markdown_includes(line):
    write({"a.md": line, "b.md": WRONG})
    assert checked("a.md") == ([("b.md", 1, "refuted")], [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../other", "outside"),
        ("{folder}/other.tex", "outside"),
        ("link", "outside"),
        ("absent", "no such file"),
        ("x" * 5000, "no such file"),
        ("data.csv", "neither"),
        ("binary", "cannot be opened"),
        ("main", "itself"),
    ],
    ids=range(8),
)
def test_what_is_not_followed_is_named_with_the_cause(name, cause, tmp_path):
    write({"other.tex": WRONG, "in/data.csv": WRONG, "in/binary.tex": "\0"})
    write({"in/main.tex": rf"\input{{{name.format(folder=tmp_path.as_posix())}}} $1+1=2$"})
    if name == "link":
        try:
            Path("in/link.tex").symlink_to(tmp_path / "other.tex")
        except OSError:
            pytest.skip("links cannot be made here")
    formulas, (warning,) = checked("in/main.tex")
    assert formulas == [("in/main.tex", 1, "proved")]
    assert cause in warning


def test_two_files_that_include_each_other_are_both_checked():
    write({"a.tex": r"\input{b}" + WRONG, "b.tex": r"\input{a}" + WRONG})
    assert [file for file, *_ in checked("a.tex", "b.tex")[0]] == ["b.tex", "a.tex"]


@pytest.mark.parametrize(
    ("limit", "value"), [("INCLUSION_DEPTH", 3), ("INCLUDED_FILES", 3), ("INCLUDED_CHARACTERS", 60)]
)
def test_reading_stops_at_a_limit_and_says_so(limit, value, monkeypatch):
    monkeypatch.setattr(limits, limit, value)
    write({f"{n}.tex": rf"$1+1=2$ \input{{{n + 1}}}" for n in range(9)})
    formulas, (warning,) = checked("0.tex")
    assert len(formulas) == 4
    assert "limit" in warning


def test_an_included_file_is_never_overwritten(run):
    write({"a.tex": r"\input{b}", "b.tex": WRONG})
    assert run("check", "a.tex", "-o", "b.tex")[0] == 2
    assert Path("b.tex").read_text() == WRONG


def test_a_finding_in_a_notebook_names_its_cell(run):
    cells = [
        ("markdown", ["$\\def\\two{2}$\n", "```"]),
        ("code", "show('$$ a = b $$')"),
        ("markdown", ["Then\n", "$$ \\two + 1 = 4 $$"]),
    ]
    write({"a.ipynb": notebook(*cells)})
    status, out, _ = run("check", "a.ipynb")
    assert status == 1
    assert out.startswith("a.ipynb:cell 3:2: refuted: ")
    assert "a.ipynb:cell 2:1: warning: Formulas passed over" in out
    (formula,) = chalkproof.check("a.ipynb").to_json()["formulas"]
    assert (formula["file"], formula["cell"], formula["line"]) == ("a.ipynb", 3, 2)


@pytest.mark.parametrize("text", ["", "[]", '{"worksheets": []}', notebook(("markdown", [1]))])
def test_a_broken_notebook_is_refused(text):
    write({"a.ipynb": text})
    with pytest.raises(chalkproof.InputError, match="not a notebook"):
        chalkproof.check("a.ipynb")


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("a.md", "```latex\n$$a=b$$\n$c=d$\n```\n<math></math>", 3),
        ("a.md", "```{eval-rst}\n.. math:: a\n```", 1),
        ("a.md", "```sh\necho $$ $a=$b\n```\n<!-- $a=b$ -->", 0),
        ("a.tex", r"\title{$a=b$}\begin{document}\begin{dmath}a\end{dmath}", 2),
        ("a.tex", r"\begin{tikzpicture}$x$ $a=b$\end{tikzpicture}", 1),
        ("a.tex", r"\newcommand{\eq}[2]{\[#1=#2\]} \eq{a}{b} \eq{c}{d}", 2),
    ],
)
def test_maths_that_is_passed_over_is_counted(name, text, count):
    write({name: text + "\n\n$1+1=2$"})
    assert [f"is not read: {count} (" in w for w in checked(name)[1]] == [True] * bool(count)
