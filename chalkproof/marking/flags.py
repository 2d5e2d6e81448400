"""What the teacher is told of answers that fit another paper. No student's page says it."""

from collections.abc import Sequence
from typing import Any

from chalkproof.exams.blank_sheets import whole_column
from chalkproof.marking.scripts import OtherVariant, Script
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Filling

_KIND = "other-variant"


def flags_json(script: Script) -> list[dict[str, Any]]:
    return [{"kind": _KIND, "variant": flag.variant} for flag in script.flags]


def flags_text(script: Script) -> str:
    return "; ".join(f"{_KIND} {flag.variant}: {_columns(flag)}" for flag in script.flags)


def show_flags(scripts: Sequence[Script], page: Page) -> None:
    rows: list[list[Filling]] = [
        [script.whose, script.variant or "", flag.variant, _columns(flag)]
        for script in scripts
        for flag in script.flags
    ]
    if rows:
        page.heading(page.words("flags.title"))
        page.say("flags.meaning")
        keys = ("marking.student", "flags.own", "flags.other", "flags.questions")
        page.table(map(page.words, keys), rows)


def _columns(flag: OtherVariant) -> str:
    return " ".join(map(whole_column, flag.questions))
