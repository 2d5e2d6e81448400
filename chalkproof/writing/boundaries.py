"""The working for the boundary between two classes whose costs are polynomials."""

from collections.abc import Callable, Sequence

from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import Number, reciprocal, tidy
from derive.algebra.quadric import Quadric
from derive.solvers.prototypes import Boundary
from derive.typeset import ROUNDED
from reports.document import Text

LONGEST_READABLE = 1000
MOST_REPEATED_TERMS, MOST_BOXED_TERMS = 4, 6


def show(
    boundaries: Sequence[Boundary], cost: Callable[[str], str], keys: tuple[str, str], sheet: Sheet
) -> None:
    """`cost` gives a class's symbol, and `keys` the wording for expanding and for subtracting."""
    sheet.subheading("prototypes.boundary")
    sheet.say(keys[0])
    expanded = {n: q for b in boundaries for n, q in zip(b.names, b.expanded, strict=True)}
    for name, polynomial in expanded.items():
        sheet.chain(cost(name), sheet.tex.quadric(polynomial))
    for boundary in boundaries:
        first, second = boundary.names
        sheet.say(keys[1], first=first, second=second)
        sheet.chain(f"{cost(second)} - {cost(first)}", sheet.tex.quadric(boundary.difference))
        if boundary.equation.shape == "everywhere":
            sheet.say("prototypes.everywhere", first=first, second=second)
        else:
            _show_equation(boundary, sheet)
            _show_sides(boundary, sheet)
    if boundaries[1:]:
        sheet.say("prototypes.pairwise")


def _is_long(equation: Quadric) -> bool:
    return bool(abs(_first(equation)) >= LONGEST_READABLE)


def _first(equation: Quadric) -> Number:
    return next(iter(equation.terms.values()))


def _needs_decimals(equation: Quadric, sheet: Sheet) -> bool:
    """Whole coefficients help no one who works from rounded numbers."""
    return _is_long(equation) and (sheet.tex.measured or ROUNDED in sheet.tex.quadric(equation))


def _in_decimals(equation: Quadric, sheet: Sheet) -> tuple[str, str]:
    decimals = sheet.tex._replace(decimals_only=True)
    return decimals.sides(equation.times(reciprocal(_first(equation))))


def _sides(equation: Quadric, sheet: Sheet) -> tuple[str, str]:
    if _needs_decimals(equation, sheet):
        return _in_decimals(equation, sheet)
    return sheet.tex.sides(equation.upright())


def _show_equation(boundary: Boundary, sheet: Sheet) -> None:
    equation = boundary.equation
    left, right = _sides(equation, sheet)
    if _needs_decimals(equation, sheet):
        sheet.say("prototypes.by-first")
        sheet.chain(left, right)
        return
    factor = tidy(equation.leading_sign * boundary.difference.content)
    if factor == 1:
        sheet.say("prototypes.as-it-is")
    elif factor.is_Rational and abs(factor.p) == 1:
        sheet.say("prototypes.multiplied", factor=sheet.math(sheet.tex(1 / factor)))
    else:
        sheet.say("prototypes.divided", factor=sheet.math(sheet.given(factor)))
    constant = -equation.upright().c
    sheet.chain(left, right, "" if constant.is_Rational else sheet.tex.decimal(constant))
    if len(equation.b) > 1 and _is_long(equation):
        sheet.say("prototypes.in-decimals")
        sheet.chain(*_in_decimals(equation, sheet))


def _solutions(equation: Quadric, sheet: Sheet, last: str) -> Text:
    return sheet.words.listing((sheet.stated("x", result=x) for x in equation.roots()), last)


def _show_sides(boundary: Boundary, sheet: Sheet) -> None:
    words, equation, (first, second) = sheet.words, boundary.equation, boundary.names
    sentences = [words("prototypes.shape", shape=words(f"shapes.{equation.shape}"))]
    if len(equation.b) == 1 and equation.shape != "empty":
        sentences.append(words("prototypes.solved", roots=_solutions(equation, sheet, "common.or")))
    # Beating one rival is not being chosen when there is a third class.
    wins = "prototypes.beats" if sheet.data.classes[2:] else "prototypes.side"
    for side, name, rival in ((1, first, second), (-1, second, first)):
        is_greater = side == equation.leading_sign
        if not equation.takes(side):
            sentences.append(words("prototypes.never", name=name, rival=rival))
        elif equation.shape == "empty":
            sentences.append(words("prototypes.always", name=name, rival=rival))
        elif len(equation.terms) <= MOST_REPEATED_TERMS:
            where = _inequality(equation, is_greater, sheet)
            sentences.append(words(wins, name=name, rival=rival, where=where))
        else:
            key = f"{wins}-greater" if is_greater else f"{wins}-less"
            sentences.append(words(key, name=name, rival=rival))
    sheet.paragraph(*sentences)


def _inequality(equation: Quadric, is_greater: bool, sheet: Sheet) -> Text:
    """Where the left side is the greater, or the less. On a line it is solved for x."""
    relation = " > " if is_greater else " < "
    if len(equation.b) > 1 or not (equation.takes(1) and equation.takes(-1)):
        return (sheet.math(relation.join(_sides(equation, sheet))),)
    low, *high = (sheet.tex(x) if x.is_Rational else sheet.tex.decimal(x) for x in equation.roots())
    if not high:
        return (sheet.math(f"x{relation}{low}"),)
    parts = [f"x < {low}", f"x > {high[0]}"] if is_greater else [f"{low} < x < {high[0]}"]
    return sheet.words.listing(map(sheet.math, parts), "common.or")


def summary(boundary: Boundary, sheet: Sheet) -> Text:
    """A clause for the boxed conclusion."""
    words, equation, (first, second) = sheet.words, boundary.equation, boundary.names
    if equation.shape == "everywhere":
        return words("prototypes.always-tie", first=first, second=second)
    shape = words(f"shapes.{equation.shape}")
    if len(equation.terms) > MOST_BOXED_TERMS or equation.shape == "empty":
        return words("prototypes.boundary-is", first=first, second=second, shape=shape)
    if len(equation.b) == 1:
        key, where = "prototypes.boundary-points", _solutions(equation, sheet, "common.and")
    else:
        key, where = "prototypes.boundary-at", (sheet.stated(*_sides(equation, sheet)),)
    return words(key, first=first, second=second, shape=shape, equation=where)
