"""The manual's examples run."""

import re
from pathlib import Path

import pytest
from sklearn.datasets import load_iris

import chalkproof

ROOT = Path(__file__).parent.parent


def examples(language):
    return [
        pytest.param(source, id=page.name)
        for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
        for source in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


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
