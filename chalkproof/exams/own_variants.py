"""The variants of a teacher's own question: other values for each student, and other answers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice, repeat
from typing import Any

from chalkproof.engine.asked import asked_steps
from chalkproof.engine.dice import Dice
from chalkproof.engine.own.question import read_question
from chalkproof.engine.own.solving import Draws, solved, variants
from chalkproof.engine.parts import Part, confirmed
from chalkproof.exams.records import Record, Solved
from chalkproof.exams.variants import SAMPLE, Variant, fingerprint
from chalkproof.input.fields import Field
from chalkproof.input.problems import Problem, has_decimals

CANDIDATES = 6
"""How many fit draws are looked at for one with new answers, in which every mistake shows."""


def own_sample(problem: Problem, seed: str) -> Iterator[Solved]:
    """Different draws, as far as there are any."""
    question = read_question(problem.fields)
    if not question.varying:
        yield Solved(problem, (solved(question, {}),))
        return
    for _, part in islice(variants(question, Dice(seed, "sample"), set()), SAMPLE):
        yield Solved(problem, (part,))


def own_variants(
    problem: Problem, place: Field, seed: str, accepts: Callable[[Solved], bool]
) -> Iterator[Variant]:
    question = read_question(problem.fields)

    def variant(draws: Draws, part: Part) -> Variant:
        record, asked = (
            _record(problem, {question.givens[x].place.key: v for x, v in draws.items()}),
            asked_steps([part]),
        )
        # As it will be when it is read back.
        own = replace(problem, typed_decimals=has_decimals(Field.of(record.get("given"))))
        return Variant(record, Solved(own, (part,)), fingerprint(asked), ())

    if not question.varying:
        yield from repeat(variant({}, confirmed(solved(question, {}))))
    used, answers = set[str](), set[bytes]()
    for index in count():
        fit: list[tuple[tuple[bool, float], Draws, Variant]] = []
        every = (
            (draws, variant(draws, part))
            for draws, part in variants(question, Dice(seed, index), used)
        )
        for draws, each in islice((pair for pair in every if accepts(pair[1].solved)), CANDIDATES):
            fit.append(((each.answers not in answers, each.telling), draws, each))
            if fit[-1][0] == (True, 1):
                break
        if not fit:
            cause = f"only {index} different variants of this question were found"
            raise place.refusal(
                cause, "Draw from wider ranges, require less, or ask for fewer variants."
            )
        _, draws, best = max(fit, key=lambda candidate: candidate[0])
        used.add(repr(draws))
        answers.add(best.answers)
        yield replace(
            best, solved=replace(best.solved, parts=tuple(map(confirmed, best.solved.parts)))
        )


def _record(problem: Problem, draws: Draws) -> Record:
    """The whole question, with each draw replaced by its value."""
    record = {
        key: _plain(x)
        for key, x in problem.fields.items()
        if key not in ("seed", "lang", "digits", "format", "notation")
    }
    given = record.get("given") or {}
    for entries in given if isinstance(given, list) else [given]:
        for name in entries.keys() & draws.keys():
            kept = {k: x for k, x in entries[name].items() if k.lower() in ("symbol", "show")}
            entries[name] = {"is": draws[name], **kept} if kept else draws[name]
    return record


def _plain(field: Field) -> Any:
    if isinstance(field.value, str):
        return field.value
    return (
        {x.key: _plain(x) for x in field.value}
        if field.is_mapping
        else list(map(_plain, field.value))
    )
