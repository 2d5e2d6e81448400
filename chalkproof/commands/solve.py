"""`solve`: from a problem file to its worked solution."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof.commands.report import Report
from chalkproof.input.lab import Lab, Tabled
from chalkproof.input.languages import read_language
from chalkproof.input.problems import Problem, read_problem
from chalkproof.input.yaml_text import read_source
from chalkproof.lab.scores import lab_json, score_rules
from chalkproof.refusals import localised
from chalkproof.solving.parts import solve_parts
from chalkproof.solving.solution import wide_solution, worked_solution
from chalkproof.solving.wide import train_parts
from chalkproof.version import FORMAT
from reports.document import Document


class Solution(Report):
    """A cross-checked worked solution, as `solve` returns it."""

    def __init__(self, problem: Problem, derivations: bool = False) -> None:
        self._derivations = derivations
        self._problem, self._lang = problem, problem.lang
        self._lab = lab = problem.data if isinstance(problem.data, Lab) else None
        self._wide = train_parts(problem, lab) if lab and lab.is_wide else ()
        self._parts = () if self._wide else solve_parts(problem)
        self._scores = score_rules(lab, [p.rules for p in self._wide or self._parts]) if lab else ()

    def to_json(self) -> dict[str, Any]:
        parts = [part.to_json() for part in self._wide or self._parts]
        kinds = [part["kind"] for part in parts]
        lab = {"lab": lab_json(self._lab, kinds, self._scores)} if self._lab else {}
        return {"format": FORMAT, "parts": parts, **lab}

    @cached_property
    def _page(self) -> Document:
        if self._lab and self._wide:
            return wide_solution(
                self._problem, self._lab, self._wide, self._derivations, self._scores
            )
        return worked_solution(self._problem, self._parts, self._derivations, self._scores)

    def _document(self) -> Document:
        return self._page


@localised
def solve(
    problem: str | PathLike[str] | Mapping[str, Any],
    *,
    lang: str | None = None,
    encoding: str = "utf-8",
    derivations: bool = False,
) -> Solution:
    """Solve a problem given as a path, as YAML text of several lines, or as a mapping.

    With `derivations`, the page ends with the derivations behind its formulas.

    >>> solution = solve({"classes": {"A": "0 2", "B": "5 7"}, "query": 3, "ask": "med"})
    >>> solution.to_json()["parts"][0]["results"]["decision.q1"]
    ['A']
    """
    root, path = read_source(problem, encoding)
    inputs: tuple[Path, ...] = (path,) if path else ()
    read = read_problem(root, inputs[0].parent if inputs else Path(), encoding)
    if isinstance(read.data, Lab) and isinstance(read.data.source, Tabled):
        inputs += read.data.source.files
    solution = Solution(replace(read, lang=read_language(lang)) if lang else read, derivations)
    solution._inputs = inputs
    return solution
