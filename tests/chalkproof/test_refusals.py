"""Bad input is refused with its file, line, cause and remedy."""

import subprocess
import sys

import pytest

import chalkproof
from chalkproof import limits

GOOD = """\
classes:
  A: (0,0) (1,1) (0,1)
  B: (2,2) (3,5) (4,4)
query: (1,2)
ask:
  - micd
"""
B = "(2,2) (3,5) (4,4)"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("(3,5)", "(3,5,1)", 3, "point or row 2 has dimension 3"),
        ("(3,5)", "(3,5", 3, "a ) is missing"),
        ("(3,5)", "(3,x)", 3, "'x' is not a number"),
        ("(3,5)", "(3,1/0)", 3, "divides by zero"),
        ("(3,5)", "(3,sqrt(-1))", 3, "not real"),
        ("(3,5)", "(3,5; 1,5)", 3, "decimal mark"),
        ("(3,5)", "(3,1e999999)", 3, "limit"),
        ("(3,5)", "(3,9^9^9)", 3, "exponent"),
        ("(3,5)", "\x00", 3, "control characters"),
        (B, "[[1,2],[3,4]]^T", 3, "only a vector can be transposed"),
        (B, "(1,1) (2,2) (3,3)", 3, "class B is singular (rank 1 of 2)"),
        (B, "{mean: (1,1), covariance: [[1,2],[2,1]]}", 3, "negative eigenvalue"),
        (B, "{mean: (1,1), covariance: [[2,1],[0,2]]}", 3, "not symmetric"),
        (B, "&loop [*loop]", 3, "nesting"),
        pytest.param(B, "(1,1) " * limits.POINTS, 3, "limit is 2000", id="many points"),
        (B, "1 2\n     6 7", 3, "one long list"),
        ("classes", "```yaml\nclasses", 1, "Markdown fence"),
        ("  B:", "\tB:", 3, "with spaces or with tabs"),
        ("B:", "A:", 3, "repeated"),
        ("(1,2)", "(1,2,3)", 4, "the dimension is 3"),
        ("query", "qeury", 4, "Did you mean query?"),
        ("query", "  query", 4, "indented as if it were a class"),
        ("query: (1,2)", "  covariance: [[1,0],[0,1]]", 4, "indented as if it were a class"),
        ("query", "title: a\n  b\n\nqeury", 7, "unknown key"),
        ("micd", "mcid", 6, "Did you mean micd?"),
        ("micd", "knn: {k: 7}", 6, "N = 6"),
        ("micd", "knn: {k: 5-3}", 6, "from low to high"),
        ("micd", "knn: 3", 6, "`knn: {name: value}`"),
        ("micd", "knn:\n    k: 3", 7, "It is an option"),
        ("micd", "knn\n    k: 3", 7, "`- knn: {k: 3}`"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(old, new, line, words):
    with pytest.raises(chalkproof.InputError) as refusal:
        chalkproof.solve(GOOD.replace(old, new))
    assert str(refusal.value).startswith(f"<problem>:{line}: ")
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        ("title: 类别".encode("gbk"), "--encoding"),
        pytest.param(b"#" * (limits.PROBLEM_BYTES + 1), "limit", id="too large"),
    ],
)
def test_unreadable_files(tmp_path, content, words):
    (path := tmp_path / "problem.yaml").write_bytes(content)
    with pytest.raises(chalkproof.InputError, match=words) as refusal:
        chalkproof.solve(path)
    assert refusal.value.file == str(path)


def test_the_command_exits_with_2_and_keeps_the_old_output(tmp_path):
    (path := tmp_path / "problem.yaml").write_text(GOOD.replace("(3,5)", "(3)"))
    (page := tmp_path / "page.html").write_text("old")
    command = [sys.executable, "-m", "chalkproof", "solve", path, "-o", page]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout, page.read_text()) == (2, "", "old")
    assert "problem.yaml:3: " in run.stderr
    assert "Traceback" not in run.stderr
