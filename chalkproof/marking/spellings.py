"""The many ways of typing mathematics, rewritten as the one that the grammar reads."""

import re
import unicodedata

from chalkproof.input.numbers import plain
from derive.formulas.syntax import DECIMAL

SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LOOKALIKES = str.maketrans("—ー⟨⟩〈〉", "--()()")
_FRACTION_SIGN = re.compile(r"(\d*) ?([¼-¾⅐-⅞])")

_LATEX = (
    (r"\\begin\{[bp]?matrix\}", "["),
    (r"(\\\\\s*)?\\end\{[bp]?matrix\}", "]"),
    (r"\\\\", ";"),
    (r"\\(left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[()!]", ""),
    (r"\\[,; ]|\\q?quad", " "),
    (r"\\approx", "="),
    (r"\\cdot|\\times", "*"),
    (r"\\(to|rightarrow)(?![a-z])", "→"),
    (r"\\pm", "±"),
    (r"\\%", "%"),
    (r"\\[dt]?frac\s*(\d)\s*(\d)", r"frac{\1}{\2}"),
    (r"\\[dt]?frac\s*(\d)", r"frac{\1}"),
    (r"\\[dt]?frac\s*", "frac"),
    (r"\\sqrt\s*(\d)", r"sqrt{\1}"),
)
_PROSE = (
    (r"\$", ""),
    (r"≈", "="),
    (r"⋅|∙", "*"),
    (r"-+>", "→"),
    (r"(?i)\\?sqrt\s*|√\s*|根号", "sqrt"),
    (r"(?i)\\?log ?(?:_ ?(?:2|\{2\})\s*|2 ?(?=\())", "lb"),
    (r"(?i)\\?log ?(?:_ ?(?:10|\{10\})\s*|10 ?(?=\())", "lg"),
    (r"(?i)\\?(ln|log)\s*", "ln"),
    (r"\\?Phi\s*", "Φ"),
    (r"(?i)\\?(exp|tanh|sin|cos|abs)(?![a-z])\s*", lambda found: found[1].lower()),
    (r"(?<![A-Za-z\d.])E(?![A-Za-z\d\[(])|\\mathrm\{e\}", "e"),
    (r"(?i)\\?pi|π", "pi"),
    (r"(?<![A-Za-z\\])[Ij](?![A-Za-z])", "i"),
    (r"X(?![A-Za-z])", "x"),
    (r"Y(?![A-Za-z])", "y"),
    (r"(?<=\d)。(?=\d)", "."),
    (r"(\d+)又(\d+/\d+)", r"(\1+\2)"),
    (rf"(?<![\d.])({DECIMAL}) ?%", r"\1e-2"),
    # A name in words, as in "mean: (4, 0)". 不是 and 不等于 deny what follows.
    (r"^([^\W\d][^:=]*:|[^\W\d不a-z]*(为|是|等于))\s*", ""),
    (r"^(~|约|about )|(?<=\d) ?(次|个|iterations?|updates?|points?)$", ""),
    (r"(^|= ?)<(.*)>$", r"\1(\2)"),
    (r"x\s*_\s*(?:\{(\d+)\}|(\d+))", r"x\1\2"),
    # A space here is no separator: \frac{1} {2}, 2 pi.
    (r"(?<=\})\s+(?=\{)|(?<=[\d}])\s+(?=pi|i\b)|(?<=\d)\s+(?=sqrt[{\[])", ""),
)
_PLAIN = (
    (r"\*\*", "^"),
    (r"x\((\d)\)", r"x\1"),
    (r"(?<=[\])])\.$|(?<=\.\d)\.$|(?<=\.\d\d)\.$|[,;]$", ""),
)
_LATEX_RULES, _PROSE_RULES, _PLAIN_RULES = (
    [(re.compile(pattern), replacement) for pattern, replacement in rules]
    for rules in (_LATEX, _PROSE, _PLAIN)
)
_IS_PLAIN = re.compile(r"(?:[-+*/^=.,; 0-9xyz()\[\]]|sqrt(?=\())*")


def respelled(text: str) -> str:
    text = re.sub(r"\s\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text)
    rules = _PLAIN_RULES
    # Most cells have nothing that the other rules look for.
    if not _IS_PLAIN.fullmatch(text):
        text = re.sub("(?<=log)(₂|₁₀)", r"_{\1}", text)
        text = plain(text).strip().translate(SUBSCRIPTS).translate(_LOOKALIKES).rstrip("。")
        text = _FRACTION_SIGN.sub(_spelled_fraction, text)
        rules = _LATEX_RULES + _PROSE_RULES + _PLAIN_RULES
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text.strip()


def _spelled_fraction(found: re.Match[str]) -> str:
    """13½ is a mixed number. After a space, the fraction is another entry of a list."""
    top, bottom = unicodedata.normalize("NFKC", found[2]).split("\N{FRACTION SLASH}")
    if found[1] and " " not in found[0]:
        return f"({found[1]}+{top}/{bottom})"
    return f"{found[0][:-1]}{top}/{bottom}" if found[1] else f"{found[0][:-1]}({top}/{bottom})"
