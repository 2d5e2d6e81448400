"""The k-nearest-neighbour estimate of a density."""

from sympy import Rational, gamma, pi

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import RANKED_DISTANCES, require_few_distances
from chalkproof.engine.work import Givens
from chalkproof.kinds.common.densities import stated
from chalkproof.kinds.common.metrics import metric_givens
from chalkproof.kinds.density.draw import GENERATOR
from derive.algebra.metrics import EUCLIDEAN
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse
from numeric.witnesses.density import confirm


def read(request: Request) -> Givens:
    data, field = request.data, request.required("k", "3")
    request.require_points()
    request.require_query()
    require_few_distances(request, len(request.data.points), RANKED_DISTANCES)
    k, *others = field.counts(len(data.points))
    if others:
        raise field.refusal("density takes one value of k", "Ask once for each value.")
    for name, query in data.named_queries:
        if (count := data.points.count(query)) >= k:
            cause = (
                f"query {name} lies on its {k} nearest points, "
                "so the radius is 0 and the estimate is undefined"
            )
            raise field.refusal(cause, f"Use k above {count}, or move the query.")
    return givens(
        data,
        points=data.points,
        size=len(data.points),
        k=k,
        ball=_ball(data.dimension),
        **metric_givens(EUCLIDEAN),
    )


def _ball(dimension: int) -> Definition:
    """The volume as a textbook writes it: 2r, πr², 4/3 πr³ and so on."""
    half, turns = Rational(dimension, 2), dimension // 2
    factor = pi ** (half - turns) / gamma(half + 1)
    powers = ((factor, 1), ("pi", turns), ("r", dimension))
    terms = (f"{base}^{n}" if n > 1 else f"({base})" for base, n in powers if n and base != 1)
    return Definition(("r",), parse(" * ".join(terms)))


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={f"stated_{name}": stated(name) for name in ("radius", "density")},
)
