"""Priors and likelihoods in tenths, with simple posteriors."""

from itertools import pairwise
from math import gcd

from sympy import Integer, Rational

from chalkproof.engine.generators import LARGEST_DENOMINATORS, Brief, Draft, Generator
from derive.data import Data

MOST_CLASSES = 8

_TRIES = 300


def _check(brief: Brief) -> None:
    if brief.classes > MOST_CLASSES:
        raise brief.entry.refusal(f"the limit is {MOST_CLASSES} classes", "Use fewer classes.")
    given = [brief.options[key] for key in ("priors", "likelihoods") if key in brief.options]
    if given[1:]:
        cause = "with both priors and likelihoods given, every variant has the same posteriors"
        raise brief.entry.refusal(cause, "Leave one out, or set the problem with `file:`.")
    for field in given:
        if (count := len(field.vector())) != brief.classes:
            cause = f"there are {count} values for {brief.classes} classes"
            raise field.refusal(cause, f"Add `classes: {count}` to the question.")


def _tenths(brief: Brief) -> tuple[list[int], list[int]] | None:
    """Unequal priors, and likelihoods, under which the wanted class wins."""
    dice, count = brief.dice, brief.classes
    # Given numbers, or many classes, leave too little freedom to keep the fractions small.
    is_given = "priors" in brief.options or "likelihoods" in brief.options
    limit = LARGEST_DENOMINATORS[brief.difficulty] if count <= 3 else 100
    for _ in range(_TRIES):
        cuts = sorted(dice.shuffled(range(1, 10))[: count - 1])
        priors = [high - low for low, high in pairwise([0, *cuts, 10])]
        likelihoods = dice.shuffled(range(1, 10))[:count]
        joints = [a * b for a, b in zip(priors, likelihoods, strict=True)]
        evidence = sum(joints)
        denominator = max(100 // gcd(evidence, 100), evidence // gcd(*joints))
        is_fit = denominator <= limit and joints[brief.winner] == max(joints)
        if len(set(priors)) > 1 and (is_given or is_fit):
            return priors, likelihoods
    return None


def _draw(brief: Brief) -> Draft | None:
    _check(brief)
    if (drawn := _tenths(brief)) is None:
        return None
    priors, likelihoods = (tuple(Rational(n, 10) for n in tenths) for tenths in drawn)
    if "priors" in brief.options:
        # In tenths, no likelihood could outweigh priors such as 0.9 and 0.1.
        likelihoods = tuple(Rational(brief.dice.between(1, 99), 100) for _ in priors)
    classes, dearest = range(brief.classes), 6 + 3 * brief.difficulty
    loss = tuple(
        tuple(Integer(0 if i == j else brief.dice.between(1, dearest)) for j in classes)
        for i in classes
    )
    options = {"priors": priors, "likelihoods": likelihoods, "loss": loss}
    return Draft(brief.data or Data(1), options)


GENERATOR = Generator(_draw, rank=-1, denominators=False)
