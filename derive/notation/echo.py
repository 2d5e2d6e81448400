"""Syntax as LaTeX that shows how it was grouped, and reads back as the same syntax."""

import re
from collections.abc import Iterable

from derive.notation.syntax import Name, Node, Syntax

_FUNCTIONS = {
    "det": r"\det",
    "ln": r"\ln",
    "log": r"\log",
    "log2": r"\log_{2}",
    "log10": r"\log_{10}",
    "exp": r"\exp",
    "max": r"\max",
    "min": r"\min",
    "E": r"\mathbb{E}",
}
_FENCES = {
    "round": ("(", ")"),
    "square": ("[", "]"),
    "set": (r"\{", r"\}"),
    "norm": (r"\lVert ", r" \rVert"),
    "bars": (r"\lvert ", r" \rvert"),
    "inner": (r"\langle ", r" \rangle"),
}
_MARKS = {",": ", ", ";": "; ", "|": r" \mid ", "‖": r" \| "}
_TALL = re.compile(r"\\(?:frac|sum|begin)")
_LETTER = re.compile(r"^((?:\\[A-Za-z]+\{)*)(\\[A-Za-z]+|[A-Za-z01])(\}*)$")
_LOOSE = ("add", "neg", "cdot", "times")


def spelled(name: Name) -> str:
    subscript = f"_{{{_joined(name.subscript)}}}" if name.subscript else ""
    label = f"^{{{_joined(name.label)}}}" if name.label else ""
    return name.stem + subscript + label


def echo(syntax: Syntax) -> str:
    if isinstance(syntax, Name):
        stem = _LETTER.sub(_bold, syntax.stem) if syntax.bold else syntax.stem
        return stem + spelled(syntax).removeprefix(syntax.stem)
    children, text = syntax.children, syntax.text
    match syntax.kind:
        case "number" | "beyond":
            return text
        case "add":
            return _grouped(children[0], "add") + "".join(map(_term, children[1:]))
        case "neg":
            return "-" + _grouped(children[0], "add")
        case "beside":
            last = len(children) - 1
            return " ".join(_factor(child, at == last, at > 0) for at, child in enumerate(children))
        case "cdot" | "times":
            left = (
                _closed(children[0])
                if _reaches(children[0])
                else _grouped(children[0], "add", "neg")
            )
            return rf"{left} \{syntax.kind} {_grouped(children[1], *_LOOSE)}"
        case "divide" if text:
            return echo(children[0]) + r"\%"
        case "divide":
            top, bottom = map(echo, children)
            # Braces keep a leading d from reading as a differential.
            is_like_derivative = top.startswith(("d", r"\mathrm{d}")) and "d" in bottom[:9]
            return rf"\frac{{{'{}' * is_like_derivative}{top}}}{{{bottom}}}"
        case "power":
            return _power(*children)
        case "transpose":
            return _base(children[0]) + ("^{t}" if text else r"^{\top}")
        case "prime":
            return _base(children[0]) + "'"
        case "function":
            name = _FUNCTIONS.get(text, rf"\operatorname{{{text}}}")
            return name + _fenced("square" if text == "E" else "round", _listed(children))
        case "sum" | "product" if not children[1:]:
            return rf"\{syntax.kind[:4]} {_grouped(children[0], 'add')}"
        case "sum" | "product":
            body, variable, *limits = children
            below = (r" \in " if len(limits) == 1 else "=").join(map(echo, [variable, *limits[:1]]))
            above = f"^{{{echo(limits[1])}}}" if len(limits) == 2 else ""
            while isinstance(body, Node) and body.kind == "such-that":
                below += f" : {echo(body.children[1])}"
                body = body.children[0]
            return rf"\{syntax.kind[:4]}_{{{below}}}{above} {_grouped(body, 'add')}"
        case "gradient" if len(children) == 2:
            return (
                rf"\frac{{\partial {_grouped(children[0], 'add')}}}{{\partial {echo(children[1])}}}"
            )
        case "gradient":
            return rf"\nabla {_grouped(children[0], 'add')}"
        case "grid":
            return r"\begin{bmatrix} " + r" \\ ".join(map(echo, children)) + r" \end{bmatrix}"
        case "row":
            return " & ".join(map(echo, children))
        case "entry":
            return f"{_fenced('square', echo(children[0]))}_{{{echo(children[1])}}}"
        case "round" if text:
            return _fenced("round", _between(children, [_MARKS[mark] for mark in text]))
        case kind if kind in _FENCES:
            return _fenced(kind, _listed(children)) + (f"_{{{text}}}" if text else "")
    return _structure(syntax)


