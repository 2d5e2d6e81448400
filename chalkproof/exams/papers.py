"""One student's paper, and its key."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, groupby

from chalkproof.exams.item import Item, marks_text
from chalkproof.exams.records import Record
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Filling
from reports.document import Blanks, Document, Heading, PageBreak, Space, Text

LINES_FOR_A_MARK, FEWEST_LINES, MOST_LINES = 2, 6, 30
MOST_LISTED = 20
"""More answers than this are run together, to keep them on one page."""


def paper(exam: Record, variant: Record, items: Sequence[Item]) -> Document:
    page = Page(exam["lang"])
    words = page.words
    page.blocks.append(
        Blanks(tuple(words.plain(f"exam.{key}") for key in ("name", "number", "class")))
    )
    page.paragraph(_whose(variant, page))
    total = sum((item.marks for item in items), Fraction())
    numbers: list[Filling] = [*range(1, len(items) + 1)]
    marks = [marks_text(item.marks) for item in items]
    page.table(
        [words("exam.question-header"), *numbers, words("exam.total")],
        [
            (words("exam.marks-header"), *marks, marks_text(total)),
            (words("exam.score"), *[""] * (len(items) + 1)),
        ],
    )
    if exam["instructions"]:
        from reports.from_markdown import read_markdown

        page.blocks += read_markdown(exam["instructions"])
    else:
        page.say("exam.instructions", digits=exam["digits"])
    for number, (item, record) in enumerate(zip(items, variant["questions"], strict=True), 1):
        page.heading(_question(number, item, page))
        page.blocks += item.statement
        if item.sketch:
            page.figure(words("exam.sketch"), item.sketch)
        usual = min(max(int(LINES_FOR_A_MARK * item.marks), FEWEST_LINES), MOST_LINES)
        page.blocks.append(Space(record.get("space", 2 if record.get("choice") else usual)))
    return _document(exam["title"] or words.plain("exam.title"), variant, page)


def key(exam: Record, variant: Record, items: Sequence[Item]) -> Document:
    page = Page(exam["lang"])
    words = page.words
    page.paragraph(_whose(variant, page))
    page.note(words("exam.about-key"), *_column_numbers(items, page))
    is_long = sum(len(item.entries) for item in items) > MOST_LISTED
    for number, item in enumerate(items, 1):
        page.blocks.append(Heading(_question(number, item, page), 2))
        _list_answers(item, is_long, page)
    page.blocks.append(PageBreak())
    for number, item in enumerate(items, 1):
        page.heading(_question(number, item, page))
        page.blocks += item.statement
        if not isinstance(item.solution[0], Heading):
            page.subheading("exam.solution")
        page.blocks += item.solution
    title = exam["title"] or words.plain("exam.title")
    return _document(title + words.plain("exam.key"), variant, page)


def _column_numbers(items: Sequence[Item], page: Page) -> list[Text]:
    """Said only where a question's number is not that of its columns."""
    ends = accumulate(item.parts for item in items)
    spans = [range(end - item.parts + 1, end + 1) for item, end in zip(items, ends, strict=True)]
    numbered = {number: list(span) for number, span in enumerate(spans, 1) if span}
    if all(parts == [number] for number, parts in numbered.items()):
        return []
    words = page.words
    each = (words("exam.columns-of", number=n, parts=words.listing(x)) for n, x in numbered.items())
    return [words("exam.columns", questions=words.joined(each, "common.semicolon"))]


def _part_number(part: int, item: Item) -> Text:
    return (f"({part + 1}) ",) if item.parts > 1 else ()


def _list_answers(item: Item, is_long: bool, page: Page) -> None:
    for part, entries in groupby(item.entries, key=lambda entry: entry.part):
        answers = [
            page.words("exam.answer", label=x.label, answer=x.answer, marks=marks_text(x.marks))
            for x in entries
        ]
        number = _part_number(part, item)
        if is_long:
            page.paragraph((*number, *page.words.joined(answers, "common.semicolon")))
        else:
            page.items((*number, *answer) for answer in answers)


def _question(number: int, item: Item, page: Page) -> Text:
    key = "exam.question-one-mark" if item.marks == 1 else "exam.question"
    return page.words(key, number=number, marks=marks_text(item.marks))


def _whose(variant: Record, page: Page) -> Text:
    if variant["id"] == str(variant["number"]) and not variant["name"]:
        return page.words("exam.variant", number=variant["number"])
    student = f"{variant['name']} ({variant['id']})" if variant["name"] else variant["id"]
    return page.words("exam.variant-for", number=variant["number"], student=student)


def _document(title: str, variant: Record, page: Page) -> Document:
    footer = "".join(map(str, page.words("exam.variant", number=variant["number"])))
    return Document(title, page.words.lang, tuple(page.blocks), footer)
