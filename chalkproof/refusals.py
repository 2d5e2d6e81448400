"""Refusals in Chinese, from the catalogue in templates/refusals/.

Code raises them in English. A catalogue file maps each English cause or remedy, with `{}` for
each slot, to its Chinese. There `{0}` is the first slot exactly as it was, and `{0:ours}` is a slot
that holds our own words, which are looked up in their turn.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from chalkproof.errors import CrossCheckError, InputError

FOLDER = Path(__file__).parents[1] / "templates" / "refusals"
SLOT = re.compile(r"\{(\d)(:ours)?\}")

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# A quotation is users' text, so no slot ends inside one.
_FILLING = r"""((?>(?<!\w)'(?:[^'\\]|\\.)*'(?!\w)|(?<!\w)"(?:[^"\\]|\\.)*"(?!\w)|.)*?)"""
_LANG_KEY = re.compile(r"""(?im)(?:^\ufeff?|[{,] *)["']?lang["']? *[:：] *["']?(\w+)""")
_DEEPEST = 8


def localised(command: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Make a command refuse in the language of `lang`, or else in that of its source."""

    @wraps(command)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        source = args[0] if args else kwargs.get("problem", kwargs.get("source"))
        with refusing_in(lambda: str(kwargs.get("lang") or _stated_language(source))):
            return command(*args, **kwargs)

    return run


@contextmanager
def refusing_in(language: Callable[[], str]) -> Iterator[None]:
    """`language` is called only if there is a refusal."""
    try:
        yield
    except (InputError, CrossCheckError) as error:
        if re.match(r"(?i)\s*zh(?![a-z])", language()):
            if isinstance(error, InputError):
                error.cause, error.remedy = in_chinese(error.cause), in_chinese(error.remedy)
                error.args = (error.cause, error.remedy, error.file, error.line)
            else:
                error.args = (in_chinese(str(error)),)
        raise


def _stated_language(source: Any) -> str:
    """The key is found in the raw text, since the refusal may be that this does not parse."""
    if isinstance(source, Mapping):
        return next((str(v) for k, v in source.items() if str(k).lower() == "lang"), "en")
    text = str(source)
    if "\n" not in text:
        try:
            path = Path(text, "exam.json") if Path(text).is_dir() else Path(text)
            if not path.is_file():
                return "en"
            with path.open(encoding="utf-8", errors="replace") as file:
                text = file.read(1 << 20)
        except (OSError, ValueError):
            return "en"
    from textwrap import dedent

    stated = _LANG_KEY.search(dedent(text))
    return stated[1] if stated else "en"


def in_chinese(english: str) -> str:
    """What the catalogue lacks stays in English."""
    return _closest(english, _DEEPEST)[1]


def _closest(text: str, depth: int) -> tuple[int, str]:
    """The translation that accounts for the most characters, and their number."""
    best = (0, text)
    for english, chinese in catalogue().items() if depth else ():
        pieces = english.split("{}")
        if not all(piece in text for piece in pieces):
            continue
        if not (match := re.fullmatch(_FILLING.join(map(re.escape, pieces)), text, re.DOTALL)):
            continue
        known, parts = sum(map(len, pieces)), SLOT.split(chinese)
        result = parts[0]
        for number, is_ours, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            filling = match[int(number) + 1]
            inner, filling = _closest(filling, depth - 1) if is_ours else (0, filling)
            known, result = known + inner, result + filling + after
        best = max(best, (known, result), key=lambda found: found[0])
    return best


@cache
def catalogue() -> dict[str, str]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = (yaml.load(path.read_bytes(), loader) for path in sorted(FOLDER.glob("*.yaml")))
    return {english: chinese for file in files for english, chinese in (file or {}).items()}
