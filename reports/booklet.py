"""Several PDF files as one, to print on both sides."""

from collections.abc import Iterable
from io import BytesIO

from pypdf import PdfWriter


def booklet(files: Iterable[bytes]) -> bytes:
    """Each file starts a sheet. Typesetting them all as one would take 4 MB of memory for each."""
    writer, joined = PdfWriter(), BytesIO()
    for file in files:
        if len(writer.pages) % 2:
            writer.add_blank_page()
        writer.append(BytesIO(file), import_outline=False)
    writer.write(joined)
    return joined.getvalue()
