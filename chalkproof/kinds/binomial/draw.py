"""Small binomial questions."""

import re
from dataclasses import replace
from fractions import Fraction

from sympy import Integer, Rational

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.input.fields import Field
from chalkproof.input.numbers import plain
from derive.data import Data

MOST_TRIALS = 1_000

# With P = 1/2, exchanging P and 1 − P would go unseen.
_CHANCES = sorted({Fraction(a, b) for b in range(3, 11) for a in range(1, b) if 2 * a != b})


def read_counts(field: Field, most: int) -> range:
    """`3` or `0..2`. A dash makes a range only from low to high, since 5-2 is a number."""
    typed = plain(field.source or "").strip()
    span = re.fullmatch(r"\[?(\d{1,9}) *(\.\.\.?|…+|[-~]) *(\d{1,9})\]?", typed)
    if not span or (span[2] == "-" and int(span[1]) >= int(span[3])):
        k = field.integer(0, most)
        return range(k, k + 1)
    low, high = (replace(field, source=span[i]).integer(0, most) for i in (1, 3))
    if low > high:
        raise field.refusal("the range is empty", "Write a range from low to high, such as 1..8.")
    return range(low, high + 1)


def _draw(brief: Brief) -> Draft:
    least = 3 * brief.difficulty
    k = read_counts(brief.options["k"], MOST_TRIALS)[-1] if "k" in brief.options else None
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
