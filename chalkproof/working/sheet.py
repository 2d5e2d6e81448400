"""A page that knows a problem's classes and queries, and the symbols for them."""

from collections.abc import Sequence

from chalkproof.page import Page, subscripts
from derive.data import Data
from derive.linear import Vector
from derive.typeset import Typesetter
from reports.document import Math, Text

X = r"\mathbf{x}"
MU = r"\boldsymbol{\mu}"
SIGMA = r"\Sigma"
T = r"^{\top}"

LONGEST_TABLE = 30
"""Past this many rows a page gives a summary."""


class Sheet(Page):
    def __init__(self, lang: str, tex: Typesetter, data: Data) -> None:
        super().__init__(lang, tex)
        self.data = data
        self.subscripts = subscripts(data.names)

    def of(self, symbol: str, name: str) -> str:
        """The symbol for one class, or the bare symbol for unlabelled data."""
        return f"{symbol}_{{{self.subscripts[name]}}}" if name else symbol

    def owner(self, name: str) -> Text:
        return self.words("common.class", name=name) if name else self.words("common.data")

    def query_symbol(self, position: int) -> str:
        return r"\mathbf{q}" + (f"_{{{position + 1}}}" if self.data.queries[1:] else "")

    def query(self, position: int) -> Math:
        point = self.tex.point(self.data.queries[position])
        return self.stated(self.query_symbol(position), point)

    def point(self, point: Vector) -> Math:
        return self.math(self.tex.point(point))

    def verdict(self, winners: Sequence[str]) -> Text:
        if len(winners) == 1:
            return (winners[0],)
        return self.words("common.tie", names=self.words.listing(winners))

    def decision(self, position: int, winners: Sequence[str]) -> Text:
        key = "common.assigned" if len(winners) == 1 else "common.undecided"
        return self.words(key, query=self.query(position), names=self.words.listing(winners))
