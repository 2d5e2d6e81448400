"""Solving one entry of `ask`, and having the result confirmed."""

from dataclasses import dataclass, field, replace
from typing import Any

from chalkproof import limits
from chalkproof.confirming.witness import Witness
from chalkproof.errors import InputError, suggestion
from chalkproof.kinds import KINDS
from chalkproof.lab.rules import Rule
from chalkproof.mistakes.mistake import Mistake
from chalkproof.reading.fields import Field
from chalkproof.solving.kind import Kind
from chalkproof.solving.problem import Problem, Request
from chalkproof.solving.sizes import require_affordable
from derive.data import NotPositiveDefinite
from derive.work import NameClash, Work


@dataclass(frozen=True)
class Part:
    kind: Kind[Any, Any]
    task: Any
    result: Any
    work: Work
    unconfirmed: tuple[str, ...]
    mistaken: dict[tuple[Mistake, str], Any] = field(default_factory=dict, compare=False)
    """What a mistake makes of a step, once that has been worked out."""

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(self.kind.rules(self.task, self.result)) if self.kind.rules else ()

    def wording(self, stem: str) -> str:
        """The key of its `title`, or of its `short` name."""
        return f"{self.kind.name}.{stem}{self.kind.variant(self.task)}"

    def to_json(self) -> dict[str, Any]:
        results = {name: step.answer.to_json() for name, step in self.work.steps.items()}
        return {"kind": self.kind.name, "results": results, "unconfirmed": list(self.unconfirmed)}


def solve_parts(problem: Problem) -> tuple[Part, ...]:
    return tuple(map(confirmed, unconfirmed_parts(problem)))


def require_results(problem: Problem, parts: tuple[Part, ...]) -> None:
    """`knn` with no query only draws its regions."""
    if not any(part.work.steps for part in parts):
        raise problem.asks[0].refusal("this problem has no result to mark", "Add a `query`.")


def confirmed(part: Part) -> Part:
    witness = Witness(part.work)
    part.kind.confirm(part.task, part.result, witness)
    return replace(part, unconfirmed=witness.unconfirmed)


def unconfirmed_parts(problem: Problem) -> tuple[Part, ...]:
    if (size := problem.data.dimension) > limits.DIMENSION:
        raise problem.fields.get("data", problem.asks[0]).refusal(
            f"there are {size} features, and steps are worked only up to {limits.DIMENSION}",
            "Choose columns, such as `features: [length, width]`.",
        )
    # Read every entry first, so that a slip in the last is not reported after a long wait.
    requests = [_request(problem, entry) for entry in problem.asks]
    tasks = [kind.read(request) for kind, request in requests]
    return tuple(_solve(*pair, task) for pair, task in zip(requests, tasks, strict=True))


def _request(problem: Problem, entry: Field) -> tuple[Kind[Any, Any], Request]:
    kind = kind_of(entry)
    request = Request(problem.data, entry.options(kind.options), entry, problem.fields)
    require_affordable(request)
    return kind, request


def kind_of(entry: Field) -> Kind[Any, Any]:
    kind = KINDS.get(entry.key.lower())
    if kind is None:
        owners = [name for name, other in KINDS.items() if entry.key.lower() in other.options]
        indent = f"It is an option: write `{' or '.join(owners)}: {{{entry.key}: …}}`."
        raise entry.refusal("unknown kind", indent if owners else suggestion(entry.key, KINDS))
    return kind


def _solve(kind: Kind[Any, Any], request: Request, task: Any) -> Part:
    work = Work()
    try:
        result = kind.solve(task, work)
    except NotPositiveDefinite as error:
        raise _singular(request, error) from None
    except NameClash as error:
        cause = f"two results would both be named {error}"
        raise request.entry.refusal(cause, "Take the dots out of the class names.") from None
    return Part(kind, task, result, work, tuple(work.steps))


def _singular(request: Request, error: NotPositiveDefinite) -> InputError:
    size = request.data.dimension
    group = next((g for g in request.data.classes if g.name == error.owner), None)
    is_own = group is not None and not (
        group.covariance and group.covariance is request.data.covariance
    )
    owner = f" of class {error.owner}" if is_own else ""
    cause = (
        f"the covariance{owner} is singular (rank {error.signs.rank} of {size}), so it is not "
        f"positive definite and {request.entry.key} cannot invert it"
    )
    remedy = (
        f"The data must spread in all {size} dimensions, which takes at least {size + 1} points. "
        "Add or move a point, drop a redundant feature, or give another `covariance:`."
    )
    return request.class_refusal(error.owner if is_own else "", cause, remedy)
