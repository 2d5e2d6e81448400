"""Bayes' rule at one observation, and the decisions of least error and of least risk."""

from dataclasses import dataclass

from chalkproof.engine.work import Work
from derive.algebra.exact import Number, quotient, smallest, sum_of_products
from derive.algebra.linear import Matrix, Vector
from derive.answers import Decision, Scalar
from derive.data import Term

REJECT = Term("reject")


@dataclass(frozen=True)
class Observation:
    """`loss` has a row for each action and a column for each true class, or is empty."""

    names: tuple[str, ...]
    priors: Vector
    likelihoods: Vector
    loss: Matrix = ()

    @property
    def actions(self) -> tuple[str, ...]:
        return (*self.names, REJECT)[: len(self.loss)]


@dataclass(frozen=True)
class Decided:
    evidence: Number
    posteriors: Vector
    decision: tuple[str, ...]
    risks: Vector = ()
    action: tuple[str, ...] = ()


def expectation(values: Vector, chances: Vector) -> Number:
    return sum_of_products(list(zip(values, chances, strict=True)))


def bayes(seen: Observation, work: Work) -> Decided:
    evidence = work.step("evidence", answer=Scalar(expectation(seen.likelihoods, seen.priors)))
    posteriors = tuple(
        work.step("posterior", name, answer=Scalar(quotient(p * prior, evidence)), position=i)
        for i, (name, p, prior) in enumerate(
            zip(seen.names, seen.likelihoods, seen.priors, strict=True)
        )
    )
    decision = _choose("decision", seen.names, tuple(-p for p in posteriors), work)
    if not seen.loss:
        return Decided(evidence, posteriors, decision)
    risks = tuple(
        work.step(
            "risk",
            name,
            answer=Scalar(expectation(seen.loss[i], posteriors)),
            position=i,
            posteriors=posteriors,
        )
        for i, name in enumerate(seen.actions)
    )
    action = _choose("action", seen.actions, risks, work)
    return Decided(evidence, posteriors, decision, risks, action)


def _choose(quantity: str, names: tuple[str, ...], costs: Vector, work: Work) -> tuple[str, ...]:
    winners = tuple(names[i] for i in smallest(costs))
    return work.step(quantity, answer=Decision(winners), names=names, costs=costs)
