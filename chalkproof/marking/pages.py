"""A student's feedback, the summary of a class, and the gradebook."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from statistics import mean, median
from string import ascii_uppercase

from chalkproof.exams import showing
from chalkproof.exams.items import marks_text
from chalkproof.marking.scripts import Marked, Script
from chalkproof.marking.sittings import Slot
from chalkproof.writing.files import spreadsheet
from chalkproof.writing.page import Page
from chalkproof.writing.sheet import Sheet
from chalkproof.writing.wording import Filling
from derive.typeset import Typesetter
from reports.document import Code, Document, Text
from reports.figures.geometry import Bars, Label, Plot, Window

FEW_STUDENTS = 3
"""A summary of no more than this shows each one's feedback in place of statistics."""
MOST_BARS, MOST_SLIPS, LONGEST_QUOTE = 12, 10, 200


def _sheet(slot: Slot, lang: str) -> Sheet:
    assert slot.solved
    problem = slot.solved.problem
    return Sheet(lang, Typesetter(problem.digits, problem.typed_decimals), problem.data)


def _label(slot: Slot, page: Page) -> Text:
    if not slot.asked:
        return page.words("marking.question", number=slot.column[1:])
    part = slot.column.partition(".")[0]
    return (f"({part}) ", *showing.label(slot.asked, _sheet(slot, page.words.lang)))


def _quoted(text: str) -> Code:
    return Code(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")


def _verdict_key(answer: Marked) -> str:
    if not answer.slot.asked:
        return "marking.by-hand"
    trouble = answer.judged.trouble
    return f"marking.unread-{trouble}" if trouble else f"marking.{answer.judged.verdict}"


def _remark(answer: Marked, page: Page) -> Text:
    words, slot, judged = page.words, answer.slot, answer.judged
    sentences = [words("marking.wrote", text=_quoted(answer.text))] if answer.text else []
    if slot.asked:
        sentences.append(words(_verdict_key(answer)))
    elif not answer.override:
        sentences.append(words("marking.by-hand"))
    if judged.slips:
        slips = words.joined(map(words, answer.slips.values()), "marking.or")
        sentences.append(words("marking.slip", slips=slips))
    if slot.choice and judged.verdict != "right":
        sentences.append(words("marking.key", answer=ascii_uppercase[slot.choice["correct"]]))
    elif slot.asked and judged.verdict != "right":
        key = showing.shown(slot.asked, slot.asked.step.answer.value, _sheet(slot, words.lang))
        sentences.append(words("marking.key", answer=key))
    if answer.override:
        sentences.append(words("marking.overridden", reason=answer.override.reason))
    return words.joined(sentences)


def _whose(script: Script) -> str:
    return f"{script.name} {script.student}".strip()


def _show_script(script: Script, page: Page) -> None:
    page.items(
        page.words(
            "marking.line",
            label=_label(answer.slot, page),
            marks=marks_text(answer.marks),
            worth=marks_text(answer.slot.worth),
            remark=_remark(answer, page),
        )
        for answer in script.answers
    )
    is_open = any(answer.needs_person for answer in script.answers)
    key = "marking.total-so-far" if is_open else "marking.total"
    total, worth = marks_text(script.total), marks_text(script.worth)
    page.conclude(page.words(key, student=_whose(script), total=total, worth=worth))


def feedback(script: Script, title: str, lang: str) -> Document:
    page = Page(lang)
    page.heading((_whose(script),))
    _show_script(script, page)
    return page.document(title)


def summary(scripts: Sequence[Script], absent: Sequence[str], title: str, lang: str) -> Document:
    page = Page(lang)
    words = page.words
    for script in scripts if len(scripts) <= FEW_STUDENTS else ():
        page.heading((_whose(script),))
        _show_script(script, page)
    if len(scripts) > FEW_STUDENTS:
        _statistics(scripts, page)
    if absent:
        page.conclude(words("marking.absent", students=words.listing(absent)))
    waiting = [(s, a) for s in scripts for a in s.answers if a.needs_person]
    if waiting:
        page.heading(words("marking.to-review"))
        header = [words(f"marking.{key}") for key in ("student", "column", "typed", "why")]
        rows: list[list[Filling]] = [
            [
                s.student,
                Code(a.slot.column),
                _quoted(a.text) if a.text else "",
                words(_verdict_key(a)),
            ]
            for s, a in waiting
        ]
        page.table(header, rows)
        page.conclude(words("marking.waiting", count=len(waiting)))
    return page.document(title)


def _statistics(scripts: Sequence[Script], page: Page) -> None:
    words, totals, worth = page.words, [script.total for script in scripts], scripts[0].worth
    middle = {"mean": f"{float(mean(totals)):.2f}", "median": f"{float(median(totals)):.2f}"}
    page.conclude(words("marking.class", count=len(scripts), worth=marks_text(worth), **middle))
    page.figure(words("marking.histogram"), _histogram(totals, worth, page))
    page.heading(words("marking.steps"))
    by_column: dict[str, list[Marked]] = {}
    for answer in (a for script in scripts for a in script.answers if a.slot.asked):
        by_column.setdefault(answer.slot.column, []).append(answer)
    verdicts = ("right", "follows", "wrong", "blank")
    page.table(
        [words("exam.asked"), *(words(f"marking.share-{verdict}") for verdict in verdicts)],
        (
            (
                _label(answers[0].slot, page),
                *(f"{mean(a.judged.verdict == v for a in answers):.0%}" for v in verdicts),
            )
            for answers in by_column.values()
        ),
    )
    slips = Counter(
        slip
        for s in scripts
        for slip in dict.fromkeys(words(x) for a in s.answers for x in a.slips.values())
    )
    if slips:
        page.heading(words("marking.slips"))
        page.table(
            [words("exam.mistake"), words("marking.students")], slips.most_common(MOST_SLIPS)
        )
    page.heading(words("marking.totals"))
    page.table(
        [words("marking.student"), words("exam.total")],
        ((_whose(s), marks_text(s.total)) for s in scripts),
    )


def _histogram(totals: Sequence[Fraction], worth: Fraction, page: Page) -> Plot:
    width = max(ceil(worth / MOST_BARS), 1)
    counts = Counter(int(total // width) for total in totals)
    bars = Bars(
        tuple(((i + 0.5) * width, float(n)) for i, n in sorted(counts.items())), 0.9 * width, 0
    )
    window = Window(0, float((worth // width + 1) * width), 0, max(counts.values()) + 1)
    across, up = (Label(page.words.plain(key)) for key in ("exam.total", "marking.students"))
    return Plot(window, (bars,), "graph", across, up)


def gradebook(scripts: Sequence[Script]) -> bytes:
    columns = list(dict.fromkeys(a.slot.column for script in scripts for a in script.answers))
    rows = [["student", "name", "total", *columns, "to review", "overrides"]]
    for script in scripts:
        marks = {
            a.slot.column: "" if a.needs_person else f"{float(a.marks):.10g}"
            for a in script.answers
        }
        waiting = " ".join(a.slot.column for a in script.answers if a.needs_person)
        reasons = "; ".join(
            f"{a.slot.column}: {a.override.reason}" for a in script.answers if a.override
        )
        total = f"{float(script.total):.10g}"
        rows.append(
            [
                script.student,
                script.name,
                total,
                *(marks.get(c, "") for c in columns),
                waiting,
                reasons,
            ]
        )
    return spreadsheet(rows)
