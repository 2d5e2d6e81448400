"""A display as one run of tokens: its rows and columns marked, its wrappers gone."""

import re

from derive.notation.spellings import SIGNS, SPACES
from derive.notation.tokens import MAX_NESTING, Token, Tokens, text_at

ROW = "\\\\"
GROUP_START, GROUP_END = "group start", "group end"
JOINTS = {r"\implies": "implies", r"\impliedby": "implied-by", r"\iff": "iff", r"\land": "and"}
GAPS = {*SPACES, "&"}
OPERATORS = {"+", "-", "/", r"\times", r"\cdot", r"\pm"}

_ALIGNMENTS = re.compile("align.*|flalign|gather.*|split|eqnarray|multlined?|equation|displaymath")
_TABLES = ("array", "matrix", "cases", "dcases", "rcases")
_CONNECTIVE = re.compile(
    r"if|iff|for|and|or|where|when|then|so|thus|hence|since|with|let|otherwise|else|but|as|i\.e\.",
    re.IGNORECASE,
)
_OPENS_STATEMENT = {"", ROW, ",", ";", ":", r"\to", GROUP_START, GROUP_END, *JOINTS}


def has_sign(tokens: Tokens) -> bool:
    return any(token.text in SIGNS for token in tokens)


def is_prose(tokens: Tokens, at: int) -> bool:
    r"""Whether a \text is words, as opposed to the name of a quantity."""
    if (words := tokens[at].words) is None:
        return tokens[at].text == r"\because"
    if _CONNECTIVE.fullmatch(words.strip()) or words.strip().endswith((":", "：")):
        return True
    before, after = text_at(tokens, at - 1), text_at(tokens, at + 1)
    if after == "&":
        after = text_at(tokens, at + 2)
    if before in OPERATORS or before in SIGNS or after in ("_", "^", *OPERATORS - {"-"}):
        return False
    if after in SIGNS:
        return after == r"\to"
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", words):
        return True
    return before in (r"\quad", "&") and after in ("", ROW)


def unwrapped(tokens: Tokens) -> list[Token]:
    run: list[Token] = []
    for at, token in enumerate(tokens):
        if token.text == r"\}" and text_at(run, len(run) - 1) == GROUP_END:
            continue
        is_braced = text_at(tokens, at - 1) == r"\{" and not tokens[at - 1].closing
        if token.depth > MAX_NESTING:
            run.append(token)
        elif token.is_braced and text_at(tokens, at - 1) not in ("_", "^") and _is_wrapper(token):
            run += unwrapped(token.inside)
        elif not token.environment:
            run.append(token)
        else:
            before = run[-12 : len(run) - is_braced]
            inside = _laid_out(token, before, is_braced or text_at(tokens, at + 1) == r"\}")
            if inside is not None and is_braced:
                run.pop()
            run += [token] if inside is None else inside
    return run


def _is_wrapper(braces: Token) -> bool:
    return has_sign(braces.inside) or any(
        token.text in JOINTS or _ALIGNMENTS.fullmatch(token.environment) for token in braces.inside
    )


def _laid_out(table: Token, before: list[Token], is_braced: bool) -> list[Token] | None:
    """The rows of an environment that only arranges statements."""
    is_alignment = _ALIGNMENTS.fullmatch(table.environment)
    if not is_alignment and table.environment not in _TABLES:
        return None
    inside = unwrapped(table.inside)
    if is_alignment and not is_braced:
        return inside
    solid = [token for token in before if token.text not in GAPS]
    last = len(solid) - 1
    if text_at(solid, last) == ROW and text_at(solid, last - 1) in SIGNS:
        return None  # It is the side that the row before left open.
    stands_alone = text_at(solid, last) in _OPENS_STATEMENT or solid[last].words is not None
    if not stands_alone or not (has_sign(inside) or any(token.text in JOINTS for token in inside)):
        return None
    if not is_braced and "cases" not in table.environment:
        return inside
    start, end = (
        Token(GROUP_START, table.start, table.start),
        Token(GROUP_END, table.end, table.end),
    )
    return [start, *inside, end]
