"""From the stored record of one question to its statement, answers and worked solution."""

from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase

from chalkproof.engine.own.statement import own_question
from chalkproof.engine.parts import Part
from chalkproof.engine.sentences import constant
from chalkproof.exams import answer_text
from chalkproof.exams.asked import Asked, asked_steps, wrong_values
from chalkproof.exams.gaps import step_gaps
from chalkproof.exams.item import Entry, Item, Style, marks_text
from chalkproof.exams.mark_scheme import scheme
from chalkproof.exams.records import Record, Solved
from chalkproof.solving.solution import compare, note_cross_check, state_data, state_questions
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from derive.typeset import Typesetter
from reports.document import Block, Heading, Math, Strong, Text
from reports.figures.geometry import Plot
from reports.quizzes.quiz import ChoiceGap, Gap


def problem_item(record: Record, solved: Solved, style: Style) -> Item:
    problem, marks = solved.problem, Fraction(str(record["marks"]))
    lang, digits, with_gaps = style.lang, style.digits, style.has_gaps

    def sheet() -> Sheet:
        return Sheet(lang, Typesetter(digits, problem.typed_decimals), problem.data)

    asked, page = asked_steps(solved.parts), sheet()
    if title := problem.titles[lang]:
        page.paragraph((Strong((title,)),))
    state_data(problem, solved.parts, page)
    entries: list[Entry] = []
    gaps: list[Gap] = []
    if choice := record.get("choice"):
        entries, gaps = _choice(choice, asked, marks, solved, page)
    else:
        state_questions(solved.parts, page)
        for each, share in scheme(record, solved.parts):
            slips = [(constant(m.say, page.words), value) for m, value in wrong_values(each)]
            answer = answer_text.shown(each, each.step.answer.value, page)
            entries.append(
                Entry(each.position, each.step.name, answer_text.label(each, page), answer, share)
            )
            gaps += step_gaps(each, share, slips, page) if with_gaps else ()
        _state_conventions(solved.parts, page)
    sketch = None if choice else _sketch(solved, page)
    solution = _solution(solved, () if choice else entries, sheet())
    return Item(
        marks, tuple(page.blocks), tuple(entries), solution, tuple(gaps), len(solved.parts), sketch
    )


def _state_conventions(parts: Sequence[Part], sheet: Sheet) -> None:
    if conventions := [text for part in parts for text in part.kind.conventions(part.run, sheet)]:
        sheet.paragraph(sheet.words("solution.conventions"), *dict.fromkeys(conventions))


def _mistake(asked: Asked, name: str, sheet: Sheet) -> Text:
    return constant(asked.part.kind.mistake(name, asked.step.quantity).say, sheet.words)


def _choice(
    choice: Record, asked: Sequence[Asked], marks: Fraction, solved: Solved, sheet: Sheet
) -> tuple[list[Entry], list[Gap]]:
    target = next(
        a for a in asked if (a.position + 1, a.step.name) == (choice["part"], choice["result"])
    )
    label, part = answer_text.label(target, sheet), target.part
    label = (Math(target.step.symbol),) if part.kind.is_own else label
    options = [
        (f"({letter}) ", Math(o["latex"]))
        for letter, o in zip(ascii_uppercase, choice["options"], strict=False)
    ]
    # Options such as k or the priors are stated only in the wording of the whole task.
    if part.kind.is_own:
        sheet.blocks += own_question(target.step, sheet, is_alone=True)
    elif solved.problem.asks[target.position].value:
        sheet.say("exam.choose-within", task=part.kind.question(part.run, sheet))
    else:
        sheet.say("exam.choose-for", method=sheet.words(part.wording("title")))
    _state_conventions([part], sheet)
    sheet.say("exam.choose", label=label)
    for option in options:
        sheet.paragraph(option)
    wrong = tuple(
        (_mistake(target, stored["mistake"], sheet), option)
        for stored, option in zip(choice["options"], options, strict=True)
        if stored["mistake"]
    )
    entry = Entry(target.position, "choice", label, options[choice["correct"]], marks)
    letters = tuple((letter,) for letter in ascii_uppercase[: len(options)])
    return [entry], [ChoiceGap(label, marks, letters, choice["correct"])]


def _sketch(solved: Solved, sheet: Sheet) -> Plot | None:
    """Blank axes that hold the data, and so give nothing away."""
    data = sheet.data
    if data.dimension != 2 or not any(part.kind.generator.sketch for part in solved.parts):
        return None
    means = tuple(group.mean for group in data.classes if group.mean)
    frame = plots.window(
        [*plots.samples(sheet), *plots.queries(sheet)],
        sheet,
        [(0.0, 0.0), *(plots.positions(means) if means else ())],
    )
    return plots.plot([], sheet, frame)


def _solution(solved: Solved, entries: Sequence[Entry], sheet: Sheet) -> tuple[Block, ...]:
    for position, part in enumerate(solved.parts):
        if solved.parts[1:]:
            sheet.heading((f"({position + 1}) ", *sheet.words(part.wording("title"))))
        part.kind.explain(part.run, sheet)
        earned = [
            sheet.words("exam.earns", label=entry.label, marks=marks_text(entry.marks))
            for entry in entries
            if entry.part == position
        ]
        if earned:
            sheet.note(
                sheet.words("exam.scheme", steps=sheet.words.joined(earned, "common.semicolon"))
            )
    compare(solved.parts, sheet)
    note_cross_check(solved.parts, sheet)
    return tuple(Heading(b.text, 2) if isinstance(b, Heading) else b for b in sheet.blocks)
