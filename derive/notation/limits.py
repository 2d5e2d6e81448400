"""What a sum, product or integral runs over."""

from derive.notation.naming import Scripts, argument, name_at, whole_name
from derive.notation.spellings import SIGNS, SPACES, STEM_COMMANDS
from derive.notation.tokens import Token, Tokens, Unread, split, text_at

_INTEGRALS = {r"\int": 1, r"\iint": 2, r"\iiint": 3}
_SEPARATORS = {":", "|", ";", "\\\\", r"\mid"}


def ranges(scripts: Scripts, sign: Token) -> tuple[list[list[Tokens]], list[Tokens]]:
    """Each variable with its limits, and then the conditions on them."""
    below, above = scripts.below, scripts.above
    if text_at(below, 0) == r"\substack" and len(below) == 2:
        below = below[1].inside
    if not below and not above:
        return [[]], []
    marked = [t._replace(text=",") if t.text in _SEPARATORS else t for t in below]
    items = split([token for token in marked if token.text not in SPACES], ",")
    if len(items) == 1 and not above and all(t.text in "ijklxyz" for t in below):
        items = [[token] for token in below]  # Σ over ij
    found: list[list[Tokens]] = []
    conditions: list[Tokens] = []
    is_condition = False
    for place, item in enumerate(items):
        signs = [token.text for token in item if token.text in SIGNS]
        sides = split([t._replace(text="=") if t.text in SIGNS else t for t in item], "=")
        waiting = [parts for parts in found if len(parts) == 1]
        if found and (is_condition or (signs and signs not in (["="], [r"\in"]))):
            conditions.append(item)
        elif not signs:
            found.append([item])
        elif signs == (["="] if above else [r"\in"]):
            found.append([sides[0]])
            for parts in (*waiting, found[-1]):
                parts += [sides[1], above] if above else [sides[1]]
        elif len(signs) == 2 and set(signs) == {r"\leq"} and not above:
            found.append([sides[1], sides[0], sides[2]])
        elif signs in ([r"\neq"], ["<"], [">"], [r"\leq"], [r"\geq"]):
            found.append([sides[0]])
            conditions.append(item)
        else:
            raise Unread(sign.start, sign.text)
        length = sum(len(earlier) + 1 for earlier in items[: place + 1])
        solid = [token for token in below if token.text not in SPACES]
        is_condition |= text_at(solid, length - 1) in _SEPARATORS
    if not all(whole_name(parts[0]) for parts in found) or (
        above and any(len(parts) != 3 for parts in found)
    ):
        raise Unread(sign.start, sign.text)
    return found, conditions


def differential_at(tokens: Tokens, at: int) -> int:
    """Where the variable starts, if a d and a name stand here; else 0."""
    end = _after(tokens, at)
    name = None if text_at(tokens, at) in ("_", "^") else whole_name(tokens[at:end])
    is_d = name and name.stem in ("d", r"\mathrm{d}") and not name.subscript and not name.bold
    return end if is_d and name_at(tokens, end) else 0


def _after(tokens: Tokens, at: int) -> int:
    """The place after a token, and after its argument if it is a font, accent or script."""
    has_argument = text_at(tokens, at) in STEM_COMMANDS or text_at(tokens, at) in ("_", "^")
    return argument(tokens, at + 1)[1] if has_argument else at + 1


def integrand(tokens: Tokens, at: int, scripts: Scripts) -> tuple[Tokens, list[Tokens], int]:
    """The body of the integral at `at`, its variables from the innermost, and its end."""
    refusal = Unread(tokens[at].start, tokens[at].text)
    inner, place, body_end = 0, scripts.end, 0
    variables: list[Tokens] = []
    while place < len(tokens):
        start = differential_at(tokens, place)
        if not start or not (named := name_at(tokens, start)):
            if variables:
                break
            inner += _INTEGRALS.get(tokens[place].text, 0)
            place = _after(tokens, place)
            continue
        if named[1].above or text_at(tokens, named[1].end) == "(":
            raise refusal
        if inner:
            inner -= 1
        else:
            body_end = body_end or place
            variables.append(tokens[start : named[1].end])
        place = named[1].end
    body = tokens[scripts.end : body_end]
    # ∫dx f(x) puts the body last, and a later differential may be this integral's.
    rest = [token.text for token in tokens[place:]]
    term = next((n for n, text in enumerate(rest) if text in ("+", "-", *_INTEGRALS)), len(rest))
    runs_on = term and (not body or any(differential_at(tokens, place + n) for n in range(term)))
    if len(variables) < _INTEGRALS[tokens[at].text] or runs_on:
        raise refusal
    return body, variables, place
