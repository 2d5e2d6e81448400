import csv

import pytest

import chalkproof


@pytest.fixture
def write():
    def write(path, rows, encoding="utf-8-sig", **options):
        with open(path, "w", newline="", encoding=encoding) as file:
            csv.writer(file, **options).writerows(rows)
        return path

    return write


@pytest.fixture
def marks(tmp_path, write):
    """One student's answers to a problem, marked."""

    def marks(problem, answers, delimiter=",", **options):
        rows = [["student", *answers], ["s", *answers.values()]]
        sheet = write(tmp_path / "a.csv", rows, delimiter=delimiter)
        return chalkproof.mark(problem, sheet, **options)

    return marks


@pytest.fixture
def marked(marks):
    return lambda *given, **options: marks(*given, **options).to_json()["students"][0]["answers"]
