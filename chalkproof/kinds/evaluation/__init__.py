"""How good a classifier is on test samples: its confusion matrix, rates and ROC curve."""

from collections.abc import Iterable, Sized

from sympy import Integer

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.input.fields import Field
from chalkproof.kinds.evaluation.draw import GENERATOR
from chalkproof.kinds.evaluation.figure import show_samples
from chalkproof.kinds.evaluation.samples import label, read_labels
from derive.algebra.exact import by_size, compare
from derive.algebra.linear import Matrix, Vector
from numeric.witnesses.evaluation import confirm


def read(request: Request) -> Givens:
    options, field = request.options, request.required("truth", "[1, 0, 1]")
    truth = read_labels(field)
    names = tuple(dict.fromkeys(truth))
    typed = label(request.option("positive", "1").text()).casefold()
    if (positive := next((x for x in names if x.casefold() == typed), None)) is None:
        remedy = f"Name the positive class, such as `positive: {names[0]}`."
        raise options.get("positive", field).refusal("no sample is of the positive class", remedy)
    actual = _indicator(x == positive for x in truth)
    scores: Vector = ()
    if "scores" in options:
        _require_one_each(options["scores"], scores := options["scores"].vector(), truth)
        if not names[1:]:
            raise field.refusal("an ROC curve needs a negative sample too", "Add one.")
    predicted: tuple[str, ...] = ()
    called: Vector = ()
    right: Vector = ()
    threshold = None
    if "threshold" in options:
        if not scores or "predicted" in options:
            remedy = "Give `scores` with it, and no `predicted`."
            raise options["threshold"].refusal("a threshold turns scores into predictions", remedy)
        threshold = options["threshold"].number()
        called = _indicator(compare(score, threshold) >= 0 for score in scores)
        right = _indicator(a == b for a, b in zip(actual, called, strict=True))
    elif "predicted" in options or not scores:
        predicted = read_labels(field := request.required("predicted", "[1, 1, 0]"), names)
        _require_one_each(field, predicted, truth)
        # Such as 0 and 1 against −1 and 1, which would count every negative as an error.
        if (strays := [x for x in predicted if x not in names]) and names[1:]:
            remedy = f"Use one of: {', '.join(names)}."
            raise field.refusal(f"no sample is truly of the class {strays[0]}", remedy)
        called = _indicator(x == positive for x in predicted)
        right = _indicator(a == b for a, b in zip(truth, predicted, strict=True))
    labels = tuple(dict.fromkeys((positive, *names, *predicted)))
    thresholds = tuple(sorted(set(scores), key=by_size, reverse=True))
    return givens(
        request.data,
        truth=truth,
        predicted=predicted,
        positive=positive,
        labels=labels,
        scores=scores,
        threshold=threshold,
        thresholds=thresholds,
        actual=actual,
        called=called,
        right=right,
        n=len(truth),
        positives=sum(actual),
        negatives=len(truth) - sum(actual),
        passed=_passed(scores, actual, thresholds),
        has_scores=bool(scores),
        has_threshold=threshold is not None,
        has_predictions=bool(called),
        has_precision=any(called),
        is_binary=len(labels) <= 2 or not predicted,
    )


def _indicator(conditions: Iterable[bool]) -> Vector:
    return tuple(Integer(int(condition)) for condition in conditions)


def _require_one_each(field: Field, values: Sized, truth: Sized) -> None:
    if len(values) != len(truth):
        cause = f"there are {len(values)} entries, but truth has {len(truth)}"
        raise field.refusal(cause, "Give one for each sample.")


def _passed(scores: Vector, actual: Vector, thresholds: Vector) -> Matrix:
    """The negatives and the positives that reach each threshold, after one that none reaches."""
    rows = [(Integer(0), Integer(0))]
    for threshold in thresholds:
        level = [own for score, own in zip(scores, actual, strict=True) if score == threshold]
        rows.append((rows[-1][0] + len(level) - sum(level), rows[-1][1] + sum(level)))
    return tuple(rows)


KIND = kind_in(__file__, read=read, witness=confirm, generator=GENERATOR, statement=show_samples)
