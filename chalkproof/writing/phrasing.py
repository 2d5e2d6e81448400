"""Wording into which class names are filled."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from chalkproof.writing.course import course
from chalkproof.writing.wording import Filling, Wording, filled
from derive.data import Term
from reports.document import Inline, Math, Text

_HAN = re.compile("[\u3001-\u303f\u3400-\u9fff\uff01-\uff60]")


class Numbered(str):
    """A name such as C1 that a kind gives to a class which the data do not have."""


_NAMES = frozenset((Numbered, Term))


@dataclass(frozen=True)
class Phrasing(Wording):
    """Translates a `Term` among the names, and leaves no space beside a Chinese name.

    It fills in `{{each_query}}` itself.
    """

    queries: int
    symbols: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The number of each class that is written as ω with it."""

    def __call__(self, key: str, /, **fillings: Filling) -> Text:
        sentence = self.plain(key)
        if "{{each_query}}" in sentence:
            own = "common.each-query" if self.queries > 1 else "common.the-query"
            fillings["each_query"] = self.plain(own)
        return self._finished(filled(sentence, fillings))

    def listing(self, items: Iterable[Filling], last: str = "common.and") -> Text:
        return self._finished(super().listing(items, last))

    def named(self, text: Text) -> Text:
        return tuple(Math(rf"\omega_{{{n}}}") if (n := self.omega(p)) else p for p in text)

    def omega(self, name: Inline) -> str:
        """Its number, if it is a class that is written as ω."""
        if isinstance(name, Numbered) and course().has("classes omega"):
            return name[1:]
        return self.symbols.get(name, "") if isinstance(name, str) else ""

    def _finished(self, text: Text) -> Text:
        if self.symbols or not _NAMES.isdisjoint(map(type, text)):
            named = self.named(text)
            text = tuple(self.plain(f"common.{p}") if isinstance(p, Term) else p for p in named)
        return _closed_up(list(text)) if self.lang == "zh" else text


def as_label(name: Text) -> Text:
    """A name as a table gives it: "Perceptron" for "the perceptron"."""
    first, *rest = name
    if isinstance(first, str) and first.startswith("the "):
        bare = first.removeprefix("the ")
        return (bare[:1].upper() + bare[1:], *rest)
    return name


def _closed_up(pieces: list[Inline]) -> Text:
    """Chinese wording has a space on each side of a slot, as a Latin name or a formula needs."""
    for i in range(len(pieces) - 1):
        left, right = pieces[i : i + 2]
        if isinstance(left, str) and isinstance(right, str):
            end, start = left.rstrip(" "), right.lstrip(" ")
            if _HAN.match(end[-1:]) and _HAN.match(start):
                pieces[i : i + 2] = end, start
    return tuple(pieces)
