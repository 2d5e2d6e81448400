"""The chance that k of n independent samples fall in a region."""

from dataclasses import dataclass
from math import comb

from chalkproof.engine.work import Work
from derive.algebra.exact import Number, tidy
from derive.answers import Scalar


@dataclass(frozen=True)
class Trials:
    n: int
    p: Number
    k: int


@dataclass(frozen=True)
class Counted:
    probability: Number
    mean: Number


def binomial(trials: Trials, work: Work) -> Counted:
    n, p, k = trials.n, trials.p, trials.k
    answer = Scalar(tidy(comb(n, k) * p**k * (1 - p) ** (n - k)))
    probability = work.step("probability", answer=answer, trials=trials)
    return Counted(probability, work.step("mean", answer=Scalar(tidy(n * p)), trials=trials))
