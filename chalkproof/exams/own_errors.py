"""A teacher's own derivation with exactly one false step."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import islice, zip_longest

from chalkproof.engine.dice import Dice
from chalkproof.errors import InputError
from chalkproof.exams.records import Record
from chalkproof.input.notes.reading import Formula
from chalkproof.input.proofs.reading import Proof, checked
from chalkproof.input.proofs.steps import ARROWS, Step, cut
from derive.checking.checker import Checker

_MOST_TRIED, _MOST_CARRIED, _MOST_CHECKS, _MOST_KEPT = 10, 10, 80, 2

_TRANSPOSE = r"\^(?:\{\s*(?:T|\\top|\\math\w+\s*\{?T\}?)\s*\}|T|\\top)"
_MATRIX = (
    rf"(?:(?<![A-Za-z\\^_{{])[A-Z]|\\(?:Sigma|Phi|Lambda))(?:_\w)?(?:{_TRANSPOSE}|\^\{{-1\}})?"
)
_OPENS = r"(?:^|(?<=[(=\[+-]))"
_SLIPS: tuple[tuple[str, str, Callable[[re.Match[str]], str]], ...] = (
    ("sign", r"(?<=[\w})\]|'])(\s*)([+-])", lambda x: x[1] + "+-"[x[2] == "+"]),
    ("factor", rf"{_OPENS}\s*\d+\s*(?=[A-Za-z(]|\\(?!right|cdot|times))", lambda x: " "),
    (
        "factor",
        r"\\[dt]?frac\s*(?:\{1\}|1)\s*(?:\{\w\}|\d)\s*(?=[A-Za-z(]|\\(?!right|cdot))",
        lambda x: "",
    ),
    ("sign", r"(?:^|(?<=[(=]))\s*-", lambda x: " "),
    ("order", rf"({_MATRIX})\s*({_MATRIX})", lambda x: f"{x[2]} {x[1]}"),
    ("transpose", _TRANSPOSE, lambda x: " "),
    ("power", r"\^\{-1\}", lambda x: " "),
    ("power", r"\^(?:2|\{2\})", lambda x: " "),
    ("factor", r"(?<![\d^_.])(?<![\^_]\{)(?<!\{-)[2-9](?![\d.])", lambda x: str(2 * int(x[0]))),
    ("factor", r"(?:^|(?<=[=+-]))\s*(?=[A-Za-z(]|\\(?!frac))", lambda x: " 2 "),
    ("sign", r"(?:^|(?<==))\s*(?=[A-Za-z1-9(\\])", lambda x: " -"),
)
"""What students get wrong: a sign, a factor, an order, a transpose, an inverse or a square."""


class Planter:
    """Each student's error is found once, and then shared with whoever else draws it."""

    def __init__(self, proof: Proof) -> None:
        self._proof, self._flaws = proof, cache(self._search)
        self._shown = [n for n in range(len(proof.steps)) if not _sums_up(proof.steps, n)]
        self._before, last, self._checks = dict[int, Checker](), Checker(), 0
        for entry, _, checker in checked(proof.source, proof.goals):
            self._before[entry], last = last, deepcopy(checker)

    def plant(self, dice: Dice) -> Record:
        proved = [n for n in self._shown if self._proof.steps[n].status == "proved"]
        if len(proved) < 2:
            cause = "fewer than two steps are proved, so there is no false one to look for"
            raise InputError(cause, "Add steps, or ask for the proof.", self._proof.source.file)
        if found := next(filter(None, map(self._flaws, dice.shuffled(proved))), None):
            return dice.pick(found)
        cause = f"no simple edit makes exactly one step of {self._proof.source.file} false"
        raise InputError(cause, "Choose another derivation, or ask for its proof.")

    def _search(self, position: int) -> list[Record]:
        step, found, self._checks = self._proof.steps[position], list[Record](), 0
        for sort, right in islice(_edits(step.right), _MOST_TRIED):
            wrong = replace(step, right=right)
            if self._status(wrong) != "refuted":
                continue
            steps = self._carried([*self._proof.steps[:position], wrong], sort)
            if steps and (record := self._confirmed(steps, position)):
                found.append(record)
            if len(found) == _MOST_KEPT:
                break
        return found

    def _formula(self, step: Step) -> Formula:
        formula = self._proof.source.entries[step.entry]
        assert isinstance(formula, Formula)
        return formula

    def _status(self, step: Step) -> str:
        """Of the step alone, which is quick. `_confirmed` has the last word."""
        self._checks += 1
        if self._checks > _MOST_CHECKS:
            return "unknown"
        checker = deepcopy(self._before[step.entry])
        links = checker.check(step.latex, self._formula(step).setting).links
        return replace(step, links=links).status

    def _carried(self, steps: list[Step], sort: str) -> list[Step] | None:
        """The later steps go on validly from the error, so that none shows what was right."""
        sound = self._proof.steps
        for position, step in list(enumerate(sound))[len(steps) :]:
            changed = {
                _bare(getattr(old, part)): getattr(new, part)
                for old, new in zip(sound, steps, strict=False)
                for part in ("right", "latex")
                if old.right != new.right
            }
            if position not in self._shown:
                steps.append(step)
            elif left := changed.get(_bare(step.left)):
                edits = sorted(_edits(step.right), key=lambda edit: edit[0] != sort)
                rights = [x for _, x in edits[:_MOST_CARRIED]]
                rights += [f"{step.right} {term}" for term in _left_over(step.left, left)]
                tried = (replace(step, left=left, right=x) for x in rights)
                valid = (x for x in tried if _bare(x.right) != _bare(left))
                if not (link := next((x for x in valid if self._status(x) == "proved"), None)):
                    return None
                steps.append(link)
            elif any(len(old) > 3 and old in _bare(step.latex) for old in changed):
                return None
            else:
                steps.append(step)
        return steps

    def _confirmed(self, steps: Sequence[Step], position: int) -> Record | None:
        """The whole is checked again as the student will read it."""
        source, sound = self._proof.source, self._proof.steps
        entries = list(source.entries)
        for old, new in reversed(list(zip(sound, steps, strict=True))):
            formula = entries[old.entry]
            assert isinstance(formula, Formula)
            latex = formula.latex
            for part, (start, end) in (("right", old.spans[1]), ("left", old.spans[0])):
                if getattr(old, part) != getattr(new, part) and start < end:
                    latex = f"{latex[:start]} {getattr(new, part)} {latex[end:]}"
            entries[old.entry] = replace(formula, latex=latex)
        again: list[Step] = []
        for n, links, _ in checked(replace(source, entries=tuple(entries)), self._proof.goals):
            if isinstance(entry := entries[n], Formula) and any(x.entry == n for x in sound):
                again += cut(n, entry.latex, links, again[-1] if again else None)
        if len(again) != len(sound) or again[position].status != "refuted":
            return None
        others = (n for n in self._shown if n != position)
        if any(
            again[n].status != "proved"
            if sound[n].status == "proved"
            else _bare(again[n].latex) != _bare(sound[n].latex)
            for n in others
        ):
            return None
        example = next((k.counterexample for k in again[position].links if k.counterexample), ())
        if not example:
            return None
        return {
            "lines": [_line(again[n], sound[n]) for n in self._shown],
            "step": self._shown.index(position) + 1,
            "right": _line(sound[position], sound[position]),
            "counterexample": [list(pair) for pair in example],
        }


