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
)

# A table with more rows may break across pages.
SHORT_TABLE = 12


def with_introduced(document: Document) -> Iterator[tuple[Block, Block | None]]:
    """Each block, with the next one if the two must share a page.

    A paragraph stays with what it introduces, and neither a conclusion nor the small print under
    it starts a page. The paragraphs of a question stay together.
    """
    blocks = document.blocks
    questions = _before_answer_space(blocks)
    for position, block in enumerate(blocks, 1):
        later = (blocks[at] for at in range(position, len(blocks)))
        following = next((other for other in later if not isinstance(other, Comment)), None)
        leads = (
            (
                isinstance(block, Paragraph)
                and isinstance(following, Formula | Chain | Table | Items | Figure | Space)
            )
            or (isinstance(block, Paragraph | Items | Figure) and isinstance(following, Box))
            or (isinstance(block, Box) and isinstance(following, Note))
            or (isinstance(block, Paragraph) and position - 1 in questions)
        )
        yield block, following if leads else None


def _before_answer_space(blocks: Sequence[Block]) -> set[int]:
    found: set[int] = set()
    start = 0
    for position, block in enumerate(blocks):
        if isinstance(block, Heading):
            start = position
        elif isinstance(block, Space):
            found.update(range(start, position))
    return found
