"""Steps of expectation-maximisation for a mixture of Gaussians."""

from collections.abc import Iterator
from dataclasses import replace

from sympy import Integer, Rational

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.densities import has_priors
from chalkproof.kinds.mixture.densities import FUNCTIONS
from chalkproof.kinds.mixture.draw import GENERATOR
from derive.data import Group
from derive.formulas.arrays import Member
from numeric.witnesses.mixture import confirm

MOST_STEPS = 20
MOST_TERMS = 4_000
"""Points × components × dimension² × steps."""


def read(request: Request) -> Givens:
    request.require_classes()
    request.require_points()
    data, groups = request.data, _components(request)
    steps = request.option("steps", "1").integer(1, MOST_STEPS)
    if (terms := len(data.points) * len(groups) * data.dimension**2 * steps) > MOST_TERMS:
        cause = f"points × classes × dimension² × steps is {terms}, and the limit is {MOST_TERMS}"
        raise request.entry.refusal(cause, "Use fewer points or steps.")
    found = givens(data, groups, points=data.points, size=len(data.points), steps=steps)
    return {
        **found,
        **FUNCTIONS,
        "stated_prior": found["prior"],
        "is_repeated": steps > 1,
        "has_priors": has_priors(request),
        "updates_all": request.option("update", "all").choice(("all", "means")) == "all",
        "indices": tuple(map(Integer, range(1, len(data.points) + 1))),
        "position": lambda name: Integer(data.names.index(name) + 1),
        "earlier_steps": _earlier_steps,
    }


def _components(request: Request) -> list[Group]:
    classes = request.data.classes
    for group in classes:
        if not (group.mean and group.covariance):
            cause = f"mixture needs a starting mean and covariance for class {group.name}"
            remedy = "Write it like `A: {mean: 0, covariance: 1, prior: 1/2}`."
            raise request.class_refusal(group.name, cause, remedy)
    priors = [group.prior or Rational(1, len(classes)) for group in classes]
    return [replace(group, prior=prior) for group, prior in zip(classes, priors, strict=True)]


def _earlier_steps(run: Scope) -> Iterator[Member]:
    """The responsibilities of each step but the last."""
    for number in range(1, run["steps"]):
        shares = run["next_responsibilities"][-1] if number > 1 else run["responsibilities"]
        yield Member(shares, str(number), "")


def _step_number(own: Scope) -> int:
    return int(own.members["r"].label) + 1 if "r" in own.members else 1


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={
        "number": lambda own, _: _step_number(own),
        "before": lambda own, _: _step_number(own) - 1,
        "final": lambda run, _: int(run["steps"]),
    },
)
