"""Fisher's linear discriminant: scatter matrices, direction, projections and threshold."""

from dataclasses import replace

from sympy import Rational

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.kinds.common.slips import without_cofactor_signs
from chalkproof.kinds.fisher.draw import GENERATOR
from chalkproof.kinds.fisher.wide import FORMS, train
from chalkproof.lab.rules import side_of_plane
from derive.algebra import linear
from derive.algebra.exact import ONE, Number, compare, sign, total
from derive.algebra.linear import Matrix, Vector
from derive.data import Group
from derive.formulas.errors import Undefined
from numeric.witnesses.fisher import confirm


def read(request: Request) -> Givens:
    request.require_classes()
    form = request.option("scatter", "sum").choice(FORMS)
    if by_covariance := form.endswith("covariance"):
        request.require_covariances(request.data.classes)
    data = request.data if by_covariance else request.on_training_points().data
    for name in (group.name for group in data.classes if not (group.points or by_covariance)):
        cause = f"a scatter matrix needs the points of class {name}, not its mean"
        raise request.class_refusal(name, cause, "List them, or use `scatter: covariance`.")
    weighted, is_pair = form.startswith("weighted"), len(data.classes) == 2
    if not (is_pair or weighted):
        request = request.on_training_points()
        request.require_class_points()
        data = request.data
    direction = _direction(request) if "direction" in request.options else None
    return givens(
        data,
        _with_priors(data.classes, request) if weighted else data.classes,
        weighted=weighted,
        counted=data.classes[0].prior is None,
        by_covariance=by_covariance,
        is_pair=is_pair,
        projects=is_pair and (not direction or bool(data.queries) or request.is_lab),
        direction=direction,
        has_criterion=bool(direction),
        has_spread=_has_spread,
        first=data.names[0],
        second=data.names[1],
        has_direction=_has_direction,
        without_cofactor_signs=without_cofactor_signs,
    )


def _direction(request: Request) -> Vector:
    field, size = request.options["direction"], request.data.dimension
    if len(direction := field.vector()) != size or not any(direction):
        cause = f"the direction must be a non-zero vector of dimension {size}"
        raise field.refusal(cause, "Give one number for each feature, such as [1, -1].")
    return direction


def _has_spread(scatter: Number) -> bool:
    if not sign(scatter):
        cause = "no class spreads along the direction, so the criterion divides by zero"
        raise Undefined(cause, "Choose another direction.")
    return True


def _with_priors(groups: tuple[Group, ...], request: Request) -> tuple[Group, ...]:
    given = tuple(group.prior for group in groups if group.prior is not None)
    if not given and all(group.points for group in groups):
        count = sum(len(group.points) for group in groups)
        return tuple(replace(group, prior=Rational(len(group.points), count)) for group in groups)
    if len(given) < len(groups):
        cause = "a weighted scatter needs the prior of every class, or their points and no prior"
        raise request.entry.refusal(cause, "Give each class a `prior:`.")
    if compare(total(given), ONE):
        raise request.entry.refusal(f"the priors sum to {total(given)}", "Make them sum to 1.")
    return groups


def _has_direction(within: Matrix, gap: Vector) -> bool:
    if not sign(linear.determinant(within)):
        rank = linear.inertia(within).rank
        cause = f"the within-class scatter is singular (rank {rank} of {len(gap)})"
        raise Undefined(cause, "Add points in other directions, or drop a feature.")
    if not any(map(sign, gap)):
        cause = "the two means are equal, so no direction separates them"
        raise Undefined(cause, "Move one of the classes.")
    return True


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    trainer=train,
    rules=lambda run: [side_of_plane(run["w"], -run["threshold"])] if run["projects"] else [],
)
