"""A name as a mathematician would write it: eta is η, and w_new is w with a subscript."""

import re
import unicodedata
from functools import lru_cache

_GREEK = """alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma
tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell"""
GREEK = frozenset(_GREEK.split())
_ACCENTS = {"hat": r"\hat", "bar": r"\bar", "tilde": r"\tilde"}
_MARKS = {"star": "*", "prime": r"\prime", "inv": "-1"}


def in_latin(name: str) -> str:
    """θ_1 is theta_1."""

    def spelled(found: re.Match[str]) -> str:
        *sort, word = unicodedata.name(found[0], "").lower().replace("lamda", "lambda").split()
        word = word.title() if "capital" in sort else word
        return word if word in GREEK else found[0]

    return re.sub("[Α-ΡΣ-Ωα-ω]", spelled, name.replace("µ", "μ").replace("ϕ", "φ"))


@lru_cache(maxsize=4096)
def symbol_for(name: str, is_vector: bool = False) -> str:
    """A vector's letter is bold. A word stands upright."""
    first, *rest = [part for part in in_latin(name).split("_") if part] or ["x"]
    stem, number = re.sub(r"(?<=\D)(\d*)$", r" \1", first, count=1).split(" ")
    for word in _ACCENTS:
        if stem.removesuffix(word) != stem and _is_letter(stem.removesuffix(word)):
            stem, rest = stem.removesuffix(word), [*rest, word]
    text = _written(stem)
    if is_vector and _is_letter(stem) and stem.islower():
        text = rf"\boldsymbol{{{text}}}" if stem in GREEK else rf"\mathbf{{{text}}}"
    for part in rest:
        text = f"{_ACCENTS[part]}{{{text}}}" if part in _ACCENTS else text
    below = [_written(x) for x in (number, *rest) if x and x not in _ACCENTS and x not in _MARKS]
    above = " ".join(_MARKS[part] for part in rest if part in _MARKS)
    return with_subscript(text, ",".join(below)) + (f"^{{{above}}}" if above else "")


def with_subscript(symbol: str, subscript: str) -> str:
    """After any that the symbol has."""
    if not subscript:
        return symbol
    if found := re.fullmatch(r"([^_]*)_(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\w|\\\w+))(\^.*)?", symbol):
        return f"{found[1]}_{{{found[2] or found[3]},{subscript}}}{found[4] or ''}"
    return (
        f"({symbol})_{{{subscript}}}" if re.search("[_(]", symbol) else f"{symbol}_{{{subscript}}}"
    )


def _is_letter(word: str) -> bool:
    return word in GREEK or (len(word) == 1 and word.isascii())


def _written(word: str) -> str:
    if word in GREEK:
        return "\\" + word
    if word.isascii():
        return word if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word}}}"
    return rf"\text{{{word}}}"
