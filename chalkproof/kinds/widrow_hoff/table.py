"""The steps as a table."""

from chalkproof.engine.work import Step
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, T, W
from chalkproof.writing.wording import Filling
from derive.formulas.arrays import leaves
from derive.typeset import ROUNDED
from reports.document import Math

KEPT = LONGEST_TABLE // 2
LARGEST_DENOMINATOR = 256


def show_steps(step: Step, sheet: Sheet) -> None:
    """In fractions if they are short, unless the rate is a decimal."""
    run = step.scope
    visits = list(run.each("v in visits"))
    visits = visits if len(visits) <= LONGEST_TABLE else [*visits[:KEPT], *visits[-KEPT:]]
    is_short = all(
        x.is_Rational and x.q <= LARGEST_DENOMINATOR for x in leaves((run["rate"], step.value))
    )
    tex = sheet.tex._replace(decimals_only=not is_short or run["rate"].q % 5 == 0)
    cells = [
        (
            str(v["v"][0]),
            sheet.given.point(v["x_i"]),
            sheet.given(v["t_i"]),
            tex(v["output"]),
            tex(v["error"]),
            tex.point(v["after"]),
        )
        for v in visits
    ]
    x, t = (r"\mathbf{z}_{i}", "b_{i}") if run["has_classes"] else (r"\mathbf{x}_{i}", "t_{i}")
    header: list[Filling] = [sheet.words("widrow-hoff.step")]
    header += map(Math, (x, t, f"{W}{T}{x}", "e", f"{W}'"))
    rows = [[*map(sheet.math, row)] for row in cells]
    if run["steps"] > len(rows):
        rows.insert(KEPT, [Math(r"\vdots")] * len(header))
    sheet.table(header, rows)
    if any(ROUNDED in cell for row in cells for cell in row):
        sheet.say("widrow-hoff.rounded")
