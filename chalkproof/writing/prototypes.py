"""The working that MED and MICD share: the decision, the boundaries and the conclusion."""

from collections.abc import Callable
from itertools import pairwise

from chalkproof.writing.sheet import Sheet, X, unmarked
from derive.algebra.exact import Number, by_size, compare, reciprocal, root, tidy
from derive.algebra.quadric import Quadric
from derive.solvers.prototypes import Boundary, Classification, Classified, Prototype
from reports.document import Math, Text

LONGEST_READABLE = 1000

Stages = Callable[[Prototype, int], tuple[str, ...]]
"""The formula and the substituted numbers for one class and the query at a position."""


def distance(letter: str, name: str, point: str, sheet: Sheet, squared: bool = True) -> str:
    power = "^{2}" if squared else ""
    return f"d_{{{letter}}}{power}({point}, {sheet.of('C', name)})"


def show_queries(result: Classification, letter: str, stages: Stages, sheet: Sheet) -> None:
    for position, found in enumerate(result.queries):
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
    if len(tex(length)) > len(written) + 3:
        return sheet.stated(symbol, written, tex.decimal(length))
    return sheet.stated(symbol, written, result=length)


def _ranking(found: Classified, sheet: Sheet) -> Math:
    squares = sorted(found.squares, key=by_size)
    signs = ["<" if compare(a, b) else "=" for a, b in pairwise(squares)]
    # Decimals are easier to compare than fractions, unless rounding hides a difference.
    texts = [sheet.tex.decimal(square) for square in squares]
    if len({unmarked(text).rstrip("0.") for text in texts}) <= signs.count("<"):
        texts = [sheet.tex(square) for square in squares]
    links = (f" {sign} {text}" for sign, text in zip(signs, texts[1:], strict=True))
    return sheet.math(texts[0] + "".join(links))


def show_boundaries(result: Classification, letter: str, sheet: Sheet) -> None:
    sheet.subheading("prototypes.boundary")
    sheet.say(f"prototypes.expand-{letter}")
    expanded = {n: q for b in result.boundaries for n, q in zip(b.names, b.expanded, strict=True)}
    for name, polynomial in expanded.items():
        sheet.chain(distance(letter, name, X, sheet), sheet.tex.quadric(polynomial))
    for boundary in result.boundaries:
        first, second = boundary.names
        sheet.say("prototypes.subtract", first=first, second=second)
        left = f"{distance(letter, second, X, sheet)} - {distance(letter, first, X, sheet)}"
        sheet.chain(left, sheet.tex.quadric(boundary.difference))
        show_equation(boundary, sheet)
    if result.boundaries[1:]:
        sheet.say("prototypes.pairwise")


def upright(equation: Quadric) -> Quadric:
    return equation.times(equation.leading_sign or 1)


def show_equation(boundary: Boundary, sheet: Sheet) -> None:
    words, equation = sheet.words, boundary.equation
    first, second = boundary.names
    if equation.shape == "everywhere":
        sheet.say("prototypes.everywhere", first=first, second=second)
        return
    left, right = sheet.tex.sides(upright(equation))
    factor = tidy(equation.leading_sign * boundary.difference.content)
    if factor == 1:
        sheet.say("prototypes.as-it-is")
    elif factor.is_Rational and abs(factor.p) == 1:
        sheet.say("prototypes.multiplied", factor=sheet.math(sheet.tex(1 / factor)))
    else:
        sheet.say("prototypes.divided", factor=sheet.math(sheet.tex(factor)))
    sheet.chain(left, right)
    _show_in_decimals(upright(equation), sheet)
    sentences = [words("prototypes.shape", shape=words(f"shapes.{equation.shape}"))]
    if len(equation.b) == 1 and equation.shape != "empty":
        roots = (sheet.stated("x", result=x) for x in equation.roots())
        sentences.append(words("prototypes.solved", roots=words.listing(roots, "common.or")))
    # Beating one rival is not being chosen when there is a third class.
    wins = "prototypes.beats" if sheet.data.classes[2:] else "prototypes.side"
    for side, name, rival in ((1, first, second), (-1, second, first)):
        relation = "greater" if side == equation.leading_sign else "less"
        if not equation.takes(side):
            sentences.append(words("prototypes.never", name=name, rival=rival))
        elif len(equation.terms) <= 4:
            where = sheet.math(f"{left} {'>' if relation == 'greater' else '<'} {right}")
            sentences.append(words(wins, name=name, rival=rival, where=where))
        else:
            sentences.append(words(f"{wins}-{relation}", name=name, rival=rival))
    sheet.paragraph(*sentences)


def _show_in_decimals(equation: Quadric, sheet: Sheet) -> None:
    first = next(iter(equation.terms.values()))
    if len(equation.b) > 1 and first >= LONGEST_READABLE:
        sheet.say("prototypes.in-decimals")
        decimals = sheet.tex._replace(decimals_only=True)
        sheet.chain(*decimals.sides(equation.times(reciprocal(first))))


def conclude(result: Classification, method: Text, sheet: Sheet) -> None:
    clauses = [sheet.decision(i, found.winners) for i, found in enumerate(result.queries)]
    for boundary in result.boundaries if not clauses or not result.boundaries[1:] else ():
        first, second = boundary.names
        equation = boundary.equation
        if equation.shape == "everywhere":
            clauses.append(sheet.words("prototypes.always-tie", first=first, second=second))
            continue
        is_short = len(equation.terms) <= 6 and equation.shape != "empty"
        clauses.append(
            sheet.words(
                "prototypes.boundary-at" if is_short else "prototypes.boundary-is",
                first=first,
                second=second,
                shape=sheet.words(f"shapes.{equation.shape}"),
                equation=sheet.stated(*sheet.tex.sides(upright(equation))),
            )
        )
    sheet.conclude(sheet.words("common.under", method=method, clause=clauses[0]), *clauses[1:])
