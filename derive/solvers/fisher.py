"""Fisher's linear discriminant for two classes."""

from dataclasses import dataclass

from derive.algebra import linear
from derive.algebra.exact import HALF, Number, compare, sign
from derive.algebra.linear import Matrix, Vector
from derive.answers import Coordinates, Decision, Direction, Rows, Scalar
from derive.data import Data, Group
from derive.solvers.moments import Moments, mean, moments, scatter_about
from chalkproof.engine.work import Work

FORMS = ("sum", "weighted", "covariance", "weighted-covariance")


@dataclass(frozen=True)
class Task:
    """`weights` multiply the classes' matrices: the priors, or ones."""

    data: Data
    form: str
    weights: Vector

    @property
    def is_weighted(self) -> bool:
        return self.form.startswith("weighted")

    @property
    def uses_covariances(self) -> bool:
        return self.form.endswith("covariance")


@dataclass(frozen=True)
class Spread:
    """`matrix` is a class's scatter or, if there are `moments`, its covariance."""

    mean: Vector
    matrix: Matrix
    moments: Moments | None = None


@dataclass(frozen=True)
class Discriminant:
    """`centres` are the projected means, and `projections` the projected points of each class."""

    spreads: tuple[Spread, ...]
    within: Matrix
    between: Matrix
    inverse: Matrix
    w: Vector
    centres: Vector
    projections: tuple[Vector, ...]
    threshold: Number
    queries: tuple[tuple[Number, tuple[str, ...]], ...]


def outer_square(vector: Vector) -> Matrix:
    return tuple(linear.scale(entry, vector) for entry in vector)


def _spread(group: Group, task: Task, work: Work) -> Spread:
    if task.uses_covariances:
        found = moments(group, task.data.divisor, work)
        return Spread(found.mean, found.covariance, found)
    centre = mean(group, work)
    scatter = Rows(scatter_about(centre, group.points)[1])
    return Spread(centre, work.step("scatter", group.name, answer=scatter))


def within_scatter(task: Task, work: Work) -> tuple[tuple[Spread, ...], Matrix]:
    spreads = tuple(_spread(group, task, work) for group in task.data.classes)
    terms = tuple(map(linear.scale_matrix, task.weights, (s.matrix for s in spreads)))
    summed, gap = Rows(linear.add_matrices(*terms)), linear.subtract(*(s.mean for s in spreads))
    return spreads, work.step("within", answer=summed, terms=terms, gap=gap)


def discriminate(task: Task, work: Work) -> Discriminant:
    data = task.data
    spreads, within = within_scatter(task, work)
    means = tuple(spread.mean for spread in spreads)
    gap = linear.subtract(*means)
    between = work.step("between", answer=Rows(outer_square(gap)), means=means)
    if not sign(linear.determinant(within)):
        raise ZeroDivisionError
    inverse = linear.inverse(within)
    best = Direction(linear.apply(inverse, gap))
    w = work.step("w", answer=best, within=within, inverse=inverse, gap=gap)
    centres = tuple(
        work.step("projected_mean", name, answer=Scalar(linear.dot(w, centre)))
        for name, centre in zip(data.names, means, strict=True)
    )
    projections = tuple(
        work.step("projections", group.name, answer=Coordinates(linear.apply(group.points, w)))
        if group.points
        else ()
        for group in data.classes
    )
    middle = Scalar(linear.dot((HALF, HALF), centres))
    threshold = work.step("threshold", answer=middle, centres=centres)
    queries = []
    for name, query in data.named_queries:
        y = work.step("projection", name, answer=Scalar(linear.dot(w, query)))
        # A negative multiple of w reverses both comparisons, and so keeps the decision.
        side = compare(y, threshold) * compare(*centres)
        winners = Decision({1: data.names[:1], 0: data.names, -1: data.names[1:]}[side])
        queries.append((y, work.step("decision", name, answer=winners, names=data.names)))
    return Discriminant(
        spreads, within, between, inverse, w, centres, projections, threshold, tuple(queries)
    )
