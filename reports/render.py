"""A document as the bytes of a file."""

from importlib import import_module

from reports.document import Document
from reports.errors import RenderError
from reports.page_setup import STANDARD, PageSetup

# A renderer is imported when it is first used, so no format pays for another's libraries.
_RENDERERS = {"html": "html", "pdf": "pdf", "tex": "latex", "md": "markdown", "docx": "word.docx"}
FORMATS = tuple(_RENDERERS)


def render(document: Document, format: str, setup: PageSetup = STANDARD) -> bytes:
    if format not in _RENDERERS:
        raise RenderError(f"There is no format {format!r}", f"Use one of {', '.join(FORMATS)}.")
    return import_module(f"reports.{_RENDERERS[format]}").render(document, setup)
