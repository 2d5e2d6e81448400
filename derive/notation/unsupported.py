"""What is well formed, yet outside the mathematics that is judged."""

from derive.notation.naming import (
    FONTS,
    argument,
    is_letter,
    name_at,
    plain_text,
    scripts_at,
    spelling,
    transpose_mark,
)
from derive.notation.spellings import FUNCTIONS, SIGNS, SPACES, UNJUDGED
from derive.notation.tokens import Token, Tokens, flattened, split, text_at

GRIDS = {"matrix", "bmatrix", "pmatrix", "smallmatrix", "array", "vmatrix", "Vmatrix", "Bmatrix"}
_DIFFERENTIALS = (r"\partial", "d")
_OPERATORS = {"+", "-", ",", r"\cdot", r"\times", "/"}
_PLACEHOLDERS = {r"\cdot", "+", "-", "*", ".", ",", ";", "|", r"\mid", *SPACES}
_BARS = (r"\mid", "|", r"\|")
NO_POWERS = {"+", "-", r"\perp", r"\dagger", r"\circ"}


def is_unsupported(tokens: Tokens) -> bool:
    """Whether this sum, apart from what its brackets hold, cannot be judged."""
    return any(_starts_unsupported(tokens, at) for at in range(len(tokens)))


def is_unsupported_group(group: Token) -> bool:
    """Whether a bracket or environment is, as a whole, a thing that cannot be judged."""
    texts = {token.text for token in group.inside}
    if group.environment:
        return (
            group.environment not in GRIDS or bool(texts & {r"\dots", *SIGNS}) or _is_sketch(group)
        )
    if texts and texts <= _PLACEHOLDERS and not group.is_braced:
        return True
    if group.closing == r"\rangle" and len(split(group.inside, ",")) != 2:
        return True
    if texts & SIGNS.keys() or r"\dots" in texts:
        return group.text != "{"
    if group.text + group.closing in ("(]", "[)"):
        return "," in texts
    if group.text in ("[", r"\{") and (not texts or texts & {";", ":", "|", r"\mid"}):
        return bool(texts) or group.text == r"\{"
    return group.text in ("[", "(") and is_spaced_row(group)


def _is_sketch(grid: Token) -> bool:
    """Whether some entries are left blank, or stand as a dot."""
    solid = [token for token in grid.inside if token.text not in SPACES]
    rows = [split(row, "&") for row in split(solid, "\\\\") if row]
    cells = [plain_text(cell) for row in rows for cell in row]
    return any(cells) and not {"", r"\cdot", "|", "-", "*"}.isdisjoint(cells)


def differential(tokens: Tokens) -> Tokens | None:
    """What follows a leading ∂ or d."""
    for length in (1, 2):
        if "".join(_upright_texts(tokens[:length])) in _DIFFERENTIALS:
            return tokens[length:]
    return None


def _upright_texts(tokens: Tokens) -> list[str]:
    return [token.text for token in flattened(tokens) if token.text not in (r"\mathrm", "{", "}")]


def derivative_parts(top: Tokens, bottom: Tokens) -> tuple[Tokens, Tokens] | None:
    """The body and variable of a fraction that is a derivative; d_1/d_2 and d/d are not."""
    body, variable = differential(top), differential(bottom)
    if body is None or not variable or not name_at(variable, 0):
        return None
    is_sum = any(token.text in ("+", "-") for token in variable)
    return None if is_sum or text_at(body, 0) == "_" else (body, variable)


def is_spaced_row(group: Token) -> bool:
    spaces = SPACES if group.text == "[" else {r"\quad"}
    inside = [token for token in group.inside if token.text not in ("&", "\\\\")]
    return any(
        token.text in spaces and not {before.text, after.text} & (_OPERATORS | SPACES | {"|"})
        for before, token, after in zip(inside, inside[1:], inside[2:], strict=False)
    )


