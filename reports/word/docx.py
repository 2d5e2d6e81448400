"""A document as Word, with native equations. Pandoc gets a syntax tree, so text stays text."""

import json
import re
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from reports.archive import member
from reports.document import Document
from reports.errors import RenderError
from reports.heads import unfolded
from reports.page_setup import STANDARD, PageSetup
from reports.templating import fields_of
from reports.word.reference import reference
from reports.word.tree import tree

_RULED_TABLE = re.compile(rb'<w:tblStyle w:val="RuledTable" /><w:tblW [^>]*>')


def render(document: Document, setup: PageSetup = STANDARD) -> bytes:
    # The header and the margins of a reference document are its own.
    has_margin = not setup.reference and "margins" in fields_of("docx/section.xml", setup)
    document = unfolded(document, ("head", "seal") if has_margin else ("head",))
    styles = reference(_blank(), document, setup)
    return _aligned(_pandoc(tree(document, setup), styles))


@cache
def _blank() -> bytes:
    return _pandoc(tree(Document("", "en", ()), STANDARD), None)


def _pandoc(source: dict[str, object], styles: bytes | None) -> bytes:
    try:
        import pypandoc
    except ImportError:
        raise RenderError(
            "Word files need the docx extra",
            'Install it in chalkproof\'s folder: pip install ".[docx]".',
        ) from None
    with TemporaryDirectory() as folder:
        output, model = Path(folder, "output.docx"), Path(folder, "reference.docx")
        options = ["--sandbox", "--fail-if-warnings"]
        if styles is not None:
            model.write_bytes(styles)
            options.append(f"--reference-doc={model}")
        try:
            pypandoc.convert_text(
                json.dumps(source), "docx", "json", options, outputfile=output, verify_format=False
            )
        except RuntimeError as error:
            reason = " ".join(str(error).partition("conversion:")[2].split())[:300]
            raise RenderError(
                f"The Word file cannot be made: {reason}", "Simplify the maths, or write a PDF."
            ) from None
        return output.read_bytes()


def _aligned(package: bytes) -> bytes:
    """Pandoc centres every equation, but the lines of a calculation belong under one another.

    Tables are centred one by one, since LibreOffice does not take that from their style.
    """
    result = BytesIO()
    with ZipFile(BytesIO(package)) as source, ZipFile(result, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name == "word/document.xml":
                content = content.replace(b'<m:jc m:val="center" />', b'<m:jc m:val="left" />')
                content = _RULED_TABLE.sub(rb'\g<0><w:jc w:val="center" />', content)
            target.writestr(member(name), content)
    return result.getvalue()
