"""Files stored with format 1 still open whole, and programs still find the JSON that they read.

Nothing under format-1/ is edited or made again. A new format gets a folder beside it.
"""

import json
import shutil
from pathlib import Path

import pytest

import chalkproof

STORED = Path(__file__).parent / "format-1"

COMMANDS = {
    "classes": "solve classes.yaml",
    "points": "solve points.yaml",
    "table": "solve table.yaml",
    "sample": "solve sample.yaml",
    "derive": "derive med-boundary",
    "list": "derive --list whitening",
    "check": "check notes.md",
    "mark": "mark sat sat/answers.csv",
}
# These are for people to read, so their type is promised and their wording is not.
WORDED = {
    *("title", "message", "mistakes", "read_as", "latex", "result", "provisos", "assumptions"),
    *("guesses", "would_settle", "counterexample", "repair", "unconfirmed"),
}


def stored(name):
    return json.loads((STORED / name).read_text("utf-8"))


def differences(then, now, place="", is_worded=False):
    """Where `now` breaks what `then` promised. It may have more keys."""
    if type(then) is not type(now):
        yield place
    elif isinstance(then, dict):
        for key, value in then.items():
            found = now.get(key, KeyError)
            yield from differences(value, found, f"{place}/{key}", is_worded or key in WORDED)
    elif isinstance(then, list):
        yield from [place] * (len(then) != len(now) and not is_worded)
        for i, pair in enumerate(zip(then, now, strict=False)):
            yield from differences(*pair, f"{place}/{i}", is_worded)
    elif then != now and not is_worded:
        yield place


def test_a_lost_key_and_a_changed_value_are_differences_but_a_new_key_is_not():
    then = {"kept": 1, "lost": 2, "changed": ["1/2"], "message": "old"}
    now = {"kept": 1, "new": 2, "changed": ["0.5"], "message": "reworded"}
    assert list(differences(then, now)) == ["/lost", "/changed/0"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_prints_the_json_that_it_printed(name, run, folder):
    _, out, message = run(*COMMANDS[name].split(), "--json")
    assert not message
    assert list(differences(stored(f"printed/{name}.json"), json.loads(out))) == []


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_stored_exam_prints_again_whole(lang, folder):
    again = chalkproof.exam(folder / "sat/exam.json", folder / "again", to="md,moodle", lang=lang)
    assert list(differences(stored("sat/exam.json"), again.to_json())) == []
    headers = {(folder / f"{x}/answers.csv").read_bytes().splitlines()[0] for x in ("sat", "again")}
    assert len(headers) == 1
    assert "学生甲" in (again.folder / "papers/007.md").read_text("utf-8")


def test_a_stored_exam_file_can_still_be_set(folder):
    options = {"roster": folder / "roster.csv", "seed": 1, "to": "md"}
    exam = chalkproof.exam(folder / "exam.yaml", folder / "new", **options).to_json()

    def outline(record):
        return [
            [(q["marks"], [part["kind"] for part in q["parts"]]) for q in variant["questions"]]
            for variant in record["variants"]
        ]

    assert outline(exam) == outline(stored("sat/exam.json"))