def _starts_unsupported(tokens: Tokens, at: int) -> bool:
    token, following = tokens[at], text_at(tokens, at + 1)
    text, before = token.text, text_at(tokens, at - 1)
    if text in UNJUDGED or text == ",":
        return True
    if following == "_" and (text == "0" or _is_bracketed(token)) and before not in ("^", *FONTS):
        return True  # an entry, a family or a size
    if text in (*_BARS, ":") and 0 < at < len(tokens) - 1 and following != "_":
        return sum(item.text in _BARS for item in tokens) <= 1
    if text == r"\{" and not token.closing:
        return following.startswith(r"\begin")
    if text in ("|", r"\rvert"):
        return following == "_"
    if text == "^":
        raised = argument(tokens, at + 1)[0]
        return (
            plain_text(raised) in NO_POWERS
            or any(item.text in SIGNS for item in raised)
            or (text_at(tokens, at + 2) == "_" and at > 0 and _is_bracketed(tokens[at - 1]))
        )
    if text == r"\mathbb":
        letter, after = argument(tokens, at + 1)
        return plain_text(letter) in ("R", "N", "Z", "C", "Q") or (
            plain_text(letter) == "E" and text_at(tokens, after) == "_"
        )
    if text == r"\frac":
        top, after = argument(tokens, at + 1)
        parts = derivative_parts(top, argument(tokens, after)[0])
        return parts is not None and (
            text_at(parts[0], 0) == "^"
            or any(item.text in ("^", r"\partial") for item in parts[1] if _has_power(parts[1]))
        )
    if text not in (r"\sum", r"\nabla", "C") and text not in FUNCTIONS:
        return False
    scripts = scripts_at(tokens, at + 1)
    below, above = spelling(scripts.below), spelling(scripts.above)
    if text == r"\sum":
        return not _is_plain_range(scripts.below, scripts.above)
    if text == r"\nabla":
        is_other = bool(above) or following in (r"\cdot", r"\times") or "," in below
        return is_other or bool(transposed_gradient(tokens, at))
    if text == "C":
        counts = len(below) == 1 and (below[0] in "NnMm" or below[0].isdigit())
        return counts and bool(above) and above[0].isalnum() and above[0] not in "Tt"
    if text in (r"\max", r"\min") and following not in ("(", "[", r"\{"):
        return True
    return bool(above) or (bool(below) and (text != r"\log" or below[0] not in ("2", "10", "e")))


def transposed_gradient(tokens: Tokens, at: int) -> int:
    """The end of the f(x) in ∇f(x)ᵀd, which by custom transposes the gradient; else 0."""
    named = name_at(tokens, at + 1)
    if not named or named[1].above or text_at(tokens, named[1].end) != "(":
        return 0
    end = named[1].end + 1
    return end if transpose_mark(scripts_at(tokens, end).above) == "T" else 0


def _is_bracketed(token: Token) -> bool:
    """Whether a subscript after this is neither a name's, a norm's nor the j of [x]_j."""
    if token.is_braced:
        return len(token.inside) == 1 and _is_bracketed(token.inside[0])
    if token.closing == "]":
        return any(item.environment or item.text == "," for item in token.inside)
    return token.closing in (")", r"\}", r"\rangle") or bool(token.environment)


def _has_power(variable: Tokens) -> bool:
    found = name_at(variable, 0)
    return found is None or bool(found[1].above) or found[1].end < len(variable)


def _is_named(below: Tokens) -> bool:
    """Whether a sum's variable is a name, which s′ and x⁺ are not."""
    found = name_at(below, 0)
    return bool(found and not found[1].above) and all(token.text != r"\dots" for token in below)


def _is_plain_range(below: Tokens, above: Tokens) -> bool:
    signs = [token.text for token in below if token.text in SIGNS]
    has_comma = any(token.text == "," for token in below)
    if (
        not below
        or below[0].text == "("
        or any(token.text in (":", "|", r"\substack", r"\mid") for token in below)
    ):
        return False
    if any(token.text in ("'", "^", r"\dots") for token in below) and not _is_named(below):
        return False
    if signs == ["="]:
        return bool(above) and all(token.text != "," for token in split(below, "=")[1])
    if signs == [r"\in"]:
        return not above and not has_comma
    variables = split(below, ",")
    is_run_of_letters = any(
        len(part) > 1 and is_letter(part[1].text) and is_letter(part[0].text) for part in variables
    )
    return not signs and not above and not is_run_of_letters
