"""The working for the boundary between two classes whose costs are polynomials."""

from chalkproof.engine.explaining import stages
from chalkproof.engine.work import Scope, Step
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import Number, reciprocal, tidy
from derive.algebra.linear import scale
from derive.algebra.quadric import Quadric
from derive.formulas.calculus import quadric
from derive.typeset import ROUNDED
from reports.document import Text

LONGEST_READABLE = 1000
MOST_REPEATED_TERMS, MOST_BOXED_TERMS = 4, 6


def equations(run: Scope) -> list[Quadric]:
    """Each is positive on the side of the first of its two classes."""
    return [step.value for step in run.work.steps.values() if step.quantity == "boundary"]


def with_lower_terms_times(equation: Quadric, linear: Number, constant: Number) -> Quadric | None:
    """A slip in expanding the squares, which needs linear terms to be made in."""
    b, c = scale(linear, equation.b), tidy(constant * equation.c)
    return Quadric(equation.a, b, c).reduced() if any(b) else None


def show_polynomial(step: Step, sheet: Sheet) -> None:
    """Highest degree first, and all in decimals if any coefficient is long."""
    polynomial = sheet.tex.quadric(quadric(step.value, step.scope["x"]))
    sheet.chain(*filter(None, (step.symbol, *stages(step, sheet))), polynomial)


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


def show_equation(step: Step, sheet: Sheet) -> None:
    pair, equation = step.scope, step.value
    if equation.shape == "everywhere":
        sheet.say("prototypes.everywhere", first=pair["A"], second=pair["B"])
        return
    left, right = _sides(equation, sheet)
    if _needs_decimals(equation, sheet):
        sheet.say("prototypes.by-first")
        sheet.chain(left, right)
        return
    factor = tidy(equation.leading_sign * quadric(pair["difference"], pair["x"]).content)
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


def show_sides(step: Step, sheet: Sheet) -> None:
    words, (equation, first, second) = sheet.words, map(step.scope, ("boundary", "A", "B"))
    if equation.shape == "everywhere":
        return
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


def summary(pair: Scope, sheet: Sheet) -> Text:
    """A clause for the boxed conclusion."""
    words, (equation, first, second) = sheet.words, map(pair, ("boundary", "A", "B"))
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
