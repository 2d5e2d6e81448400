"""Each mistake is recognised in the answer that it gives when made by hand."""

import csv

import pytest
import yaml
from golden_sources import GOLDEN

import chalkproof
from chalkproof.kinds import KINDS


def cases(kind):
    return yaml.safe_load((GOLDEN / "mistakes" / f"{kind}.yaml").read_text(encoding="utf-8"))


def slips(case):
    return [
        (f"1.{result}", name, str(typed))
        for result, answers in case["wrong"].items()
        for name, typed in answers.items()
    ]


def marked(case, sheet, lang):
    """Each slip with its marked answer. One student makes it, and types nothing else."""
    with sheet.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, ["student", *(f"1.{result}" for result in case["wrong"])])
        writer.writeheader()
        writer.writerows(
            {"student": i, column: typed} for i, (column, _, typed) in enumerate(slips(case), 1)
        )
    students = chalkproof.mark(case["problem"], sheet, lang=lang).to_json()["students"]
    for (column, name, typed), student in zip(slips(case), students, strict=True):
        yield column, name, typed, student["answers"][column]


@pytest.mark.parametrize("kind", KINDS)
def test_every_mistake_has_a_value(kind):
    listed = {name for case in cases(kind) for _, name, _ in slips(case)}
    assert listed == {mistake.name for mistake in KINDS[kind].mistakes}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_value_is_diagnosed_as_that_mistake_alone(kind, lang, tmp_path, golden):
    rows = [row for case in cases(kind) for row in marked(case, tmp_path / "answers.csv", lang)]
    found = [(typed, a["verdict"], a["marks"], list(a["mistakes"])) for _, _, typed, a in rows]
    assert found == [(typed, "wrong", 0, [name]) for _, name, typed, _ in rows]
    sentences = {name: answer["mistakes"][name] for _, name, _, answer in rows}
    golden(f"{kind}.mistakes.{lang}.md", "".join(f"- {n}: {s}\n" for n, s in sentences.items()))
