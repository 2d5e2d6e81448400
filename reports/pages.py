"""What the paged formats share: templates, and rules for text and page breaks."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from reports.document import (
    Block,
    Box,
    Chain,
    Comment,
    Document,
    Figure,
    Formula,
    Items,
    Note,
    Paragraph,
    Table,
)

if TYPE_CHECKING:
    import jinja2

_TEMPLATES = Path(__file__).parent.parent / "templates"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LINE_END = re.compile(r"[\t-\r\u2028\u2029]")
_LONG_WORD = re.compile(r"[!-\u2e7f]{24,}")

# A table with more rows may break across pages.
SHORT_TABLE = 12


@cache
def template(name: str) -> "jinja2.Template":
    """Templates write <<value>> and <% statement %>, since braces abound in TeX, Typst and CSS."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
        autoescape=jinja2.select_autoescape(["html", "svg.j2"]),
    )
    return environment.get_template(name)


def printable(text: str) -> str:
    """Text on one line, with a question mark for each control character."""
    return text if text.isprintable() else _CONTROL.sub("?", _LINE_END.sub(" ", text))


def breakable_runs(text: str) -> list[str]:
    """Text cut inside very long words, such as addresses, so that a line may end there."""
    cuts = [
        cut for word in _LONG_WORD.finditer(text) for cut in range(word.start() + 6, word.end(), 6)
    ]
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]


def with_introduced(document: Document) -> Iterator[tuple[Block, Block | None]]:
    """Each block, with the next one if the two must share a page.

    A paragraph stays with what it introduces, and neither a conclusion nor the small print under
    it starts a page.
    """
    blocks = document.blocks
    for position, block in enumerate(blocks, 1):
        later = (blocks[at] for at in range(position, len(blocks)))
        following = next((other for other in later if not isinstance(other, Comment)), None)
        leads = (
            (
                isinstance(block, Paragraph)
                and isinstance(following, Formula | Chain | Table | Items | Figure)
            )
            or (isinstance(block, Paragraph | Items | Figure) and isinstance(following, Box))
            or (isinstance(block, Box) and isinstance(following, Note))
        )
        yield block, following if leads else None
