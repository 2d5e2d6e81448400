"""Putting a notation and the wording of a teacher's templates in force."""

import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from chalkproof import limits
from chalkproof.errors import InputError, InputWarning, shortened
from chalkproof.input.files import read_text
from chalkproof.input.notation import CONVENTIONS, Notation
from chalkproof.writing.course import Course
from chalkproof.writing.wording import Wording, entries, slots


def in_force(notation: Notation, templates: Path | None, lang: str) -> AbstractContextManager[None]:
    """Within this, pages are in the notation, and the entries of `templates`/wording replace ours.

    `lang` is that of any warning.
    """
    sentences = _read_sentences(templates, Wording(lang)) if templates else {}
    return _course(notation, templates, tuple(sentences.items())).applied()


@lru_cache(maxsize=8)
def _course(
    notation: Notation,
    templates: Path | None,
    sentences: tuple[tuple[tuple[str, str, str], str], ...],
) -> Course:
    """The same one for every variant, so that each sentence is worded once."""
    return Course(notation, templates, dict(sentences))


def _read_sentences(templates: Path, words: Wording) -> dict[tuple[str, str, str], str]:
    """An entry that we lack is only warned of, since an earlier version may have had it."""
    sentences = {}
    for path in sorted((templates / "wording").glob("*.yaml")):
        how = "Copy an entry from chalkproof's wording file of this name, and keep its {{slots}}."
        try:
            typed = read_text(path, "utf-8", limits.PROBLEM_BYTES, option="")
            known, unfit = entries(path.stem), []
            for name, entry in yaml.load(typed, yaml.BaseLoader).items():
                ours = dict(_texts(known.get(name, {})))
                for place, text in _texts(entry):
                    if text.count("$") % 2:
                        raise InputError(f"{name}: a $ is not closed", how, str(path))
                    if place in ours and slots(text) <= slots(ours[place]):
                        sentences[(f"{path.stem}.{name}", *place)] = text
                    else:
                        unfit.append(name)
        except (yaml.YAMLError, AttributeError, OSError) as error:
            cause = f"this is no wording that chalkproof has: {shortened(str(error))}"
            raise InputError(cause, how, str(path)) from None
        if unfit:
            names = words.listing(dict.fromkeys(unfit))
            warning = words("common.unused-wording", file=str(path), names=names)
            warnings.warn("".join(map(str, warning)), InputWarning, stacklevel=1)
    return sentences


def _texts(entry: Any, convention: str = "") -> Iterator[tuple[tuple[str, str], str]]:
    for name, text in entry.items():
        yield from _texts(text, name) if name in CONVENTIONS else [((convention, name), text)]
