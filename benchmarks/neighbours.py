"""What a neighbour's key earns, how often it is flagged, and how often honest work is.

Usage: python benchmarks/neighbours.py SEED VARIANTS [KIND...]   (`own` is the starter of that name)

Each exam has one question. A slipped student changes one number of one or two answers, or makes a
known mistake, and goes on correctly from there.
"""

import csv
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from sympy import Float, sympify

import chalkproof
from chalkproof.engine.asked import numbers_in
from chalkproof.engine.work import Step, Work
from chalkproof.kinds import KINDS
from chalkproof.marking.answer_keys import Slot, exam_sitting
from derive.answers import Coordinates, Decision, Rows, Scalar

OWN = Path(__file__).parent.parent / "chalkproof" / "starters" / "own.yaml"
MOST_STUDENTS = 300

Row = dict[str, str]


def written(step: Step, is_rounded: bool) -> str:
    def text(value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(text, value))}]"
        if is_rounded and is_number and (number := sympify(value)).is_real:
            return f"{Float(number.evalf(30)) * (1 + 1e-12):.4f}"
        return str(value)

    answer = step.answer
    is_number = isinstance(answer, Scalar | Coordinates | Rows)
    return ", ".join(answer.value) if isinstance(answer, Decision) else text(answer.to_json())


def key(slots: list[Slot], is_rounded: bool = False) -> Row:
    return {x.column: written(x.asked.step, is_rounded) for x in slots if x.asked}


def nudged(value: Any, dice: Random) -> Any:
    if not isinstance(value, tuple):
        return dice.choice([value + 1, value - 1, value + 2, -value, 2 * value, value / 2])
    place = dice.randrange(len(value))
    return (*value[:place], nudged(value[place], dice), *value[place + 1 :])


def slipped(slots: list[Slot], count: int, dice: Random) -> Row:
    asked = {x.column: x.asked for x in slots if x.asked}
    part = next(iter(asked.values())).part
    names = [
        x.step.name
        for x in asked.values()
        if isinstance(x.step.answer, Scalar | Coordinates | Rows)
        and any(True for _ in numbers_in(x.step.answer.value))
    ]
    chosen = dice.sample(names, min(count, len(names)))

    def slip(step: Step) -> Any:
        if step.name not in chosen:
            return None
        known = [x for x in map(step.mistaken, step.spec.mistakes) if x is not None]
        is_known = known and dice.random() < 0.3
        return dice.choice(known) if is_known else nudged(step.answer.value, dice)

    work = Work(part.kind, part.work.givens, slip)
    # The student stops where the slip leads nowhere.
    with suppress(ArithmeticError, ValueError, TypeError, LookupError):
        work.solved()
    steps = {column: work.steps.get(x.step.name) for column, x in asked.items()}
    return {column: written(step, False) for column, step in steps.items() if step}


def measure(kind: str, seed: str, variants: int, folder: Path) -> list[str]:
    question = {"file": str(OWN)} if kind == "own" else {"ask": kind}
    source = {"questions": [question | {"marks": 10}]}
    chalkproof.exam(source, sat := folder / kind, variants=variants, seed=seed, to="md")
    sitting, dice = exam_sitting(sat / "exam.json"), Random(seed)
    ids = list(sitting.variants)[:MOST_STUDENTS]
    papers = [[x for x in sitting.paper(variant)[0] if x.worth] for variant in ids]
    # Two students with the same key have nothing to copy.
    pairs = [(i, i - 1) for i in range(len(ids)) if key(papers[i]) != key(papers[i - 1])]
    sheets: dict[str, Callable[[int, int], Row]] = {
        "copied": lambda _, other: key(papers[other]),
        "rounded": lambda _, other: key(papers[other], is_rounded=True),
        "honest": lambda own, _: key(papers[own], is_rounded=dice.random() < 0.5),
        "one": lambda own, _: slipped(papers[own], 1, dice),
        "two": lambda own, _: slipped(papers[own], 2, dice),
    }
    rows = [
        {"student": f"{name} {own}", "variant": ids[own], **sheet(own, other)}
        for name, sheet in sheets.items()
        for own, other in pairs
    ]
    with open(path := folder / "answers.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(x for row in rows for x in row)))
        writer.writeheader()
        writer.writerows(rows)
    students = chalkproof.mark(sat, path).to_json()["students"]
    cells = [str(len(pairs))]
    for name in sheets:
        own = [x for x in students if x["student"].startswith(name)]
        flagged = sum(bool(x["flags"]) for x in own)
        earned = sum(x["total"] for x in own) / sum(x["out_of"] for x in own)
        is_copied = name in ("copied", "rounded")
        cells += [f"{earned:.0%}", f"{flagged / len(own):.0%}"] if is_copied else [str(flagged)]
    return cells


def main(seed: str, variants: str, *kinds: str) -> None:
    print(
        "| Kind | Sheets of each sort | Copied: earns | Flagged | Rounded: earns | Flagged ", end=""
    )
    print("| False flags: right | One slip | Two slips |\n" + "|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for kind in kinds or (*KINDS, "own"):
            try:
                cells = measure(kind, seed, int(variants), Path(folder))
            except chalkproof.InputError as error:
                cells = [error.cause]
            print(f"| {kind} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