def _line(step: Step, sound: Step) -> Record:
    """Only a proved step is the student's to judge."""
    is_whole = step.left and (step.sign not in ARROWS.values() or sound.status == "proved")
    left, sign, right = (step.left, step.sign, step.right) if is_whole else (step.right, "", "")
    return {"left": left, "sign": sign, "right": right, "given": sound.status != "proved"}


def _sums_up(steps: Sequence[Step], position: int) -> bool:
    """A line that only joins the ends of the chain before it would give the error away."""
    step, before = steps[position], steps[:position]
    is_alone = not step.continues and not any(x.continues for x in steps[position + 1 :][:1])
    has_end = bool(before) and _bare(before[-1].right) == _bare(step.right)
    return is_alone and has_end and any(_bare(x.left) == _bare(step.left) for x in before)


def _bare(latex: str) -> str:
    return re.sub(r"\s|\\[,;!]|\\left|\\right", "", latex)


def _left_over(sound: str, wrong: str) -> list[str]:
    """The term that no longer cancels, if `wrong` has one more or one with the other sign."""
    if wrong.startswith(sound):
        return [wrong.removeprefix(sound).strip()]
    at = next((n for n, (a, b) in enumerate(zip(sound, wrong, strict=False)) if a != b), 0)
    term = re.match(r"([+-]) ?(\d*)((?:\([^()]*\)|\{[^{}]*\}|[^(){}+=-])+)(?=[+-]|$)", wrong[at:])
    if not term or sound[at + 1 :] != wrong[at + 1 :]:
        return []
    return [f"{term[1]} {2 * int(term[2] or 1)} {term[3].strip()}"]


def _edits(latex: str) -> Iterator[tuple[str, str]]:
    """The sorts of slip take turns. Each is made in one place, or wherever it can be."""
    sorts = []
    for sort, pattern, slip in _SLIPS:
        places = list(re.finditer(pattern, latex))[::-1]
        edited = [latex[: x.start()] + slip(x) + latex[x.end() :] for x in places]
        edited += [re.sub(pattern, slip, latex)] * (len(places) > 1)
        sorts.append([(sort, " ".join(text.split())) for text in edited])
    return (edit for turn in zip_longest(*sorts) for edit in turn if edit and edit[1])
