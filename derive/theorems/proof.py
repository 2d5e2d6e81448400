"""Writes a derivation line by line, and has the kernel certify each line as it is written.

`prototypes.derive_med_boundary` is a short example. A line rests on the hypotheses and on the
earlier facts that it names in `using`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Self, TypeVar

from derive.derivation import Assumed, Derivation, Line
from derive.judge import judge
from derive.kernel.terms import Claim, ForAll, Hypothesis, Iff, Relation, Symbol, terms_in
from derive.kernel.verdicts import Proved
from derive.theorems import operations
from derive.theorems.formulas import Formula, Operand, term_of
from derive.theorems.operations import Operation

Stated = TypeVar("Stated", bound=Claim | Hypothesis)
Shown = TypeVar("Shown", bound=Claim)


class Uncertified(RuntimeError):
    """A step of the catalogue is not proved: a fault of the catalogue, never of the user."""


class Proof:
    def __init__(self, name: str, *hypotheses: Hypothesis) -> None:
        self._name, self._hypotheses = name, hypotheses
        self._lines: list[Line] = []
        self._facts: set[Claim | Hypothesis] = set(hypotheses)

    def define(self, reason: str, definition: Stated) -> Stated:
        return self.assume(reason, definition, "definition")

    def assume(self, reason: str, claim: Stated, basis: str, approximate: bool = False) -> Stated:
        """`basis` is the name of a theorem or approximation."""
        self._lines.append(Line(claim, reason, Assumed(basis), approximate=approximate))
        self._facts.add(claim)
        return claim

    def show(self, reason: str, claim: Shown, *using: Hypothesis, continues: bool = False) -> Shown:
        self._lines.append(Line(claim, reason, self.certify(reason, claim, *using), continues))
        return claim

    def certify(self, label: str, claim: Claim, *using: Hypothesis) -> Proved:
        """Make the claim a fact without writing a line."""
        given = list(self._hypotheses)
        for fact in using:
            if isinstance(fact, Relation) and fact.sign == "=" and fact not in self._facts:
                fact = operations.reverse(fact)
            if fact not in self._facts:
                raise Uncertified(f"{self._name}, {label}: uses what is not established: {fact}")
            given.append(fact)
        verdict = judge(claim, tuple(dict.fromkeys(given)))
        if not isinstance(verdict, Proved):
            raise Uncertified(f"{self._name}, {label}: {verdict}")
        self._facts.add(claim)
        return verdict

    def calculate(self, start: Operand) -> Calculation:
        """Begin a chain a = b = c …"""
        return Calculation(self, Formula(term_of(start)))

    def transform(self, start: Relation) -> Transformation:
        """Begin a chain of equivalent relations. The first need not hold."""
        return Transformation(self, start)

    def conclude(self, result: Relation) -> Derivation:
        """The result is a fact, or the end of a chain of equivalences."""
        ends = {fact.right for fact in self._facts if isinstance(fact, Iff)}
        if result not in self._facts | ends:
            raise Uncertified(f"{self._name}: the result is not established")
        statements = (*self._hypotheses, *(line.claim for line in self._lines))
        symbols = tuple(term for term in terms_in(*statements) if isinstance(term, Symbol))
        return Derivation(self._name, symbols, self._hypotheses, tuple(self._lines), result)


class _Chain(ABC):
    def __init__(self, proof: Proof) -> None:
        self._proof = proof
        self._used: list[Hypothesis] = []
        self._links = 0

    @abstractmethod
    def apply(self, reason: str, operation: Operation, *using: Hypothesis) -> Self:
        """Write the line that the operation computes."""

    def expand(self, reason: str, *using: Hypothesis) -> Self:
        return self.apply(reason, operations.expand, *using)

    def merge(self, reason: str, variable: Formula) -> Self:
        return self.apply(reason, operations.merge(variable))

    def collect(self, reason: str, variable: Formula) -> Self:
        return self.apply(reason, operations.collect(variable))

    def transpose(self, reason: str) -> Self:
        return self.apply(reason, operations.transpose)

    def differentiate(self, reason: str) -> Self:
        return self.apply(reason, operations.differentiate)

    def substitute(self, reason: str, *facts: Hypothesis) -> Self:
        equations = (fact.relation if isinstance(fact, ForAll) else fact for fact in facts)
        return self.apply(reason, operations.substitute(*equations), *facts)

    def _link(self, reason: str, claim: Relation | Iff, using: tuple[Hypothesis, ...]) -> None:
        if claim.left == claim.right:
            raise Uncertified(f"{reason}: the step changes nothing")
        self._proof.show(reason, claim, *using, continues=self._links > 0)
        self._used += using
        self._links += 1


class Calculation(_Chain):
    def __init__(self, proof: Proof, start: Formula) -> None:
        super().__init__(proof)
        self._start = self.current = start

    def apply(self, reason: str, operation: Operation, *using: Hypothesis) -> Self:
        return self.rewrite(reason, operation(self.current.term), *using)

    def rewrite(self, reason: str, target: Operand, *using: Hypothesis) -> Self:
        """Propose a form that no operation computes, such as a factorisation."""
        step = self.current.equals(target)
        self._link(reason, step, using)
        self.current = Formula(step.right)
        return self

    def result(self, *using: Hypothesis) -> Relation:
        """First = last, as a fact for later lines. A hard link may be named in `using`."""
        whole = self._start.equals(self.current)
        if self._links > 1:
            self._proof.certify("the whole chain", whole, *self._used, *using)
        return whole


class Transformation(_Chain):
    def __init__(self, proof: Proof, start: Relation) -> None:
        super().__init__(proof)
        self.current = start

    def apply(self, reason: str, operation: Operation, *using: Hypothesis) -> Self:
        """To both sides, but a side that is 0 stays."""
        left, right = self.current.left, self.current.right
        is_zero = self.current == Formula(left).equals(0) or right == term_of(0)
        changed = replace(
            self.current, left=operation(left), right=right if is_zero else operation(right)
        )
        return self.rewrite(reason, changed, *using)

    def subtract(self, reason: str, then: Operation | None = None) -> Self:
        """Move everything to the left, and `then` tidy it in the same line."""
        difference = Formula(self.current.left) - self.current.right
        if then is not None:
            difference = Formula(then(difference.term))
        return self.rewrite(reason, replace(difference.equals(0), sign=self.current.sign))

    def solve(self, reason: str, unknown: Formula, *using: Hypothesis) -> Self:
        return self.rewrite(reason, operations.solve(self.current, unknown), *using)

    def rewrite(self, reason: str, target: Relation, *using: Hypothesis) -> Self:
        """Propose an equivalent relation that no operation computes."""
        self._link(reason, Iff(self.current, target), using)
        self.current = target
        return self
