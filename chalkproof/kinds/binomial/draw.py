"""Small binomial questions."""

from fractions import Fraction

from sympy import Integer, Rational

from chalkproof.engine.generators import Brief, Draft, Generator
from derive.data import Data

MOST_TRIALS = 1_000

# With P = 1/2, exchanging P and 1 − P would go unseen.
_CHANCES = sorted({Fraction(a, b) for b in range(3, 11) for a in range(1, b) if 2 * a != b})


def _draw(brief: Brief) -> Draft:
    least = 3 * brief.difficulty
    k = brief.options["k"].integer(0, MOST_TRIALS) if "k" in brief.options else None
    if "n" in brief.options:
        sizes = [brief.options["n"].integer(1, MOST_TRIALS)]
    else:
        least = max(least, (k or 0) + 1)
        sizes = [min(n, MOST_TRIALS) for n in range(least, least + 5)]
    n, hits = brief.dice.pick([(n, hits) for n in sizes for hits in range(1, max(n, 2))])
    p = brief.dice.pick(_CHANCES)
    options = {"n": Integer(n), "p": Rational(p.numerator, p.denominator), "k": Integer(hits)}
    return Draft(brief.data or Data(1), options)


GENERATOR = Generator(_draw, rank=1, denominators=False)
