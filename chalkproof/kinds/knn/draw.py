"""Classes and a query whose vote meets no tie."""

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.classes import (
    USUAL_K,
    as_data,
    by_mean,
    by_vote,
    draw_classes,
    draw_query,
    require_rivals,
)

LARGEST_K = 15


def _draw(brief: Brief) -> Draft | None:
    require_rivals(brief)
    options = {"k": Integer(USUAL_K)}
    if brief.data:
        if not brief.data.queries or not all(group.points for group in brief.data.classes):
            cause = "knn needs points and a query, and the rest of this question lacks them"
            raise brief.mismatch(cause)
        return Draft(brief.data, options)
    ks: tuple[int, ...] = (USUAL_K,)
    if field := brief.options.get("k"):
        ks = field.counts(10**6)
        if max(ks) > LARGEST_K:
            raise field.refusal("that is too many to count by hand", f"Use k up to {LARGEST_K}.")
    classes = draw_classes(brief, max(ks) // 2 + 2)
    if classes is None:
        return None
    others = [by_mean(classes)] * ("nearest-mean" in brief.needs)
    query = draw_query(brief, classes, by_vote(classes, ks), others)
    return Draft(as_data(brief, classes, query), options) if query else None


GENERATOR = Generator(_draw, rank=40, constraints=("disagree",), needs=("vote",))
