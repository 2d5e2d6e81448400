"""The options that change how the vote is taken."""

from chalkproof.engine.request import Request


def leaves_one_out(request: Request) -> bool:
    return request.option("leave-one-out", "false").flag()


def breaks_ties(request: Request) -> bool:
    field = request.option("ties", "report")
    by_nearest = field.choice(("report", "nearest")) == "nearest"
    if by_nearest and request.is_lab:
        remedy = "Remove it, or give the points under `classes:` or `table:`."
        raise field.refusal("a lab counts ties, and does not break them", remedy)
    return by_nearest
