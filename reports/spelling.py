"""Running text in a format that marks emphasis by what it puts round it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from reports.document import Code, Emphasis, Inline, Math, Strong, Text


@dataclass(frozen=True)
class Spelling:
    """`literal` escapes text and `maths` sets LaTeX; in the others, %s stands for the content."""

    literal: Callable[[str], str]
    maths: Callable[[str], str]
    strong: str
    emphasis: str
    code: str

    def of(self, text: Text) -> str:
        return "".join([self._part(part) for part in text])

    def _part(self, part: Inline) -> str:
        if isinstance(part, str):
            return self.literal(part)
        if isinstance(part, Math):
            return self.maths(part.latex)
        if isinstance(part, Strong):
            return self.strong % self.of(part.text)
        if isinstance(part, Emphasis):
            return self.emphasis % self.of(part.text)
        if isinstance(part, Code):
            return self.code % self.literal(part.source)
        assert_never(part)


HTML_TAGS = ("<strong>%s</strong>", "<em>%s</em>", "<code>%s</code>")
