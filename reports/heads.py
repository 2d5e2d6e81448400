"""An exam's head and seal line as ordinary blocks, for a page that has no place for them."""

from collections.abc import Container
from dataclasses import replace

from reports.document import Blanks, Block, Document, Paragraph, Strong


def unfolded(document: Document, places: Container[str] = ()) -> Document:
    """The document with its `head` and `seal` moved under the title, unless they have `places`."""
    head, seal = document.head, document.seal
    opening: list[Block] = []
    if head and "head" not in places:
        opening += [Paragraph((Strong((line,)),)) for line in head.above]
        opening += [Paragraph((" · ".join(head.facts),))] if head.facts else []
        head = None
    if seal and "seal" not in places:
        opening += [Blanks(seal.labels)] if seal.labels else []
        seal = None
    return replace(document, blocks=(*opening, *document.blocks), head=head, seal=seal)
