"""The manual's examples run, and its links lead somewhere."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from sklearn.datasets import load_iris

import chalkproof

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def examples(language):
    return [pytest.param(text, id=page.name) for page in PAGES for text in blocks(page, language)]


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(x, comments=True)[1:] for x in lines if x.startswith("chalkproof ")]


@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda page: page.name)
def test_the_commands_of_a_page_run_in_turn_on_its_own_files(page, run):
    for text in blocks(page, "yaml") or blocks(ROOT / "README.md", "yaml"):
        Path("exam.yaml" if "\nquestions:" in text else "problem.yaml").write_text(text, "utf-8")
    for text in blocks(page, "csv"):
        Path("class.csv").write_text(text, "utf-8")
    for arguments in commands(page):
        status, _, message = run(*arguments)
        # The example notes have a wrong step.
        assert status == (arguments[0] == "check"), message
        assert all(Path(name).exists() for flag, name in pairwise(arguments) if flag == "-o")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", prose):
        text = (page.parent / (file or page.name)).read_text("utf-8")
        headings = (re.sub(r"[^\w -]", "", x).lower() for x in re.findall(r"(?m)^#+ (.*)", text))
        assert anchor in ("", *(heading.replace(" ", "-") for heading in headings))


@pytest.mark.parametrize("source", examples("python"))
def test_python_examples_run(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(source, {})


@pytest.mark.parametrize("source", [e for e in examples("yaml") if "\nask:" in e.values[0]])
def test_problem_examples_solve(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    iris = load_iris(as_frame=True).frame.rename(columns=lambda name: name.removesuffix(" (cm)"))
    iris.rename(columns={"target": "species"}).to_csv("iris.csv", index=False)
    parts = chalkproof.solve(source).to_json()["parts"]
    assert parts[0]["results"]
    assert not any(part["unconfirmed"] for part in parts)


@pytest.mark.parametrize("source", [e for e in examples("yaml") if "\nquestions:" in e.values[0]])
def test_exam_examples_can_be_set(source, tmp_path):
    chalkproof.exam(source, tmp_path, variants=2, seed=1, to="md")
    assert (tmp_path / "keys" / "2.md").exists()


def test_the_example_of_a_kind_is_whole(tmp_path):
    for package in ("chalkproof", "derive", "numeric", "reports", "templates"):
        shutil.copytree(ROOT / package, tmp_path / package)
    page = (ROOT / "docs" / "adding-a-kind.md").read_text("utf-8")
    for name, text in re.findall(r"(?s)`([\w/.]+)`:\n\n```\w+\n(.*?)```", page):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "a.csv").write_text("student,1.cosine.q1.A,1.cosine.q1.B\n1,24,63/65\n")
    script = """
import chalkproof, json
starter = chalkproof.example("cosine")
assert "余弦分类器" in chalkproof.solve(starter, lang="zh").to_text()
chalkproof.exam({"questions": [{"ask": "cosine"}]}, "out", variants=3, seed=1, to="md")
print(json.dumps(chalkproof.mark(starter, "a.csv").to_json()["students"][0]["answers"]))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    first, second = json.loads(done.stdout).values()
    assert (first["mistake"], second["verdict"]) == ("dot-product", "right")
    assert (tmp_path / "out" / "keys" / "3.md").exists()
