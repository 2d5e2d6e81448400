"""The working that MED and MICD share: the decision and the conclusion."""

from collections.abc import Callable
from itertools import pairwise

from chalkproof.writing import boundaries
from chalkproof.writing.sheet import Sheet, X, unmarked
from derive.algebra.exact import Number, by_size, compare, root
from derive.solvers.prototypes import Classification, Classified, Prototype
from reports.document import Math, Text

Stages = Callable[[Prototype, int], tuple[str, ...]]
"""The formula and the substituted numbers for one class and the query at a position."""


def distance(letter: str, name: str, point: str, sheet: Sheet, squared: bool = True) -> str:
    power = "^{2}" if squared else ""
    return f"d_{{{letter}}}{power}({point}, {sheet.of('C', name)})"


def show_queries(result: Classification, letter: str, stages: Stages, sheet: Sheet) -> None:
    for position, found in sheet.worked(result.queries):
        q = sheet.query_symbol(position)
        sheet.subheading("prototypes.classifying", query=sheet.query(position))
        sheet.say(f"prototypes.squares-{letter}")
        for prototype, square in zip(result.prototypes, found.squares, strict=True):
            left = distance(letter, prototype.name, q, sheet)
            sheet.chain(left, *stages(prototype, position), result=square)
        roots = [
            _root(distance(letter, prototype.name, q, sheet, squared=False), square, sheet)
            for prototype, square in zip(result.prototypes, found.squares, strict=True)
        ]
        sheet.say("prototypes.roots", roots=sheet.words.listing(roots))
        decision = sheet.decision(position, found.winners)
        sheet.say("prototypes.ranking", ranking=_ranking(found, sheet), decision=decision)


def _root(symbol: str, square: Number, sheet: Sheet) -> Math:
    tex, length = sheet.tex, root(square)
    written = rf"\sqrt{{{tex(square)}}}"
    # A rationalised denominator helps no one if it makes the root much longer.
    if len(tex(length)) > len(written) + 3 or (tex.measured and not length.is_Rational):
        return sheet.stated(symbol, written, tex.decimal(length))
    return sheet.stated(symbol, written, result=length)


def _ranking(found: Classified, sheet: Sheet) -> Math:
    squares = sorted(found.squares, key=by_size)
    signs = ["<" if compare(a, b) else "=" for a, b in pairwise(squares)]
    # Decimals are easier to compare than fractions, unless rounding hides a difference.
    texts = [sheet.tex.decimal(square) for square in squares]
    if len({unmarked(text).rstrip("0.") for text in texts}) <= signs.count("<"):
        texts = [sheet.given(square) for square in squares]
    links = (f" {sign} {text}" for sign, text in zip(signs, texts[1:], strict=True))
    return sheet.math(texts[0] + "".join(links))


def show_boundaries(result: Classification, letter: str, sheet: Sheet) -> None:
    keys = f"prototypes.expand-{letter}", "prototypes.subtract"
    boundaries.show(result.boundaries, lambda name: distance(letter, name, X, sheet), keys, sheet)


def conclude(result: Classification, method: Text, sheet: Sheet) -> None:
    clauses = [sheet.decision(i, found.winners) for i, found in enumerate(result.queries)]
    if not clauses or len(result.boundaries) == 1:
        clauses += [boundaries.summary(boundary, sheet) for boundary in result.boundaries]
    sheet.conclude(sheet.words("common.under", method=method, clause=clauses[0]), *clauses[1:])
