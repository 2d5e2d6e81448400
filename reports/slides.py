"""A document cut into slides, a step at a time."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from reports import document as model
from reports.document import Block, Document, Text
from reports.heads import unfolded
from reports.slide_layout import ROOM, height

_UNSHOWN = (model.Comment, model.Blanks, model.Space, model.AnswerBoxes)
_PROSE = (model.Paragraph, model.Scored)
_INTRODUCED = (model.Formula, model.Chain, model.Table, model.Items, model.Options)
_PICTURES = (model.Figure, model.Picture)
_SENTENCE_END = re.compile(r"(?<=[.;?!] )|(?<=[。；？！])")
_WORD_END = re.compile(r"(?<= )|(?<=[\u2e80-\u9fff])(?=[\u2e80-\u9fff])")


def as_slides(document: Document) -> Document:
    """What opens the document or follows a page break is a problem, and shares its slides."""
    if document.is_slides:
        return document
    document = unfolded(document)
    blocks: list[Block] = []
    for heading, section, is_problem in _sections(document):
        for slide in _slides(section, is_problem):
            blocks += [model.Heading(heading), *slide, model.PageBreak()]
    return replace(document, blocks=tuple(blocks), is_slides=True)


def _sections(document: Document) -> Iterator[tuple[Text, list[Block], bool]]:
    chapter: Text = ()
    heading: Text = (document.title,)
    section: list[Block] = []
    is_problem, level = True, 0  # The level of a heading that no slide has shown yet.
    for block in (*document.blocks, model.PageBreak()):
        if isinstance(block, model.Heading | model.PageBreak):
            is_over_next = isinstance(block, model.Heading) and block.level > level
            if section or (level and not is_over_next):
                yield heading, section, is_problem
                # What opens a document without a heading may be only its preamble.
                is_problem &= not section or not chapter
            section, level = [], 0
        if isinstance(block, model.PageBreak):
            is_problem = True
        elif isinstance(block, model.Heading):
            level, is_under = block.level, block.level > 1 and chapter
            heading = (*chapter, " · ", *block.text) if is_under else block.text
            chapter = block.text if level == 1 else chapter
        elif not isinstance(block, _UNSHOWN):
            section.append(block)


def _slides(blocks: Sequence[Block], is_problem: bool) -> list[list[Block]]:
    slides: list[list[Block]] = [[]]
    for lead, block in _steps(blocks):
        is_worked = _is_worked(block)
        is_problem &= not is_worked
        parts = _parts(block, max(ROOM - height(lead), ROOM / 2))
        if lead and height([*lead, parts[0]]) > ROOM:
            slides += [[part] for part in _parts(lead.pop(), ROOM)]
            parts = _parts(block, ROOM)
        for part in parts:
            shown = slides[-1]
            if height([*shown, *lead, part]) > ROOM or _starts_slide(shown, lead, part, is_problem):
                slides.append([])
            elif is_worked and isinstance(part, model.Scored | model.Chain):
                slides.append(list(shown))
            before = slides.pop() + lead
            slides += [[*before, stage] for stage in _stages(part)]
            lead = []
    return [slide for slide in slides if slide] or [[]]


def _steps(blocks: Sequence[Block]) -> Iterator[tuple[list[Block], Block]]:
    """Each block, after the sentence that introduces it if there is one."""
    lead: list[Block] = []
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, _PROSE) and isinstance(following, _INTRODUCED):
            lead = [block]
        else:
            yield lead, block
            lead = []


def _is_worked(block: Block) -> bool:
    """Whether it calculates, and does not only state."""
    if isinstance(block, model.Scored) and not block.minor:
        latex = "".join(part.latex for part in block.text if isinstance(part, model.Math))
        return latex.count("=") + latex.count(r"\approx") > 1
    if isinstance(block, model.Formula):
        return len(block.links) > 1 or bool(block.tag)
    return isinstance(block, model.Chain)


def _starts_slide(shown: list[Block], lead: list[Block], block: Block, is_problem: bool) -> bool:
    if not shown or isinstance(block, _PICTURES) or isinstance(shown[-1], _PICTURES):
        return True
    if is_problem or isinstance(block, model.Note):
        return False
    if lead or isinstance(block, model.Table | model.Box):
        return True
    if isinstance(shown[-1], model.Table | model.Box):
        return True
    return isinstance(block, _PROSE) and isinstance(shown[-1], model.Formula | model.Chain)


def _stages(block: Block) -> list[Block]:
    if isinstance(block, model.Chain):
        ends = range(1, len(block.links) + 1)
        return [replace(block, links=block.links[:end], tags=block.tags[:end]) for end in ends]
    return [block]


def _parts(block: Block, room: float) -> list[Block]:
    """A block that is too tall, in parts that fit. One that cannot be cut is set smaller."""
    if height([block]) <= room:
        return [block]
    match block:
        case model.Paragraph(text) | model.Note(text) | model.Box(text) | model.Scored(text):
            atoms = _atoms(text)
            return _cut(len(atoms), room, lambda a, b: _passage(block, atoms, a, b))
        case model.Items(items, numbered):
            # A list cannot start at a later number.
            marks = (f"{number}. " if numbered else "• " for number in range(1, len(items) + 1))
            lines = (model.Paragraph((mark, *x)) for mark, x in zip(marks, items, strict=True))
            return [part for line in lines for part in _parts(line, room)]
        case model.Options(options):
            return _cut(len(options), room, lambda a, b: model.Options(options[a:b]))
        case model.Table(top, rows, foot) if rows:
            end = len(rows)
            return _cut(end, room, lambda a, b: model.Table(top, rows[a:b], foot * (b == end)))
        case model.Formula(_, links) | model.Chain(_, links) if links:
            return _cut(len(links), room, lambda a, b: _links(block, a, b))
    return [block]


def _cut(count: int, room: float, part: Callable[[int, int], Block]) -> list[Block]:
    parts: list[Block] = []
    start = 0
    for end in range(1, count + 1):
        if end == count or height([part(start, end + 1)]) > room:
            parts.append(part(start, end))
            start = end
    # Parts of one size, if they fit, leave no stray line for the last slide.
    edges = [-(-count * index // len(parts)) for index in range(len(parts) + 1)]
    even = [part(start, end) for start, end in pairwise(edges)]
    return even if all(height([each]) <= room for each in even) else parts


def _atoms(text: Text) -> list[Text]:
    """Its sentences, or its words where a sentence would fill half a slide."""

    def split(whole: Text, end: re.Pattern[str]) -> list[Text]:
        runs: list[Text] = [()]
        for part in whole:
            first, *others = end.split(part) if isinstance(part, str) else [part]
            runs[-1] += (first,)
            runs += [(other,) for other in others]
        return [run for run in runs if any(run)]

    return [
        atom
        for each in split(text, _SENTENCE_END)
        for atom in (
            split(each, _WORD_END) if height([model.Paragraph(each)]) > ROOM / 2 else [each]
        )
    ]


def _passage(
    block: model.Paragraph | model.Note | model.Box | model.Scored,
    atoms: list[Text],
    start: int,
    end: int,
) -> Block:
    text = tuple(part for atom in atoms[start:end] for part in atom)
    if isinstance(block, model.Scored) and end < len(atoms):
        return replace(block, text=text, marks="")
    return replace(block, text=text)


def _links(block: model.Formula | model.Chain, start: int, end: int) -> Block:
    # The left side stands for the last line shown only if it is equal to it.
    left = block.left * all(relation == "=" for relation, _ in block.links[:start])
    if isinstance(block, model.Chain):
        return model.Chain(left, block.links[start:end], block.tags[start:end])
    return model.Formula(left, block.links[start:end], block.tag * (end == len(block.links)))
