"""Names: a stem in its fonts and accents, and the scripts that follow anything."""

import re
from dataclasses import dataclass, replace

from derive.notation.spellings import (
    ACCENTS,
    ALPHABETS,
    FUNCTIONS,
    GREEK,
    OTHER_FUNCTIONS,
    SPACES,
    STEM_COMMANDS,
)
from derive.notation.syntax import Name
from derive.notation.tokens import Token, Tokens, Unread, flattened, text_at

FONTS = (r"\mathbf", r"\mathrm")
_ARGUMENTS = {r"\frac": 2}


@dataclass
class Scripts:
    """What is written below and above; a prime is the superscript \\prime."""

    below: Tokens
    above: Tokens
    end: int


def is_letter(text: str) -> bool:
    return text in GREEK or (len(text) == 1 and text.isascii() and text.isalpha())


def is_digit(text: str) -> bool:
    return len(text) == 1 and "0" <= text <= "9"


def argument(tokens: Tokens, at: int) -> tuple[Tokens, int]:
    """The argument of the command or script before `at`, and the place after it."""
    end = at
    while text_at(tokens, end) in STEM_COMMANDS:
        end += 1
    if end == at and (count := _ARGUMENTS.get(text_at(tokens, at))):
        end += count  # x^\frac12
    if end >= len(tokens) or (tokens[end].is_braced and not tokens[end].inside):
        raise Unread(tokens[at - 1].start, tokens[at - 1].text)
    return tokens[at].inside if tokens[at].is_braced else tokens[at : end + 1], end + 1


def scripts_at(tokens: Tokens, at: int) -> Scripts:
    found: dict[str, Tokens] = {}
    primes: list[Token] = []
    while (mark := text_at(tokens, at)) in ("_", "^", "'"):
        if mark == "'":
            if "^" in found:
                break
            primes.append(tokens[at]._replace(text=r"\prime"))
            at += 1
            continue
        if mark in found:
            raise Unread(tokens[at].start, mark)
        found[mark], at = argument(tokens, at + 1)
        last = tokens[at - 1]
        # TeX sets x^10 as x¹0, which is seldom what was meant.
        if is_digit(last.text) and is_digit(text_at(tokens, at)) and last.end == tokens[at].start:
            raise Unread(last.start, mark + last.text + tokens[at].text)
    return Scripts(found.get("_", ()), [*primes, *found.get("^", ())], at)


def spelling(tokens: Tokens) -> tuple[str, ...]:
    """A subscript or label, in the tokens of `Name`."""
    parts: list[str] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        at += 1
        if token.text in ACCENTS or token.text in ALPHABETS:
            inside, at = argument(tokens, at)
            parts.append(f"{token.text}{{{' '.join(spelling(inside))}}}")
        elif token.text in ("_", "^"):
            inside, at = argument(tokens, at)
            parts += [token.text, "{", *spelling(inside), "}"]
        elif token.is_braced:
            parts += spelling(token.inside)
        elif token.closing:
            parts += [token.text, *spelling(token.inside), token.closing]
        elif token.words is not None:
            parts.append(rf"\text{{{token.words.strip()}}}")
        elif token.text in FUNCTIONS or token.text in OTHER_FUNCTIONS:
            parts.append(rf"\text{{{token.text[1:]}}}")
        elif is_digit(token.text) and parts and parts[-1].isdigit():
            parts[-1] += token.text
        elif token.text not in FONTS and token.text not in SPACES:
            parts.append(token.text)
    return tuple(parts)


def name_at(tokens: Tokens, at: int) -> tuple[Name, Scripts] | None:
    """The name that starts here, with its subscript and label, and the superscript left over."""
    if not (found := _stem_at(tokens, at)):
        return None
    name, at = found
    scripts = scripts_at(tokens, at)
    if scripts.below:
        if name.subscript:
            raise Unread(scripts.below[0].start, "_")
        name = replace(name, subscript=spelling(scripts.below))
    above = scripts.above
    if above and not name.label and _is_label(name, above):
        name, above = replace(name, label=spelling(above[:1])), above[1:]
    return name, Scripts((), above, scripts.end)


