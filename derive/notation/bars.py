"""Which bars open and which close."""

from derive.notation.spellings import commands
from derive.notation.tokens import MAX_NESTING, Token, Tokens, Unread

_SIDES = {"|": (r"\lvert", r"\rvert"), r"\|": (r"\lVert", r"\rVert")}
_BEFORE_OPERAND = {*"+-/,*", *commands("cdot times ln log det exp")}


def paired(tokens: Tokens) -> list[Token]:
    """A bar closes the last open one if an operand comes before it. The rest stay plain."""
    levels: list[list[Token]] = [[]]
    for token in tokens:
        level = levels[-1]
        if token.text not in _SIDES:
            level.append(token)
        elif (
            len(levels) > 1
            and level[0].text == token.text
            and len(level) > 1
            and (level[-1].text not in _BEFORE_OPERAND or level[-2].text in ("^", "_"))
        ):
            opener, *inside = levels.pop()
            opening, closing = _SIDES[token.text]
            levels[-1].append(Token(opening, opener.start, token.end, tuple(inside), closing))
        elif len(levels) > MAX_NESTING:
            raise Unread(token.start, f"nesting > {MAX_NESTING}")
        else:
            levels.append([token])
    return [token for level in levels for token in level]
