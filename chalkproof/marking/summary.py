"""The summary of a class: its totals, each step's success, its slips, and what is still open."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import count, groupby
from math import ceil, floor
from statistics import mean, median
from typing import get_args

from chalkproof.engine.sentences import constant
from chalkproof.exams.item import marks_text
from chalkproof.marking.feedback import label, quoted, show_script, verdict_key
from chalkproof.marking.following import Verdict
from chalkproof.marking.scripts import Marked, Script
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Filling
from reports.document import Code, Document, Text
from reports.figures.geometry import Bars, Label, Plot, Window

FEW_STUDENTS = 3
"""A summary of no more than this shows each one's feedback in place of statistics."""
MOST_BARS, MOST_SLIPS = 15, 10
LOWEST_HISTOGRAM = 6
"""A lower one would have ticks at half a student."""


def summary(scripts: Sequence[Script], absent: Sequence[str], title: str, lang: str) -> Document:
    page = Page(lang)
    # An exam's blank sheet has a row for everyone, so an empty one is no score of zero.
    sat = [script for script in scripts if not script.is_empty]
    if len(sat) > FEW_STUDENTS:
        _overview(sat, page)
        _gaps(scripts, absent, page)
        _steps(sat, page)
        _slips(sat, page)
        page.heading(page.words("marking.totals"))
        header = map(page.words, ("marking.student", "marking.sum"))
        page.table(header, ((script.whose, marks_text(script.total)) for script in sat))
    else:
        _gaps(scripts, absent, page)
        for script in sat:
            show_script(script, page)
    _waiting(sat, page)
    return page.document(title)


def _overview(scripts: Sequence[Script], page: Page) -> None:
    words, totals, worth = page.words, [script.total for script in scripts], scripts[0].worth
    middle = {"mean": _rounded(mean(totals), 2), "median": _rounded(median(totals), 2)}
    page.conclude(words("marking.class", count=len(scripts), worth=marks_text(worth), **middle))
    page.figure(words("marking.histogram"), _histogram(totals, worth, page))


def _rounded(number: Fraction, places: int) -> str:
    """Half up, as the pages round everything else."""
    return f"{floor(number * 10**places + Fraction(1, 2)) / 10**places:.{places}f}"


def _histogram(totals: Sequence[Fraction], worth: Fraction, page: Page) -> Plot:
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * MOST_BARS >= worth)
    bins = max(ceil(worth / width), 1)
    counts = Counter(min(int(total // width), bins - 1) for total in totals)
    tops = tuple(((i + 0.5) * width, float(n)) for i, n in sorted(counts.items()))
    window = Window(0, bins * width, 0, max(max(counts.values()) + 1, LOWEST_HISTOGRAM))
    across, up = (Label(page.words.plain(key)) for key in ("marking.sum", "marking.students"))
    return Plot(window, (Bars(tops, 0.9 * width, 0),), "graph", across, up)


def _gaps(scripts: Sequence[Script], absent: Sequence[str], page: Page) -> None:
    """The rows and columns that the sheet lacks, or has left empty."""
    answers = (a for script in scripts for a in script.answers if not a.is_overruled)
    lacking = {a.slot.column: None for a in answers if a.slot.asked and a.text is None}
    gaps: dict[str, Sequence[Filling]] = {
        "absent": absent,
        "excused": [
            page.words("marking.with-reason", student=script.whose, reason=script.absence)
            for script in scripts
            if script.absence
        ],
        "empty": [script.student for script in scripts if script.is_empty and not script.absence],
        "no-column": list(map(Code, lacking)),
    }
    for key, names in gaps.items():
        if names:
            page.conclude(page.words(f"marking.{key}", names=page.words.listing(names)))


def _steps(scripts: Sequence[Script], page: Page) -> None:
    words, verdicts = page.words, get_args(Verdict)
    by_column: dict[tuple[int, int, str], list[Marked]] = {}
    for answer in (answer for script in scripts for answer in script.answers):
        if not (slot := answer.slot).is_whole and (answer.text or not answer.is_overruled):
            by_column.setdefault((slot.question, slot.pooled, slot.column), []).append(answer)
    if by_column:
        page.heading(words("marking.steps"))
    header = [words("marking.asked"), *(words(f"marking.share-{verdict}") for verdict in verdicts)]
    for (question, pooled), keys in groupby(sorted(by_column, key=_place), _place):
        if question:
            title = "marking.pooled" if pooled else "marking.question"
            page.subheading(title, number=question, pooled=pooled)
        rows: list[list[Filling]] = []
        for answers in map(by_column.__getitem__, keys):
            counts = Counter(answer.judged.verdict for answer in answers)
            shares = (_rounded(Fraction(100 * counts[v], len(answers)), 0) + "%" for v in verdicts)
            rows.append([label(answers[0].slot, words.lang), *shares])
        page.table(header, rows)


def _place(key: tuple[int, int, str]) -> tuple[int, int]:
    return key[:2]


def _slips(scripts: Sequence[Script], page: Page) -> None:
    """A student counts once for each slip in a question."""
    words, slips = page.words, Counter[tuple[int, Text]]()
    for script in scripts:
        made = (
            (a.slot.question, constant(x, words)) for a in script.answers for x in a.slips.values()
        )
        slips.update(dict.fromkeys(made, 1))
    rows: list[list[Filling]] = [
        [words("marking.slip-in", number=question, slip=slip) if question else slip, n]
        for (question, slip), n in slips.most_common(MOST_SLIPS)
    ]
    if rows:
        page.heading(words("marking.slips"))
        page.table([words("marking.mistake"), words("marking.students")], rows)


def _waiting(scripts: Sequence[Script], page: Page) -> None:
    words = page.words
    rows: list[list[Filling]] = [
        [s.student, Code(a.slot.column), quoted(a.text) if a.text else "", words(verdict_key(a))]
        for s in scripts
        for a in s.answers
        if a.needs_person
    ]
    if rows:
        page.heading(words("marking.to-review"))
        page.conclude(words("marking.waiting", count=len(rows)))
        page.say("marking.remedy")
        page.table([words(f"marking.{key}") for key in ("student", "column", "typed", "why")], rows)
