"""Maths as one line of Unicode, such as μ₁ᵀx = 3/4 or [1 2; 3 4]."""

import re
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element

from reports.maths.mathml import to_tree, unknown_element

_RAISED = dict(zip("0123456789+−=()Tnikd⊤′″‴∗*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵀⁿⁱᵏᵈᵀ′″‴**", strict=True))
_LOWERED = dict(zip("0123456789+−=()aeijkmnptx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₚₜₓ", strict=True))
_ACCENTS = dict(zip("ˆ¯˜˙¨ˇ→", "\u0302\u0304\u0303\u0307\u0308\u030c\u20d7", strict=True))
_STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ff]")
_INVISIBLE = re.compile("[\u2061\u2063\ufe00\ufe01]")
_GAP_AFTER_SUBSCRIPT = re.compile(r"(?<=_\w) (?=[(),;\]])")
_SINGLE = re.compile(r"√?([\d.]+|[^\W\d])[⁰¹²³⁴-⁹₀-₉ᵀᵢⱼₖₙ′]*")
_UNSPACED = frozenset("()[]{}|‖⟨⟩⌊⌋⌈⌉/!′″‴.…⋯⋮⋱∑∏∫∂∇¬∀∃⊤")
_OPENERS = frozenset("([{⟨,;=<>≈≤≥≠+−×·⋅")


@lru_cache(maxsize=4096)
def to_unicode(latex: str) -> str:
    text = _GAP_AFTER_SUBSCRIPT.sub("", _INVISIBLE.sub("", _row(to_tree(latex, True))))
    return re.sub(" {3,}", "   ", re.sub(r"(?<! )  (?! )", " ", text)).strip()


def _row(parent: Element) -> str:
    text = ""
    children = list(parent)
    for index, child in enumerate(children):
        part = _node(child)
        following = children[index + 1] if index + 1 < len(children) else None
        if child.tag == "mo" and part in "+−±∓" and (not text or text.rstrip()[-1:] in _OPENERS):
            text += part
        elif _is_infix(child):
            text += f" {part} "
        elif child.tag == "mo" and part in ",;":
            text += part + " "
        elif child.tag == "mfrac" and "/" in part:
            # Beside a factor, a/b needs brackets: (1/2)x is not 1/(2x).
            ends_operand = text and text[-1] not in " ([{−+|‖\u2063"
            text += f"({part})" if ends_operand or _starts_operand(following) else part
        elif child.tag == "msqrt" and _starts_operand(following):
            text += part + " "
        else:
            text += part
    return text


def _is_infix(element: Element) -> bool:
    if element.tag in ("mover", "munder", "munderover"):
        return _is_infix(element[0])
    sign = element.text or ""
    return element.tag == "mo" and sign not in _UNSPACED and sign not in ",;\u2061\u2063"


def _starts_operand(element: Element | None) -> bool:
    if element is None:
        return False
    if element.tag == "mo":
        return element.text in ("(", "[", "∑", "∏", "∫", "‖", "|", "/")
    return not _is_infix(element)


def _enclosed(text: str) -> bool:
    depth = 0
    for character in text[:-1]:
        depth += (character in "([") - (character in ")]")
        if depth == 0:
            return False
    return text.endswith((")", "]"))


def _tight(element: Element) -> str:
    """An operand, in brackets unless it is plainly one thing."""
    text = _INVISIBLE.sub("", _node(element)).strip()
    return text if _SINGLE.fullmatch(text) or _enclosed(text) else f"({text})"


def _script(element: Element, forms: dict[str, str], mark: str) -> str:
    spaced = _node(element).strip()
    text = spaced.replace(" ", "")
    if all(character in forms for character in text):
        return "".join(forms[character] for character in text)
    return mark + (text if len(text) == 1 else f"({spaced})")


def _scripted(element: Element) -> str:
    base, *scripts = element
    text = _tight(base) if base.tag in ("mfrac", "msqrt") else _node(base)
    if element.get("accent") or element.get("accentunder"):
        mark = scripts[0].text or ""
        if mark in "⏞⏟":
            return _tight(base)
        if mark == "\u0332" and element.tag == "mover":
            return "".join(character + "\u0305" for character in text)
        return _tight(base) + _ACCENTS.get(mark, mark)
    if element.tag not in ("msup", "mover"):
        text += _script(scripts[0], _LOWERED, "_")
    if element.tag not in ("msub", "munder"):
        text += _script(scripts[-1], _RAISED, "^")
    return text + " " if base.text in ("∑", "∏", "∫") or re.search(r"[_^]\w$", text) else text


def _table(table: Element) -> str:
    rows = [[_row(cell).strip() for cell in row] for row in table]
    if table.get("displaystyle") == "true":
        return "; ".join(" ".join(row).strip() for row in rows)
    gap = ", " if any(" " in cell for row in rows for cell in row) else " "
    return "; ".join(gap.join(row) for row in rows)


def _node(element: Element) -> str:
    match element.tag:
        case "mi" | "mn" | "mo" | "mtext":
            text = "".join(element.itertext()).replace("\xa0", " ")
            if text == "\u2061" and element.get("lspace"):
                return " "
            # Terminal fonts seldom have the bold and italic alphabets.
            return _STYLED_LETTER.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        case "mspace":
            width = element.get("width", "")
            return "   " if width in ("1em", "2em") else " " if width else ""
        case "mrow" | "mpadded" | "menclose":
            return _row(element)
        case "mphantom":
            return ""
        case "mfrac":
            if element.get("linethickness") == "0":
                return " choose ".join(map(_tight, element))
            return "/".join(map(_tight, element))
        case "msqrt":
            radicand = _row(element).strip()
            plain = re.fullmatch(r"[\d.]+|\w[₀-₉]*", radicand) or _enclosed(radicand)
            return f"√{radicand}" if plain else f"√({radicand})"
        case "mroot":
            return f"{_tight(element[0])}^(1/{_tight(element[1])})"
        case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
            return _scripted(element)
        case "mtable":
            return _table(element)
    raise unknown_element(element)
