"""What the fits by squared error share: rows with targets, their variants, and the figure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from chalkproof.engine.generators import Brief, Draft
from chalkproof.engine.givens import givens
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens, Step
from chalkproof.floats import floats
from chalkproof.input.fields import Field
from chalkproof.input.notation import Notation
from chalkproof.kinds.common.integers import exact, exact_rows
from chalkproof.kinds.common.margins import Constraints, linear_plot
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from derive.algebra import linear
from derive.algebra.exact import ONE, sign
from derive.algebra.linear import Matrix, Vector
from derive.data import Data, Group
from reports.figures.geometry import Curve, Label, Mark, Plot, Points, window_around

MOST_DIMENSIONS, MOST_DRAWN, TRIES = 3, 8, 400


@dataclass(frozen=True, eq=False)
class Samples(Constraints):
    """The equations `design` @ w = `targets`. With `has_classes`, the targets are margins."""

    has_classes: bool = False
    targets: Vector = ()

    @cached_property
    def inputs(self) -> Matrix:
        points = [point for point, _ in self.labelled] if self.has_classes else self.data.points
        return tuple(map(self.extended, points))

    @cached_property
    def design(self) -> Matrix:
        return self.rows if self.has_classes else self.inputs

    def half_negated(self) -> Matrix:
        """The slip of negating a point and then adding its 1."""
        signed = (linear.scale(-ONE, x) if own else x for x, own in self.labelled)
        return tuple(map(self.extended, signed))

    def in_order(self, weights: Vector) -> Vector:
        """From the bias last."""
        return (weights[-1], *weights[:-1]) if self.is_bias_first else weights


def _samples(data: Data, options: Mapping[str, Field], has_classes: bool) -> Samples:
    bias = "bias" not in options or options["bias"].flag()
    found = Samples(data, 2, bias, has_classes=has_classes)
    count, field = len(found.inputs), options.get("margins" if has_classes else "targets")
    targets = field.vector() if field else (ONE,) * count
    if field and len(targets) != count:
        cause = f"there are {len(targets)} values for {count} points"
        raise field.refusal(cause, "Give one for each point, in the order of the file.")
    if field and has_classes and any(sign(margin) <= 0 for margin in targets):
        remedy = "Make them all positive: the second class’s points are negated instead."
        raise field.refusal("a margin is not positive", remedy)
    return replace(found, targets=targets)


def read_samples(request: Request) -> Samples:
    request = request.on_training_points()
    data, options = request.data, request.options
    has_classes = "margins" in options or bool(data.classes and "targets" not in options)
    if "targets" in options and (has_classes or (data.classes and not data.points)):
        remedy = "Give `targets` with `points:`, or `margins` with two `classes:`."
        raise options["targets"].refusal("classes have margins, not targets", remedy)
    if not has_classes:
        request.require_points()
        request.required("targets", "[2, 3, 7]")
    elif (count := len(data.classes)) != 2:
        cause = f"needs exactly two classes, and there are {count}"
        raise request.entry.refusal(cause, "List two under `classes:`, such as `A: (0,0) (1,2)`.")
    else:
        request.require_class_points()
    return _samples(data, options, has_classes)


def sample_givens(samples: Samples, own: Callable[[Samples], Givens]) -> Givens:
    """`own` are a kind's further givens, which depend on where the bias stands."""

    def in_notation(notation: Notation) -> Givens:
        is_first = samples.bias and "bias first" in notation.conventions
        return sample_givens(replace(samples, is_bias_first=is_first), own)

    return givens(
        samples.data,
        samples=samples,
        in_notation=in_notation,
        has_classes=samples.has_classes,
        first=samples.data.names[0] if samples.has_classes else "",
        bias=samples.bias,
        bias_last=samples.bias_last,
        rows=samples.design,
        inputs=samples.inputs,
        half_negated=Samples.half_negated,
        targets=samples.targets,
        total=len(samples.targets),
        is_listed=len(samples.targets) <= LONGEST_TABLE,
        has_figure=samples.data.dimension <= 1 + samples.has_classes,
        target_letter=r"\mathbf{b}" if samples.has_classes else r"\mathbf{t}",
        design_letter="Z" if samples.has_classes else "X",
        **own(samples),
    )


