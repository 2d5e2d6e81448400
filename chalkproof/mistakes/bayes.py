"""What students get wrong in Bayes' rule."""

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake
from derive.algebra.exact import Number
from derive.solvers.bayes import Observation, expectation


def _no_priors(step: Step, seen: Observation, _: Earlier) -> Number:
    return seen.likelihoods[step.operands["position"]] / sum(seen.likelihoods)


def _undivided(step: Step, seen: Observation, _: Earlier) -> Number:
    position = step.operands["position"]
    return seen.likelihoods[position] * seen.priors[position]


def _transposed(step: Step, seen: Observation, _: Earlier) -> Number | None:
    if seen.actions != seen.names:
        return None
    column = tuple(row[step.operands["position"]] for row in seen.loss)
    return expectation(column, step.operands["posteriors"])


def _prior_risk(step: Step, seen: Observation, _: Earlier) -> Number:
    return expectation(seen.loss[step.operands["position"]], seen.priors)


MISTAKES = (
    Mistake("unweighted-evidence", "evidence", lambda _, seen, __: sum(seen.likelihoods)),
    Mistake("no-priors", "posterior", _no_priors),
    Mistake("undivided", "posterior", _undivided),
    Mistake("transposed-loss", "risk", _transposed),
    Mistake("priors-for-posteriors", "risk", _prior_risk),
)
