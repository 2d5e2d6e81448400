"""What must stay together on a page."""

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

# For a type of block, the types that it keeps on its page.
_INTRODUCES: dict[type[Block], tuple[type[Block], ...]] = {
    Paragraph: (Formula, Chain, Table, Items, Figure, Space, Box),
    **dict.fromkeys((Items, Figure, Formula, Chain), (Box,)),
    Box: (Note,),
}


def with_introduced(document: Document) -> list[tuple[Block, Block | None]]:
    """Each block, with the next one if the two must share a page.

    A paragraph stays with what it introduces, and neither a conclusion nor the small print under
    it starts a page. The paragraphs of a question stay together.
    """
    pairs = []
    following: Block | None = None
    is_in_question = False
    for block in reversed(document.blocks):
        kind = type(block)
        is_in_question = kind is Space or (is_in_question and kind is not Heading)
        leads = type(following) in _INTRODUCES.get(kind, ()) or (
            is_in_question and kind is Paragraph
        )
        pairs.append((block, following if leads else None))
        if kind is not Comment:
            following = block
    return pairs[::-1]