def _drawn(brief: Brief, has_classes: bool) -> Data | None:
    dice, dimension = brief.dice, brief.dimension or 1 + has_classes
    given = brief.options.get("margins" if has_classes else "targets")
    count = len(given.vector()) if given else max(4, dimension + 2)
    if dimension > MOST_DIMENSIONS or brief.classes != 2 or not dimension < count <= MOST_DRAWN:
        cause = f"there are no {brief.entry.key} variants of this size"
        remedy = "Use two classes at most, up to 3 dimensions, and more points than that, up to 8."
        raise brief.entry.refusal(cause, remedy)
    reach = 2 + (brief.difficulty > 1) + (count // 2 if dimension == 1 else 0)
    direction = exact(dice.between(-3, 3) for _ in range(dimension))
    drawn = [[dice.between(-reach, reach) for _ in direction] for _ in range(count + 1)]
    query, *points = rows = exact_rows(drawn)
    if len(set(rows)) <= count or not all(map(any, (query, direction))):
        return None
    if not has_classes:
        return Data(dimension, points=tuple(sorted(points)), queries=(query,))
    points.sort(key=lambda point: linear.dot(point, direction))
    halves = points[: count // 2], points[count // 2 :]
    groups = (Group(f"C{i}", tuple(dice.shuffled(own))) for i, own in enumerate(halves, 1))
    return Data(dimension, tuple(groups), queries=(query,))


def draw_fit(
    brief: Brief, usual: str, fit: Callable[[Samples], tuple[Vector, dict[str, Any]] | None]
) -> Draft | None:
    """`fit` gives the weights and the kind's own options, or None if they are unfit to set."""
    options, wanted = brief.options, brief.constraints.get("fit")
    has_classes = (wanted.choice(("targets", "classes")) if wanted else usual) == "classes"
    if brief.data:
        has_classes = bool(brief.data.classes)
        if len(brief.data.classes) not in (0, 2) or has_classes == bool(brief.data.points):
            raise brief.mismatch(f"{brief.entry.key} needs points, or two classes of them")
    has_classes = "margins" in options or (has_classes and "targets" not in options)
    for _ in range(TRIES):
        if not (data := brief.data or _drawn(brief, has_classes)):
            continue
        samples, drawn = _samples(data, options, has_classes), {}
        if not has_classes and "targets" not in options:
            slope = exact(brief.dice.pick((-2, -1, 1, 2)) for _ in samples.inputs[0])
            noisy = (linear.dot(slope, x) + brief.dice.between(-2, 2) for x in samples.inputs)
            samples = replace(samples, targets=tuple(noisy))
            drawn = {"targets": samples.targets}
        if found := fit(samples):
            if has_classes and not brief.data:
                score = linear.dot(found[0], samples.extended(data.queries[0]))
                if sign(score) != 1 - 2 * brief.winner:
                    continue
            return Draft(data, drawn | found[1])
        if brief.data and has_classes:
            break
    return None


def draw(step: Step, sheet: Sheet) -> None:
    samples: Samples = step.scope["samples"]
    scores = samples.scores(step.scope["weights"])
    if samples.has_classes:
        plot = linear_plot(scores, sheet.data.names, [], sheet)
        sheet.figure(sheet.words("least-squares.figure-classes"), plot)
        return
    slope, level = float(scores[0].b[0]), float(scores[0].c)
    across, up = floats(sheet.data.points)[:, 0].tolist(), floats(samples.targets).tolist()
    spots = tuple(zip(across, up, strict=True))
    drops = tuple(((x, t), (x, slope * x + level)) for x, t in spots)
    queries = [
        replace(mark, positions=tuple((x, slope * x + level) for x, _ in mark.positions))
        for mark in plots.queries(sheet)
        if isinstance(mark, Points)
    ]
    shown = [*spots, *(foot for _, foot in drops), *(x for own in queries for x in own.positions)]
    frame = window_around(shown, "graph")
    line = Curve((tuple((x, slope * x + level) for x in (frame.left, frame.right)),), style="bold")
    marks: tuple[Mark, ...] = (line, Curve(drops, 0, "dashed"), Points(spots, 0), *queries)
    plot = Plot(frame, marks, "graph", Label("x", symbol=True), Label("t", symbol=True))
    sheet.figure(sheet.words("least-squares.figure-line"), plot)
