"""Small samples that the family can give."""

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.likelihood.families import FAMILIES
from derive.data import Data


def _draw(brief: Brief) -> Draft | None:
    options, dice = brief.options, brief.dice
    form = options["family"].choice(tuple(FAMILIES)) if "family" in options else "normal"
    if brief.data:
        if not brief.data.points or brief.data.dimension > 1:
            raise brief.mismatch("likelihood needs unlabelled points in one dimension")
        return Draft(brief.data, {"family": form})
    if (brief.dimension or 1) > 1:
        cause = "likelihood needs unlabelled points in one dimension"
        raise brief.entry.refusal(cause, "Use `dimension: 1`.")
    size = 3 + brief.difficulty
    # With one parameter, the answers vary only as far as the size and the sum do.
    if form == "bernoulli":
        size = dice.between(8, 40)
        ones = dice.between(1, size - 1)
        values = dice.shuffled([1] * ones + [0] * (size - ones))
    elif form == "normal":
        centre, reach = dice.between(2, 20), 4 + brief.difficulty
        offsets = [dice.between(-reach, reach) for _ in range(size - 1)]
        values = [centre + offset for offset in (*offsets, -sum(offsets))]
    elif form == "uniform":
        top = dice.between(30, 999)
        values = dice.shuffled([top, *(dice.between(1, top - 1) for _ in range(size - 1))])
    else:
        top = dice.between(4, 40)
        values = [dice.between(1, top) for _ in range(size + dice.between(0, 4))]
    points = tuple((Integer(x),) for x in values)
    return Draft(Data(1, points=points), {"family": form}) if len(set(values)) > 1 else None


GENERATOR = Generator(_draw, rank=2, denominators=False)
