"""A wide matrix whose columns go on in the next line."""

from derive.notation.layout import GAPS, ROW
from derive.notation.tokens import Token, Tokens, Unread, split


def rejoined(inside: Tokens) -> Tokens:
    """What a bracket holds. If that is one bare matrix on each line, they are made one."""
    lines = split([token for token in inside if token.text not in GAPS], ROW)
    if len(lines) < 2 or any([t.environment for t in line] != ["matrix"] for line in lines):
        return inside
    first, last = lines[0][0], lines[-1][0]
    blocks = [split(line[0].inside, ROW) for line in lines]
    if len({len(rows) for rows in blocks}) > 1:
        raise Unread(last.start, last.text)
    cells: list[Token] = []
    for parts in zip(*blocks, strict=True):
        if any(parts):
            for part in parts:
                cells += [*part, Token("&", first.start, first.start)]
            cells[-1] = cells[-1]._replace(text=ROW)
    return [first._replace(inside=tuple(cells), end=last.end)]
