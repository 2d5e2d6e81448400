import re
from pathlib import Path

import pytest

PAGES = Path(__file__).parent / "pages"


@pytest.fixture
def golden(request):
    """Compare Markdown with the stored page of that name, or store it under --rewrite."""

    def compare(name, text):
        path, text = PAGES / name, re.sub(r"\(data:image/[^)]*\)", "(figure)", text)
        if request.config.getoption("--rewrite"):
            path.write_text(text, encoding="utf-8", newline="\n")
        assert path.exists(), "a page is missing: see tests/golden/README.md"
        assert text == path.read_text(encoding="utf-8")

    return compare
