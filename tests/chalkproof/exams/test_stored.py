"""An exam.json that is damaged, or from a newer format, is refused."""

import json

import pytest

import chalkproof

QUESTIONS = [{"ask": "micd", "choice": "是"}, {"find-error": "med-boundary"}, {"ask": "med"}]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exam")
    chalkproof.exam({"questions": QUESTIONS}, folder, variants=2, seed=1, to="md")
    return (folder / "exam.json").read_text("utf-8")


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("digits", 10**9),
        ("variants.1.id", "1"),
        ("variants.1.questions", [{"problem": None, "marks": 1, "derive": "whitening"}]),
        ("variants.0.questions.0.marks", -1),
        ("variants.0.questions.0.space", "ten"),
        ("variants.0.questions.0.choice.correct", 9),
        ("variants.0.questions.0.choice.result", "nothing"),
        ("variants.0.questions.0.choice.options", []),
        ("variants.0.questions.1.error.step", 99),
        ("variants.0.questions.1.error.setting", {}),
        ("variants.0.questions.2.problem", None),
        ("variants.0.questions.2.problem.ask", ["nothing"]),
    ],
)
def test_a_damaged_record_is_refused(place, value, stored, tmp_path):
    exam = holder = json.loads(stored)
    *path, last = (int(key) if key.isdigit() else key for key in place.split("."))
    for key in path:
        holder = holder[key]
    holder[last] = value
    (tmp_path / "exam.json").write_text(json.dumps(exam))
    with pytest.raises(chalkproof.InputError, match="unedited"):
        chalkproof.exam(tmp_path / "exam.json", tmp_path / "again", to="md")


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("p.yaml", "new-key: 1\nFormat: 2\n", "solve p.yaml"),
        ("e.yaml", "format: 2\nsections: []\n", "exam e.yaml --variants 1 --seed 1 -o out"),
        ("exam.json", '{"format": 2}', "exam exam.json -o out"),
        ("exam.json", '{"format": 2}', "mark . answers.csv"),
    ],
)
def test_a_newer_format_is_refused_as_one(name, text, command, run, tmp_path):
    (tmp_path / name).write_text(text)
    status, _, message = run(*command.split())
    assert status == 2
    assert "format 2, from a newer chalkproof" in message
