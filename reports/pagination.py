"""What must stay together on a page."""

from collections.abc import Iterator, Sequence

from reports.document import (
    Block,
    Box,
    Chain,
    Comment,
    Document,
    Figure,
    Formula,
    Heading,
    Items,
    Note,
    Paragraph,
    Space,
    Table,
    Text,
)
from reports.maths.linebreak import lay_out
from reports.maths.measure import LINE, text_width

# A table with more rows may break across pages.
SHORT_TABLE = 12
# A question of more lines, not counting its figure, may break across pages.
_SHORT_QUESTION = 24

# For a type of block, the types that it keeps on its page.
_INTRODUCES: dict[type[Block], tuple[type[Block], ...]] = {
    Paragraph: (Formula, Chain, Table, Items, Figure, Space, Box),
    **dict.fromkeys((Items, Figure, Formula, Chain), (Box,)),
    Box: (Note,),
}


def with_introduced(document: Document) -> list[tuple[Block, Block | None]]:
    """Each block, with the next one if the two must share a page.

    A paragraph stays with what it introduces, and neither a conclusion nor the small print under
    it starts a page. A short question stays whole, and of a long one the paragraphs stay together.
    """
    blocks = document.blocks
    held = set(_held_in_questions(blocks))
    pairs = []
    following: Block | None = None
    for index, block in reversed(list(enumerate(blocks))):
        leads = index in held or type(following) in _INTRODUCES.get(type(block), ())
        pairs.append((block, following if leads else None))
        if not isinstance(block, Comment):
            following = block
    return pairs[::-1]


def is_short(block: Block) -> bool:
    """Whether a block is better moved to the next page than broken."""
    return isinstance(block, Paragraph | Formula | Items) and _lines(block) <= _SHORT_QUESTION / 2


def _held_in_questions(blocks: Sequence[Block]) -> Iterator[int]:
    """Where no page may end. A question runs from a heading to the space for its answer."""
    start = 0
    for end, block in enumerate(blocks):
        if isinstance(block, Space):
            is_whole = sum(map(_lines, blocks[start:end])) <= _SHORT_QUESTION
            kinds = (Paragraph, Formula, Items, Table) if is_whole else (Paragraph,)
            yield from (index for index in range(start, end) if isinstance(blocks[index], kinds))
        if isinstance(block, Heading | Space):
            start = end + 1


def _lines(block: Block) -> int:
    """About how many lines of text a block is high."""
    match block:
        case Paragraph(text):
            return _text_lines(text)
        case Items(items):
            return sum(map(_text_lines, items))
        case Formula():
            return 1 + sum(1 + "".join(row).count(r"\\") for row in lay_out(block).rows)
        case Table(_, rows):
            return 2 * (1 + len(rows))
    return 1


def _text_lines(text: Text) -> int:
    return 1 + int(text_width(text) / LINE)
