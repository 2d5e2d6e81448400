"""The analysis of an exam as a page: within the summary, or alone to be filed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from chalkproof.exams.item import marks_text
from chalkproof.marking.analysis import Analysis, band_names, percent
from chalkproof.marking.statistics import BANDS, Group
from chalkproof.writing.page import Page
from chalkproof.writing.workbooks import Cell
from reports.document import Blanks, Document, Head, Space
from reports.figures.geometry import Bars, Label, Plot, Window

LOWEST_HISTOGRAM = 6
"""A lower one would have ticks at half a student."""
GROUPS_ACROSS, COMMENT_LINES = 4, 7


def analysis_page(analysis: Analysis, title: str, head: Mapping[str, str]) -> Document:
    """It names no student."""
    page = Page(analysis.words.lang)
    show_analysis(analysis, page)
    page.heading(page.words("analysis.comments"))
    page.blocks += [Space(COMMENT_LINES), Blanks(tuple(map(analysis.word, ("signed", "date"))))]
    return replace(
        page.document(filed_title(analysis, title)),
        head=filed_head(analysis, head),
        page_numbers=tuple(page.words.plain("exam.page-numbers").split("#")),
    )


def filed_title(analysis: Analysis, title: str) -> str:
    return title + analysis.word("suffix") if title else analysis.word("title")


def filed_head(analysis: Analysis, head: Mapping[str, str]) -> Head:
    words = analysis.words
    facts = [words("exam.course", text=head["course"])] if "course" in head else []
    facts += [words("analysis.of-class", text=analysis.only_class)] * bool(analysis.only_class)
    facts += [words("analysis.out-of", text=marks_text(analysis.worth))] * bool(analysis.worth)
    above = tuple(head[key] for key in ("school", "term") if key in head)
    return Head(above, tuple("".join(map(str, fact)) for fact in facts))


def show_analysis(analysis: Analysis, page: Page) -> None:
    words, everyone = page.words, analysis.everyone
    about_results, about_questions = analysis.definitions()
    page.conclude(analysis.overview())
    if caveat := analysis.caveat():
        page.conclude(caveat)
    page.heading(words("analysis.results"))
    _table([analysis.attendance()], page)
    if unexplained := analysis.unexplained():
        page.note(unexplained)
    if everyone.totals:
        _table([analysis.results(everyone)], page)
        page.note(about_results)
        _distribution(everyone, page)
    if analysis.worths:
        page.heading(words("analysis.questions"))
        _table([analysis.question(everyone, question) for question in analysis.worths], page)
        page.note(about_questions)
    _groups(analysis, "class", analysis.classes, page)
    _groups(analysis, "paper", analysis.papers, page)
    if comparison := analysis.comparison():
        page.conclude(comparison)
    if slips := analysis.slips():
        page.heading(words("marking.slips"))
        page.table([words("marking.mistake"), words("marking.students")], slips)


def _text(cell: Cell) -> str:
    return "–" if cell is None else marks_text(cell) if isinstance(cell, Fraction) else str(cell)


def _table(rows: Sequence[Mapping[str, Cell]], page: Page) -> None:
    page.table(rows[0], (map(_text, row.values()) for row in rows))


def _distribution(group: Group, page: Page) -> None:
    words, counts, width = page.words, group.bands, 100 / BANDS
    page.heading(words("analysis.distribution"))
    shares = [_text(percent(Fraction(count, len(group.totals)))) for count in counts]
    page.table(
        ["%", *band_names()],
        [[words("marking.students"), *counts], [words("analysis.share"), *shares]],
    )
    tops = tuple(((i + 0.5) * width, float(count)) for i, count in enumerate(counts) if count)
    window = Window(0, 100, 0, max(max(counts) + 1, LOWEST_HISTOGRAM))
    across, up = (Label(words.plain(key)) for key in ("analysis.band", "marking.students"))
    plot = Plot(window, (Bars(tops, 0.9 * width, 0),), "graph", across, up)
    page.figure(words("analysis.histogram"), plot)


def _groups(analysis: Analysis, kind: str, groups: Sequence[Group], page: Page) -> None:
    if not groups:
        return
    label = analysis.word(kind)
    page.heading(page.words(f"analysis.by-{kind}"))
    _table([{label: group.name, **analysis.profile(group)} for group in groups], page)
    if analysis.everyone.totals:
        page.say("analysis.group-bands")
        page.table([label, *band_names()], ([group.name, *group.bands] for group in groups))
    if analysis.worths:
        page.say("analysis.group-questions")
    keys = list(map(analysis.word, ("mean", "difficulty", "discrimination")))
    for start in range(0, len(groups) * bool(analysis.worths), GROUPS_ACROSS):
        shown, rows = groups[start : start + GROUPS_ACROSS], []
        for question in analysis.worths:
            cells = (analysis.question(group, question) for group in shown)
            rows.append([str(question), *(" / ".join(_text(x[k]) for k in keys) for x in cells)])
        page.table([analysis.word("question"), *(group.name for group in shown)], rows)
