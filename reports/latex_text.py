"""Literal text and maths as LaTeX source, and the engine that such source needs."""

import re
import unicodedata

from reports.maths.mathml import checked
from reports.maths.vocabulary import LETTERS
from reports.plain_text import breakable_runs, printable

_SPECIALS = {
    **{sign: "\\" + sign for sign in "&%_#${}"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # Else a preceding \\ or \item takes them.
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "\xa0": "~",
    # The typewriter font lacks these.
    **{sign: rf"\textrm{{{sign}}}" for sign in "Ĳĳ™"},
}
_LIGATURE = re.compile(r"([-,'])(?=\1)")


def _greek() -> dict[str, str]:
    letters = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", (rf"\mathrm{{{x}}}" for x in "ABEZHIKMNOPTX"), strict=True))
    for letter in map(chr, (*range(0x391, 0x3A2), *range(0x3A3, 0x3AA), *range(0x3B1, 0x3CA))):
        name = unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
        command = "\\" + (name.capitalize() if letter.isupper() else name)
        if command in LETTERS:
            letters[letter] = command
    return letters | {"ο": "o", "ς": r"\varsigma", "ε": r"\varepsilon", "φ": r"\varphi"}


_NAMED_SIGNS = """
    ×times ÷div ±pm ∓mp ·cdot ⋅cdot ≈approx ≠neq ≤leq ≥geq ≡equiv ∼sim ∝propto ∞infty √surd ∑sum
    ∏prod ∫int ∂partial ∇nabla ∈in ∉notin ⊂subset ⊆subseteq ∪cup ∩cap ∅emptyset →rightarrow
    ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ‖Vert ⊥perp ⊤top ∀forall
    ∃exists ⋯cdots ✓checkmark ∎blacksquare □square ●bullet ○circ △triangle ⟨langle ⟩rangle ℓell
    ϕphi ϵepsilon µmu"""
_AS_MATHS = {
    **_greek(),
    **{entry[0]: "\\" + entry[1:] for entry in _NAMED_SIGNS.split()},
    **{a: f"{{}}^{{{b}}}" for a, b in zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵀ", "0123456789+-nT", strict=True)},
    **{a: f"{{}}_{{{b}}}" for a, b in zip("₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ", "0123456789ijkn", strict=True)},
    "−": "-",
    "′": "{}'",
    "ℝ": r"\mathbb{R}",
    "\u2009": r"\,",
    "\u202f": r"\,",
}
_SIGNS = {sign: rf"\ensuremath{{{maths}}}" for sign, maths in _AS_MATHS.items()}
_TEXT = str.maketrans(_SPECIALS | _SIGNS)

# What pdflatex sets in T1: ASCII, most of Latin-1 and Latin Extended-A, and common punctuation.
_LATIN = (
    r"\x00-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’“”„†‡•…‰€™"
)
_CJK = r"\u2e80-\ud7ff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_BEYOND_PDFLATEX = re.compile(f"[^{_LATIN}]")
_OTHER_SCRIPT = re.compile(f"[^{_LATIN}{_CJK}]+")
_HAS_CJK = re.compile(f"[{_CJK}]")
_NON_ASCII = re.compile(r"([_^] ?)?([^\x00-\x7f])")
_ROW_END = re.compile(r"\\\\")


def escape(text: str) -> str:
    runs = (run.translate(_TEXT) for run in breakable_runs(printable(text)))
    source = _LIGATURE.sub(r"\1\\kern0pt", r"\allowbreak{}".join(runs))
    return _OTHER_SCRIPT.sub(r"{\\otherscript \g<0>}", source)


def maths(latex: str) -> str:
    return _NON_ASCII.sub(_maths_character, spaced_rows(checked(latex)))


def spaced_rows(latex: str) -> str:
    """Keep the fractions in neighbouring rows of a matrix apart."""
    if "frac" not in latex and r"\sqrt" not in latex:
        return latex
    gap = "2.2ex" if r"\dfrac" in latex else "0.8ex"
    return _ROW_END.sub(rf"\\\\[{gap}]", latex)


def needs_xelatex(source: str) -> bool:
    return _BEYOND_PDFLATEX.search(source) is not None


def has_cjk(source: str) -> bool:
    return _HAS_CJK.search(source) is not None


def _maths_character(found: re.Match[str]) -> str:
    script, character = found.groups()
    source = escape(character) if character in _SIGNS else rf"\text{{{escape(character)}}}"
    return f"{script}{{{source}}}" if script else source
