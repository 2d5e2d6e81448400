"""Several PDF files as one, to print on both sides."""

import re
from collections.abc import Iterable
from io import BytesIO

from pypdfium2 import PdfDocument, raw

_RANDOM_ID = re.compile(rb"/ID\[<\w+><\w+>\]")


def booklet(files: Iterable[bytes]) -> bytes:
    """Each file starts a sheet. Typesetting them all as one would take 4 MB of memory for each."""
    # With no date and no id, the same papers give the same bytes.
    raw.FPDF_SetSandBoxPolicy(raw.FPDF_POLICY_MACHINETIME_ACCESS, False)
    saved = BytesIO()
    with PdfDocument.new() as joined:
        for file in files:
            if len(joined) % 2:
                joined.new_page(*joined.get_page_size(len(joined) - 1)).close()
            with PdfDocument(file) as paper:
                joined.import_pages(paper)
        joined.save(saved)
    body, keyword, trailer = saved.getvalue().rpartition(b"trailer")
    return b"".join((body, keyword, _RANDOM_ID.sub(b"", trailer)))
