"""The working that MED and MICD share: the decision, the boundaries and the conclusion."""

from collections.abc import Callable

from chalkproof.working.sheet import Sheet, X
from derive.exact import by_size, compare, root, tidy
from derive.quadric import Quadric
from derive.solvers.prototypes import Boundary, Classification, Classified, Prototype
from reports.document import Math, Text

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
            sheet.stated(
                distance(letter, prototype.name, q, sheet, squared=False),
                rf"\sqrt{{{sheet.tex(square)}}}",
                result=root(square),
            )
            for prototype, square in zip(result.prototypes, found.squares, strict=True)
        ]
        sheet.say("prototypes.roots", roots=sheet.words.listing(roots))
        decision = sheet.decision(position, found.winners)
        sheet.say("prototypes.ranking", ranking=_ranking(found, sheet), decision=decision)


def _ranking(found: Classified, sheet: Sheet) -> Math:
    previous, *others = sorted(found.squares, key=by_size)
    latex = sheet.tex(previous)
    for square in others:
        latex += f" {'<' if compare(previous, square) else '='} {sheet.tex(square)}"
        previous = square
    return sheet.math(latex)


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


def _upright(equation: Quadric) -> Quadric:
    return equation.times(equation.leading_sign or 1)


def show_equation(boundary: Boundary, sheet: Sheet) -> None:
    words, equation = sheet.words, boundary.equation
    first, second = boundary.names
    if equation.shape == "everywhere":
        sheet.say("prototypes.everywhere", first=first, second=second)
        return
    left, right = sheet.tex.sides(_upright(equation))
    factor = tidy(equation.leading_sign * boundary.difference.content)
    divided = "prototypes.as-it-is" if factor == 1 else "prototypes.divided"
    sheet.say(divided, factor=sheet.math(sheet.tex(factor)))
    sheet.chain(left, right)
    sentences = [words("prototypes.shape", shape=words(f"shapes.{equation.shape}"))]
    for side, name, rival in ((1, first, second), (-1, second, first)):
        relation = "greater" if side == equation.leading_sign else "less"
        if not equation.takes(side):
            sentences.append(words("prototypes.never", name=name, rival=rival))
        elif len(equation.terms) <= 4:
            where = sheet.math(f"{left} {'>' if relation == 'greater' else '<'} {right}")
            sentences.append(words("prototypes.side", name=name, where=where))
        else:
            sentences.append(words(f"prototypes.side-{relation}", name=name))
    sheet.paragraph(*sentences)


def conclude(result: Classification, method: Text, sheet: Sheet) -> None:
    clauses = [sheet.decision(i, found.winners) for i, found in enumerate(result.queries)]
    for boundary in result.boundaries if not clauses or not result.boundaries[1:] else ():
        first, second = boundary.names
        equation = boundary.equation
        is_short = 0 < len(equation.terms) <= 6 and equation.shape != "empty"
        clauses.append(
            sheet.words(
                "prototypes.boundary-at" if is_short else "prototypes.boundary-is",
                first=first,
                second=second,
                shape=sheet.words(f"shapes.{equation.shape}"),
                equation=sheet.stated(*sheet.tex.sides(_upright(equation))),
            )
        )
    sheet.conclude(sheet.words("common.under", method=method, clause=clauses[0]), *clauses[1:])
