"""Whether a dollar sign opens maths or stands for money.

Pandoc asks for no space inside the dollars and no digit after them. That alone would lose
`$ x $`, which people type, and would not help in Chinese, which has no spaces.
"""

import re

_CHINESE = "\u2e80-\u9fff\uff00-\uffef"
_SPAN = re.compile(r"\$((?:\\.|[^$\\])+)\$", re.DOTALL)
_AMOUNT = re.compile(r"\s*[-−]?\.?\d")
_START_OF_MATHS = re.compile(r"[A-Za-zα-ωΑ-Ω\\(\[{|$]")
_END_OF_PROSE = re.compile(rf"(?<![_^\\])[\s(\[“‘\"`/,;:*–—{_CHINESE}]\Z")
_NOT_PROSE = re.compile(r"\{[^{}]*\}|\\[A-Za-z]+")
_WORD = re.compile(rf"[A-Za-z]{{2}}|[{_CHINESE}]")
_PHRASE = re.compile(r"[A-Za-z]{2}\s+[A-Za-z]{2}")
_SIGN_OF_MATHS = re.compile(r"[=<>^_\\]")


def is_currency(text: str, position: int) -> bool:
    """Whether a dollar stands at `position` that the next one does not close."""
    span = _SPAN.match(text, position)
    if not span:
        return False
    body, end = span[1], span.end()
    follows_amount = text[position - 1 : position].isdecimal()
    if text[end : end + 1].isdecimal() or (follows_amount and not _START_OF_MATHS.match(body)):
        return True
    if not _END_OF_PROSE.search(body):
        return False
    if body[0].isspace() and body[-1].isspace() and _SIGN_OF_MATHS.search(body):
        return False
    if _START_OF_MATHS.match(text, end) or (_AMOUNT.match(body) and _AMOUNT.match(text, end)):
        return True
    prose = _WORD if _AMOUNT.match(body) else _PHRASE
    return bool(prose.search(_NOT_PROSE.sub("#", body)))
