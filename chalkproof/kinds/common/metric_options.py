"""The options that choose a metric, for every kind that takes one."""

from chalkproof.engine.request import Request
from chalkproof.input.fields import Field
from chalkproof.input.problems import read_covariance
from derive.algebra import linear
from derive.algebra.exact import ONE, sign
from derive.algebra.linear import Matrix
from derive.algebra.metrics import EUCLIDEAN, Metric, Name

NAMES: tuple[Name, ...] = (
    "euclidean",
    "manhattan",
    "chebyshev",
    "minkowski",
    "weighted",
    "mahalanobis",
)
_OWNERS: dict[str, Name] = {
    "p": "minkowski",
    "weights": "weighted",
    "covariance": "mahalanobis",
    "inverse": "mahalanobis",
}
METRIC_OPTIONS = ("metric", *_OWNERS)
LARGEST_EXPONENT = 100


def read_metric(request: Request) -> Metric:
    given = [option for option in _OWNERS if option in request.options]
    name = request.option("metric", _OWNERS[given[0]] if given else "euclidean").choice(NAMES)
    for option in given:
        if _OWNERS[option] != name:
            remedy = f"Remove it, or write `metric: {_OWNERS[option]}`."
            raise request.options[option].refusal(f"the {name} metric does not take it", remedy)
    if name == "minkowski":
        return _minkowski(request.required("p", "3"))
    if name == "weighted":
        return _weighted(request.required("weights", "[1, 4]"), request.data.dimension)
    if name == "mahalanobis":
        return _mahalanobis(request)
    return EUCLIDEAN if name == "euclidean" else Metric(name, ONE)


def _minkowski(field: Field) -> Metric:
    if (field.source or "").strip().lower() in ("inf", ".inf", "infinity", "∞"):
        return Metric("chebyshev", ONE)
    p = field.number()
    if sign(p - 1) < 0:
        cause = f"with p = {p} the triangle inequality fails, so this is no metric"
        raise field.refusal(cause, "Use p ≥ 1.")
    if not p.is_Rational or p > LARGEST_EXPONENT:
        remedy = "For the limit of large p, write `metric: chebyshev`."
        raise field.refusal(f"p must be a fraction up to the limit of {LARGEST_EXPONENT}", remedy)
    return {1: Metric("manhattan", ONE), 2: EUCLIDEAN}.get(p) or Metric("minkowski", p)


def _weighted(field: Field, dimension: int) -> Metric:
    weights = field.vector()
    if len(weights) != dimension:
        cause = f"there are {len(weights)} weights, but the dimension is {dimension}"
        raise field.refusal(cause, "Give one weight for each feature.")
    for number, weight in enumerate(weights, 1):
        if sign(weight) < 0:
            cause = f"weight {number} is negative, which breaks the non-negativity axiom"
            raise field.refusal(cause, "Make every weight positive.")
        if sign(weight) == 0:
            cause = (
                f"weight {number} is zero, which breaks the identity axiom: "
                "different points would be at distance 0"
            )
            raise field.refusal(cause, "Make every weight positive, or drop the feature.")
    return Metric("weighted", form=linear.diagonal(weights))


def _mahalanobis(request: Request) -> Metric:
    options = request.options
    if "inverse" in options and "covariance" in options:
        raise options["inverse"].refusal("the covariance is given too", "Give one of the two.")
    if "inverse" in options:
        return Metric("mahalanobis", form=_definite(options["inverse"], request))
    field = options.get("covariance") or request.fields.get("covariance")
    covariance = _definite(field or request.required("covariance", "[[2,1],[1,2]]"), request)
    return Metric("mahalanobis", form=linear.inverse(covariance), covariance=covariance)


def _definite(field: Field, request: Request) -> Matrix:
    matrix, size = read_covariance(field), request.data.dimension
    if len(matrix) != size:
        cause = f"the matrix is {len(matrix)}×{len(matrix)}, but the dimension is {size}"
        raise field.refusal(cause, f"Give a {size}×{size} matrix.")
    if (rank := linear.inertia(matrix).rank) < size:
        cause = f"the matrix is singular (rank {rank} of {size}), which breaks the identity axiom"
        raise field.refusal(cause, "Give a positive definite matrix.")
    return matrix
