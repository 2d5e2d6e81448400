"""One student's marks, answer by answer, as a page."""

from fractions import Fraction
from itertools import groupby
from string import ascii_uppercase

from chalkproof.engine import answer_text
from chalkproof.engine.sentences import constant
from chalkproof.exams.item import marks_text
from chalkproof.marking.answer_keys import Slot
from chalkproof.marking.scripts import Marked, Script
from chalkproof.writing.page import Page
from chalkproof.writing.sheet import Sheet
from derive.typeset import Typesetter
from reports.document import Code, Document, Text

LONGEST_QUOTE = 200


def feedback_page(script: Script, title: str, lang: str) -> Document:
    page = Page(lang)
    show_script(script, page)
    return page.document(title)


def show_script(script: Script, page: Page) -> None:
    page.heading((script.whose,))
    is_open = any(answer.needs_person for answer in script.answers)
    key = "marking.total-so-far" if is_open else "marking.total"
    total, worth = marks_text(script.total), marks_text(script.worth)
    page.conclude(page.words(key, student=script.whose, total=total, worth=worth))
    for question, group in groupby(script.answers, key=lambda answer: answer.slot.question):
        answers = list(group)
        if question:
            marks = marks_text(sum((answer.marks for answer in answers), Fraction(0)))
            marks = "?" if any(answer.needs_person for answer in answers) else marks
            worth = marks_text(sum((answer.slot.worth for answer in answers), Fraction(0)))
            page.subheading("marking.question-marks", number=question, marks=marks, worth=worth)
        page.items(_line(answer, page) for answer in answers)


def label(slot: Slot, lang: str) -> Text:
    """Within its question, with the letter or number that the paper gives to the part."""
    assert slot.asked and slot.solved
    part = slot.letter or f"({slot.asked.position + 1}) " * bool(slot.solved.parts[1:])
    return (*filter(None, [part]), *answer_text.label(slot.asked, _sheet(slot, lang)))


def quoted(text: str) -> Code:
    line = " ".join(text.replace("\n", "; ").split())
    return Code(line if len(line) <= LONGEST_QUOTE else line[:LONGEST_QUOTE] + "…")


def verdict_key(answer: Marked) -> str:
    if not answer.slot.asked:
        return "marking.by-hand"
    trouble = answer.judged.trouble
    return f"marking.unread-{trouble}" if trouble else f"marking.{answer.judged.verdict}"


def _sheet(slot: Slot, lang: str) -> Sheet:
    assert slot.solved
    problem = slot.solved.problem
    return Sheet(lang, Typesetter(problem.digits, problem.typed_decimals), problem.data)


def _line(answer: Marked, page: Page) -> Text:
    if not answer.slot.asked:
        return _remark(answer, page)
    return page.words(
        "marking.line",
        label=label(answer.slot, page.words.lang),
        marks="?" if answer.needs_person else marks_text(answer.marks),
        worth=marks_text(answer.slot.worth),
        remark=_remark(answer, page),
    )


def _remark(answer: Marked, page: Page) -> Text:
    """A person's reason takes the place of the verdict, which it may contradict."""
    words, slot = page.words, answer.slot
    sentences = [words("marking.wrote", text=quoted(answer.text))] if answer.text else []
    if not answer.override:
        sentences.append(words(verdict_key(answer)))
    if answer.slips and not answer.override:
        slips = words.joined((constant(x, words) for x in answer.slips.values()), "marking.or")
        sentences.append(words("marking.slip", slips=slips))
    if slot.choice and answer.judged.verdict != "right":
        sentences.append(words("marking.key", answer=ascii_uppercase[slot.choice["correct"]]))
    elif slot.asked and answer.judged.verdict != "right":
        key = answer_text.shown(slot.asked, slot.asked.step.answer.value, _sheet(slot, words.lang))
        sentences.append(words("marking.key", answer=key))
    if answer.override:
        sentences.append(words("marking.overridden", reason=answer.override.reason))
    return words.joined(sentences)
