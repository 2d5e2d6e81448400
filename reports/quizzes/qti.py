"""A quiz as a QTI 1.2 package for Canvas.

Canvas takes one answer an item and draws from each group separately. So each gap of an exercise is
a group, and each item repeats the statement and the solution of its variant.
"""

from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from html import escape
from io import BytesIO
from itertools import accumulate, pairwise
from typing import NamedTuple
from zipfile import ZipFile

from reports.archive import member
from reports.errors import RenderError
from reports.page_setup import STANDARD
from reports.plain_text import xml_text
from reports.quizzes.markup import Passages, decimal, inline, require_gaps
from reports.quizzes.quiz import ChoiceGap, EssayGap, Exercise, Gap, Quiz
from reports.templating import fill

_SECTIONS = "<sections/>"


class _Item(NamedTuple):
    """All its text is escaped for XML. The items of a variant share its long strings."""

    title: str
    statement: str
    solution: str
    type: str
    label: str = ""
    options: tuple[str, ...] = ()
    correct: int = 0
    bounds: tuple[str, ...] = ()


class _Group(NamedTuple):
    title: str
    points: Decimal
    items: list[_Item]


def render(quiz: Quiz) -> bytes:
    passages = Passages("%24IMS-CC-FILEBASE%24/images")
    images: dict[str, bytes] = {}
    groups = [group for each in quiz.exercises for group in _groups(each, passages, images)]
    title = escape(xml_text(quiz.title))
    ident = _identifier(title, groups)
    manifest = fill("lms/manifest.xml", STANDARD, ident=ident, images=images)
    points = sum(group.points for group in groups)
    settings = fill("lms/meta.xml", STANDARD, ident=ident, title=title, points=points)
    frame = fill("lms/assessment.xml", STANDARD, ident=ident, title=title, sections=_SECTIONS)
    head, tail = frame.split(_SECTIONS)
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        archive.writestr(member("imsmanifest.xml"), manifest)
        archive.writestr(member(f"{ident}/assessment_meta.xml"), settings)
        # The repeated solutions make this file large, so it is compressed a group at a time.
        with archive.open(member(f"{ident}/{ident}.xml"), "w") as file:
            file.write(head.encode())
            for number, group in enumerate(groups, 1):
                section = fill("lms/group.xml", STANDARD, section=f"{ident}_{number}", group=group)
                file.write(section.encode())
            file.write(tail.encode())
        for name, image in images.items():
            archive.writestr(member(f"images/{name}"), image)
    return package.getvalue()


def _identifier(title: str, groups: list[_Group]) -> str:
    """Canvas may overwrite a quiz of the same identifier, so it follows from what is asked."""
    digest = sha256(title.encode())
    for group in groups:
        digest.update(f"{group.title}{group.points}".encode())
        for item in group.items:
            digest.update(repr(item._replace(solution="")).encode())
    return f"q{digest.hexdigest()[:24]}"


def _groups(exercise: Exercise, passages: Passages, images: dict[str, bytes]) -> list[_Group]:
    for variant in exercise.variants:
        require_gaps(variant)
    points = _points(exercise)
    groups = [
        _Group(escape(xml_text(f"{exercise.name} ({number}/{len(points)})")), share, [])
        for number, share in enumerate(points, 1)
    ]
    for variant in exercise.variants:
        statement, solution = passages.of(variant.statement), passages.of(variant.solution)
        images |= statement.files | solution.files
        shared = escape(statement.html, quote=False), escape(solution.html, quote=False)
        for index, gap in enumerate(variant.gaps):
            title = escape(xml_text(f"{variant.name} ({index + 1})"))
            groups[index * len(groups) // len(variant.gaps)].items.append(
                _item(gap, title, *shared)
            )
    return groups


def _points(exercise: Exercise) -> list[Decimal]:
    """The points of each group, in hundredths that add up to the exercise's marks."""
    schemes = {tuple(gap.marks for gap in variant.gaps) for variant in exercise.variants}
    if len(set(map(sum, schemes))) != 1:
        raise RenderError(
            f"The variants of {exercise.name!r} do not have one total of marks",
            "Give the question at least one variant, and every variant the same marks.",
        )
    marks = min(schemes, key=len)
    if len(schemes) > 1:  # All items of a group are worth the same.
        marks = (Fraction(sum(marks), len(marks)),) * len(marks)
    running = [round(100 * total) for total in accumulate(marks, initial=Fraction(0))]
    return [Decimal(after - before).scaleb(-2) for before, after in pairwise(running)]


def _item(gap: Gap, title: str, statement: str, solution: str) -> _Item:
    if isinstance(gap, EssayGap):
        return _Item(title, statement, solution, "essay")
    label = escape(f"<p><strong>{inline(gap.label)}</strong></p>")
    if isinstance(gap, ChoiceGap):
        options = tuple(escape(inline(option)) for option in gap.options)
        return _Item(title, statement, solution, "multiple_choice", label, options, gap.correct)
    # Slips are left out: Canvas gives full marks for every number that an item lists.
    value, margin = decimal(gap.value), decimal(gap.tolerance)
    bounds = tuple(f"{bound:f}" for bound in (value, value - margin, value + margin))
    return _Item(title, statement, solution, "numerical", label, bounds=bounds)
