"""What the paged formats share: templates, and rules for text and page breaks."""

import re
from collections.abc import Iterator, Sequence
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
    Heading,
    Items,
    Note,
    Paragraph,
    Space,
    Table,
    Text,
)
from reports.errors import RenderError
from reports.style import Style

if TYPE_CHECKING:
    import jinja2

_TEMPLATES = Path(__file__).parent.parent / "templates"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LINE_END = re.compile(r"[\t-\r\u2028\u2029]")
_LONG_WORD = re.compile(r"[!-\u2e7f]{24,}")

# A table with more rows may break across pages.
SHORT_TABLE = 12


def fill(name: str, style: Style, **fields: object) -> str:
    """A template filled in: the one in the style's folder if it is there, and otherwise ours."""
    folder = style.templates
    if folder is None:
        return _environment(None).get_template(name).render(fields)
    if not folder.is_dir():
        raise RenderError(f"There is no folder of templates at {folder}", "Check the path.")
    try:
        return _environment(folder.resolve()).get_template(name).render(fields)
    except Exception as error:  # An expression in a template can raise anything.
        line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
        where = getattr(error, "filename", None) or folder / name
        raise RenderError(
            f"The template {where}{line} cannot be used: {str(error).rstrip('.')}",
            "Correct it or a file that it includes, or remove it to use the standard one.",
        ) from None


@cache
def _environment(folder: Path | None) -> "jinja2.Environment":
    """Templates write <<value>> and <% statement %>, since braces abound in TeX, Typst and CSS."""
    import jinja2.sandbox

    return (jinja2.sandbox.SandboxedEnvironment if folder else jinja2.Environment)(
        loader=jinja2.FileSystemLoader([folder, _TEMPLATES] if folder else _TEMPLATES),
        auto_reload=folder is not None,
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


def is_blank(cells: tuple[Text, ...]) -> bool:
    """Whether a table's row is one to write in, which is so if its last cell is empty."""
    return bool(cells) and not any(cells[-1])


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