def _structure(node: Node) -> str:
    """The kinds that only the full structure has."""
    children, text = node.children, node.text
    parts = [echo(child) for child in children]
    match node.kind:
        case "integral":
            limits = "".join(f"{at}{{{x}}}" for at, x in zip("_^", parts[2:], strict=False))
            return rf"\int{limits} {parts[0]} \, \mathrm{{d}}{parts[1]}"
        case "given":
            return _between(children, [_MARKS.get(text, f" {text} ")])
        case "relation":
            return _between(children, [f" {sign} " for sign in text.split()])
        case "operation":
            return f" {text} ".join(_grouped(child, "operation", *_LOOSE) for child in children)
        case "subscripted":
            name = re.split(r"\\left|[([]", parts[0], maxsplit=1)[0]
            return f"{name}_{{{parts[1]}}}{parts[0].removeprefix(name)}"
        case "indicator":
            return r"\mathbb{1}" + _fenced("square", parts[0])
        case "differential":
            return rf"\mathrm{{d}}{{{parts[0]}}}"
        case "derivative":
            bottom = " ".join(rf"\partial {part}" for part in parts[1:])
            body = _grouped(children[0], "add")
            return rf"\frac{{\partial^{{{len(parts) - 1}}} {body}}}{{{bottom}}}"
        case "hessian" | "extremum":
            name = rf"\operatorname*{{{text}}}" if text else r"\nabla^{2}"
            below = "".join(f"_{{{part}}}" for part in parts[1:])
            return f"{name}{below} {_grouped(children[0], 'add')}"
        case "binomial":
            return r"\binom" + "".join(f"{{{part}}}" for part in parts)
        case "factorial":
            return _base(children[0]) + "!"
        case "cases":
            rows = (part if " & " in part else rf"{part} & \text{{otherwise}}" for part in parts)
            return r"\begin{cases} " + r" \\ ".join(rows) + r" \end{cases}"
        case "space":
            below = f"_{{{text[1:]}}}" if text[1:] else ""
            above = "^{" + r" \times ".join(parts) + "}" if parts else ""
            return rf"\mathbb{{{text[0]}}}{below}{above}"
        case "interval":
            return text[0] + _listed(children) + text[1]
        case "infinity":
            return r"\infty"
        case "dots":
            return r"\dots"
    return _listed(children)


def _between(items: tuple[Syntax, ...], marks: list[str]) -> str:
    return "".join(echo(item) + mark for item, mark in zip(items, [*marks, ""], strict=True))


def _joined(tokens: tuple[str, ...]) -> str:
    return "".join(
        token + " " * (token[0] == "\\" and token[-1].isalpha() and following[:1].isalpha())
        for token, following in zip(tokens, (*tokens[1:], ""), strict=True)
    )


def _bold(found: re.Match[str]) -> str:
    command = r"\boldsymbol" if found[2].startswith("\\") else r"\mathbf"
    return f"{found[1]}{command}{{{found[2]}}}{found[3]}"


def _kind(syntax: Syntax) -> str:
    return syntax.kind if isinstance(syntax, Node) else "name"


def _listed(items: Iterable[Syntax]) -> str:
    return ", ".join(map(echo, items))


def _fenced(kind: str, inside: str) -> str:
    opening, closing = _FENCES[kind]
    if _TALL.search(inside):
        return rf"\left{opening}{inside}\right{closing.strip()}"
    return opening + inside + closing


def _closed(syntax: Syntax) -> str:
    """In braces, under a brace that shows them where the grouping would not be seen."""
    is_hidden = _kind(syntax) in _LOOSE or _reaches(syntax)
    return rf"\underbrace{{{echo(syntax)}}}" if is_hidden else f"{{{echo(syntax)}}}"


def _grouped(syntax: Syntax, *kinds: str) -> str:
    return _closed(syntax) if _kind(syntax) in (*kinds, "beyond") else echo(syntax)


def _reaches(syntax: Syntax) -> bool:
    """Whether it would take in a factor written after it."""
    if isinstance(syntax, Name):
        return False
    if syntax.kind in ("beside", "cdot", "times", "neg"):
        return _reaches(syntax.children[-1])
    is_nabla = syntax.kind == "gradient" and len(syntax.children) == 1
    return is_nabla or syntax.kind in ("sum", "product", "extremum", "hessian")


def _term(term: Syntax) -> str:
    if isinstance(term, Node) and term.kind == "neg":
        return " - " + _grouped(term.children[0], "add")
    return " + " + _grouped(term, "add")


def _factor(factor: Syntax, is_last: bool, follows: bool) -> str:
    text = _grouped(factor, "beside", *_LOOSE)
    if (_reaches(factor) and not is_last) or (follows and text[0] in "0123456789."):
        return _closed(factor)
    return text


def _base(base: Syntax) -> str:
    is_bare = isinstance(base, Name) and not base.label
    return echo(base) if is_bare or _kind(base) in (*_FENCES, "number", "grid") else _closed(base)


def _power(base: Syntax, exponent: Syntax) -> str:
    if exponent == Node("divide", (Node("number", text="1"), Node("number", text="2"))):
        return rf"\sqrt{{{echo(base)}}}"
    text = echo(exponent)
    # A second pair of braces tells a power from a transpose or a label.
    is_like_mark = text in ("T", "t", "-T") or text.startswith(("(", "[", r"\left", r"\text"))
    return f"{_base(base)}^{{{{{text}}}}}" if is_like_mark else f"{_base(base)}^{{{text}}}"
