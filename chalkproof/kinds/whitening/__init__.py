"""Whitening a covariance, and the Mahalanobis distance that results."""

from chalkproof.engine.givens import family, givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens, Scope
from chalkproof.errors import shortened, suggestion
from chalkproof.kinds.common.spectrum import SPECTRAL
from chalkproof.kinds.whitening.draw import FORMS, GENERATOR
from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import as_rational, is_exact, reciprocal, root
from derive.algebra.linear import Matrix, Vector
from derive.data import Group
from derive.formulas.arrays import Member, leaves, mapped
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse
from numeric.witnesses.whitening import confirm
from reports.document import Text

MOST_TERMS = 50_000


def read(request: Request) -> Givens:
    """The covariance is that of the `sources`. A query is measured from each of the `anchors`."""
    data, form = request.data, request.option("form", "pca").choice(FORMS)
    anchors = data.classes or (data.unlabelled,) * bool(data.points)
    if "of" in request.options:
        sources = _sources(request)
        anchors = sources if len(sources) == 1 and sources[0].name else anchors
    elif data.covariance:
        sources = ()
    elif len(anchors) == 1:
        sources = anchors
    elif anchors:
        remedy = f"Write `whitening: {{of: {data.names[0]}}}`, or `of: pooled`, or `of: all`."
        raise request.entry.refusal("it is not said whose covariance to whiten", remedy)
    else:
        raise request.entry.refusal("needs a covariance", "Add `covariance:` or `points:`.")
    request.require_covariances(sources)
    if (terms := len(data.queries) * len(anchors) * data.dimension**2) > MOST_TERMS:
        cause = f"queries × classes × dimension² is {terms}, and the limit is {MOST_TERMS}"
        raise request.entry.refusal(cause, "Use fewer queries.")
    others = tuple(group for group in anchors if group not in sources)
    found = givens(data, (*sources, *others))
    by_name = {member.label: member for member in found["classes"].members}
    return {
        **found,
        **SPECTRAL,
        "sources": family([by_name[group.name] for group in sources]),
        "others": family([by_name[group.name] for group in others]),
        "anchors": family([by_name[group.name] for group in anchors] or [Member("", "", "")]),
        "has_means": bool(anchors),
        "stated": data.covariance,
        "whose": sources[0].name if len(sources) == 1 else "",
        "estimates": not all(group.covariance for group in sources),
        "is_zca": form == "zca",
        "asked_form": form if "form" in request.options else None,
        "inverse_roots": Definition(("values",), parse("1 / sqrt(values)"), _inverse_roots),
        "rational_if_so": Definition(("w", "matrix"), parse("w"), _rational_if_so),
    }


def _sources(request: Request) -> tuple[Group, ...]:
    field, classes = request.options["of"], request.data.classes
    request.require_classes(1)
    word = field.text()
    named = [g for g in classes if g.name == word]
    named = named or [g for g in classes if g.name.lower() == word.lower()]
    if len(named) == 1:
        return tuple(named)
    if word.lower() not in ("pooled", "all"):
        choices = [*request.data.names, "pooled", "all"]
        raise field.refusal(f"there is no class {shortened(word)}", suggestion(word, choices))
    request.require_class_points()
    if word.lower() == "all":
        return (Group("", tuple(point for group in classes for point in group.points)),)
    if any(group.covariance for group in classes):
        raise field.refusal("a given covariance cannot be pooled", "Remove `covariance:` or `of:`.")
    return classes


def _inverse_roots(values: Vector) -> Vector:
    """Unlike `sqrt`, it follows a student whose eigenvalue is negative or complex."""
    return tuple(root(reciprocal(value)) for value in values)


def _rational_if_so(w: Matrix, matrix: Matrix) -> Matrix:
    """Σ^(-1/2) can be rational although the eigenvalues are not: guess it, and check exactly."""
    if all(map(is_exact, leaves(w))):
        return w
    guess = mapped(lambda x: as_rational(x).limit_denominator(10**12), w)
    return guess if linear.product(guess, matrix, guess) == linear.identity(len(w)) else w


def _source(run: Scope, sheet: Sheet) -> Text:
    if len(run["sources"]) != 1:
        return sheet.words("whitening.pooled" if run["sources"] else "whitening.given")
    key = "whitening.own" if run["whose"] or not run.data.classes else "whitening.all"
    return sheet.words(key, owner=sheet.owner(run["whose"]))


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={"source": _source},
    likeliest=("W",),
)
