"""Reading an exam.json back. Its problems are solved again, but no generator is run."""

import json
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.exams.asked import asked_steps
from chalkproof.exams.records import Record, Solutions, Solved
from chalkproof.exams.roster import file_stem
from chalkproof.reading.files import read_text
from chalkproof.version import FORMAT, require_known
from chalkproof.writing.wording import LANGUAGES

_REMEDY = "Use the exam.json that `chalkproof exam` wrote, unedited."


def _within(least: float, most: float, sort: Any = int) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, sort) and least <= value <= most


# A layout is a mapping, a list of one layout, a test, or a type. A key ending in ? may be absent.
_LINE = {"left": str, "sign": str, "right": str, "given": bool}
_QUESTION = {
    "problem": dict | None,
    "marks": _within(0.01, limits.MARKS, int | float),
    "space?": _within(0, limits.ANSWER_LINES),
    "derive?": str,
    "choice?": {
        "part": int,
        "result": str,
        "options": [{"latex": str, "mistake": str | None}],
        "correct": int,
    },
    "error?": {
        "setting": {lang: [{"text?": str, "math?": str}] for lang in LANGUAGES},
        "lines": [_LINE],
        "step": int,
        "right": _LINE,
        "counterexample": list,
    },
}
_EXAM = {
    "format": _within(1, FORMAT),
    "title": str,
    "instructions": str,
    "lang": str,
    "digits": _within(0, limits.DISPLAY_DIGITS),
    "variants": [{"id": str, "name": str, "number": int, "questions": [_QUESTION]}],
}


def read_exam(path: Path, solutions: Solutions) -> Record:
    try:
        exam = json.loads(read_text(path, "utf-8", limits.EXAM_RECORD_BYTES, option=""))
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"this is not JSON: {error}", _REMEDY, str(path)) from None
    if _fits(exam, {"format": int}):
        require_known(exam["format"], str(path))
    if not (_fits(exam, _EXAM) and _has_like_papers(exam["variants"])):
        raise InputError("this is not the record of an exam", _REMEDY, str(path))
    for variant in exam["variants"]:
        for number, question in enumerate(variant["questions"], 1):
            try:
                _restore(question, solutions)
            except InputError as error:
                cause = f"question {number} of variant {variant['number']}: {error.cause}"
                raise InputError(cause, _REMEDY, str(path)) from None
    return exam


def _fits(value: Any, layout: Any) -> bool:
    if isinstance(layout, dict):
        return isinstance(value, dict) and all(
            _fits(value[name], part) if (name := key.rstrip("?")) in value else name != key
            for key, part in layout.items()
        )
    if isinstance(layout, list):
        return isinstance(value, list) and bool(value) and all(_fits(x, layout[0]) for x in value)
    return layout(value) if isinstance(layout, FunctionType) else isinstance(value, layout)


def _has_like_papers(variants: list[Record]) -> bool:
    files = {file_stem(variant["id"]).casefold() for variant in variants}
    return len(files) == len(variants) and len({len(v["questions"]) for v in variants}) == 1


def _restore(question: Record, solutions: Solutions) -> None:
    if question["problem"] is None:
        is_whole = "derive" in question and (
            "error" not in question or _has_step(question["error"])
        )
    else:
        solved = solutions.restore(question["problem"], question.get("parts"))
        question["parts"] = [part.to_json() for part in solved.parts]
        is_whole = "choice" not in question or _has_answer(question["choice"], solved)
    if not is_whole:
        raise InputError("its parts do not fit together", _REMEDY)


def _has_step(error: Record) -> bool:
    return error["step"] in (n for n, line in enumerate(error["lines"], 1) if not line["given"])


def _has_answer(choice: Record, solved: Solved) -> bool:
    """The result is asked for, and only the right option is the work of no known mistake."""
    asked = {(a.position + 1, a.step.name): a.part.kind for a in asked_steps(solved.parts)}
    if (kind := asked.get((choice["part"], choice["result"]))) is None:
        return False
    known = {mistake.name for mistake in kind.mistakes}
    unmistaken = [i for i, option in enumerate(choice["options"]) if option["mistake"] not in known]
    return unmistaken == [choice["correct"]]