def step_number(name: Name, scripts: Scripts, tokens: Tokens) -> tuple[str, ...]:
    """The (2) of w(2) and the (k+1) of wᵀ(k+1), as a label: the weights at that step."""
    is_weight = name.stem in ("w", "W")
    if not (is_weight or name.bold) or name.label or is_power(scripts):
        return ()
    if text_at(tokens, scripts.end) != "(" or tokens[scripts.end].closing != ")":
        return ()
    group = tokens[scripts.end]
    inside = plain_text(group.inside)
    is_step = re.fullmatch(r"[knt]([+-]1)?" if is_weight else r"[kt]([+-]1)?", inside)
    # w_1(2) + w_2(3) is how values are put into a sum of products.
    return spelling([group]) if is_step or (inside.isdigit() and not name.subscript) else ()


def whole_name(tokens: Tokens) -> Name | None:
    found = name_at(tokens, 0)
    return found[0] if found and found[1].end == len(tokens) and not found[1].above else None


def names_in(tokens: Tokens) -> list[Name]:
    found: list[Name] = []
    at = 0
    while at < len(tokens):
        if named := name_at(tokens, at):
            found += [named[0], *names_in(named[1].above)] if is_power(named[1]) else [named[0]]
            at = named[1].end
        else:
            found += names_in(tokens[at].inside)
            at += 1
    return list(dict.fromkeys(found))


def plain_text(tokens: Tokens) -> str:
    return "".join(token.text for token in tokens if token.text not in FONTS)


def transpose_mark(above: Tokens) -> str:
    """T, t, -T or nothing."""
    if len(above) == 1 and above[0].is_braced and len(above[0].inside) == 1:
        return "T" if above[0].inside[0].text == r"\top" else ""
    texts = (token.text for token in flattened(above))
    mark = "".join(text for text in texts if text not in (*FONTS, "{", "}")).replace(r"\top", "T")
    is_shielded = len(above) == 1 and above[0].is_braced and mark == "-T"
    return mark if mark in ("T", "t", "-T") and not is_shielded else ""


def is_power(scripts: Scripts) -> bool:
    return bool(scripts.above) and not transpose_mark(scripts.above)


def _is_label(name: Name, above: Tokens) -> bool:
    first, rest = above[0], above[1:]
    if first.text == "*":
        return True
    is_bracketed = first.text in ("(", "[") and first.closing and name != Name("e")
    return bool(is_bracketed or first.words) and (not rest or transpose_mark(rest) == "T")


def _stem_at(tokens: Tokens, at: int) -> tuple[Name, int] | None:
    text = text_at(tokens, at)
    if is_letter(text):
        return Name(text), at + 1
    if text.startswith(r"\text{"):
        return Name(spelling(tokens[at : at + 1])[0]), at + 1
    if text == "{":
        name = whole_name(tokens[at].inside)
        return (name, at + 1) if name else None
    if text not in STEM_COMMANDS:
        return None
    inside, end = argument(tokens, at + 1)
    is_constant = text in (r"\mathbf", r"\mathbb") and plain_text(inside) == "1"
    name = Name(plain_text(inside)) if is_constant else whole_name(inside)
    if not name and text in ALPHABETS and re.fullmatch("[A-Z]{2,}", plain_text(inside)):
        is_called = text_at(tokens, end) in ("(", "[")  # 𝒢𝒫(m, k); else it may be a product
        name = Name(plain_text(inside)) if is_called else None
    if not name:
        return None
    if text == r"\mathbf":
        return replace(name, bold=True), end
    if text == r"\mathrm" and name.stem != "d":
        return name, end
    return replace(name, stem=f"{text}{{{name.stem}}}"), end
