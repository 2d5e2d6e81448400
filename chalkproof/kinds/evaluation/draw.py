"""Test samples whose four counts all differ or, for an ROC curve, with one shared score."""

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.evaluation.samples import label, read_labels
from derive.data import Data


def _draw(brief: Brief) -> Draft | None:
    dice, typed, data = brief.dice, brief.options, brief.data or Data(1)
    if typed.keys() & {"predicted", "scores"}:
        field = typed.get("predicted") or typed["scores"]
        remedy = "Leave it out, and add `roc: true` to the question for scores."
        raise field.refusal("this is drawn for each student", remedy)
    yes = label(typed["positive"].text()) if "positive" in typed else "1"
    no = "1" if yes in ("0", "-1") else "0"
    fixed = list(read_labels(typed["truth"])) if "truth" in typed else []
    if "threshold" in typed or ("roc" in brief.constraints and brief.constraints["roc"].flag()):
        sizes = [dice.between(3, 5 + brief.difficulty) for _ in range(2)]
        truth = fixed or dice.shuffled([yes] * sizes[0] + [no] * sizes[1])
        levels = [dice.between(1, 15) + 4 * (x == yes) for x in truth]
        high, low = (
            {level for level, x in zip(levels, truth, strict=True) if (x == yes) == side}
            for side in (True, False)
        )
        if not fixed and len(high & low) != 1:
            return None
        return Draft(data, {"truth": tuple(truth), "scores": tuple(str(x / 20) for x in levels)})
    if fixed:
        guesses = (x if dice.between(0, 2) else dice.pick(fixed) for x in fixed)
        return Draft(data, {"predicted": tuple(guesses)})
    counts = dice.shuffled(range(1, 10))[:4]
    while sum(counts) > 14 + 2 * brief.difficulty:
        counts = dice.shuffled(range(1, 10))[:4]
    cells = zip(((yes, yes), (no, yes), (yes, no), (no, no)), counts, strict=True)
    pairs = dice.shuffled([pair for pair, count in cells for _ in range(count)])
    return Draft(data, dict(zip(("truth", "predicted"), zip(*pairs, strict=True), strict=True)))


GENERATOR = Generator(_draw, rank=1, constraints=("roc",), denominators=False)
