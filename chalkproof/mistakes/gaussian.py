"""What students get wrong in a Gaussian class's penalty."""

from chalkproof.mistakes.mistake import Mistake
from derive.algebra.exact import total


def _weighted(name: str, spread: int, share: int) -> Mistake:
    return Mistake(
        name,
        "penalty",
        lambda step, *_: total(
            (spread * step.operands["log_determinant"], share * step.operands["log_prior"])
        ),
    )


PENALTY = (
    _weighted("no-log-determinant", 0, -2),
    _weighted("log-determinant-sign", -1, -2),
    _weighted("no-prior", 1, 0),
    _weighted("prior-sign", 1, 2),
    _weighted("prior-not-doubled", 1, -1),
)
