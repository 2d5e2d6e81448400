"""Answers as students type them, each with the verdict that a person would give."""

import csv
from pathlib import Path

import yaml

import chalkproof

FOLDER = Path(__file__).with_name("typed")
VERDICTS = {"+": "right", "-": "wrong", "?": "unreadable"}


def columns(name):
    """From each problem and column to its answers, as pairs of a text and a verdict."""
    found = {}
    for line in (FOLDER / f"{name}.txt").read_text("utf-8").split("\n"):
        if line.startswith("["):
            answers = found.setdefault(tuple(line[1:-1].split()), [])
        elif line[:1] in VERDICTS:
            answers.append((line[2:].replace("\\n", "\n"), VERDICTS[line[0]]))
    return found


def verdicts(problem, column, texts, folder):
    with open(sheet := Path(folder) / "answers.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("student", f"1.{column}"), *enumerate(texts)])
    problems = yaml.safe_load((FOLDER / "problems.yaml").read_text("utf-8"))
    students = chalkproof.mark(problems[problem], sheet).to_json()["students"]
    return [student["answers"][f"1.{column}"]["verdict"] for student in students]
