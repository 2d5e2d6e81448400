"""The languages of pages."""

import re

from chalkproof.errors import InputError, shortened

LANGUAGES = ("en", "zh")


def read_language(text: str) -> str:
    lang = re.split("[-_]", text.strip().lower())[0]
    if lang not in LANGUAGES:
        raise InputError(f"the language {shortened(text)} is not known", "Use en or zh.")
    return lang
