"""Where long maths breaks. Every paged format sets the same lines."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from reports.document import Chain, Formula
from reports.maths import vocabulary as words
from reports.maths.mathml import check, standard
from reports.maths.measure import LINE, TOKEN, math_width, text_width

_INDENT = r"\qquad "
_LONG_LEFT = 0.3 * LINE
_LONG_INLINE = 0.5 * LINE
_RELATIONS = words.RELATIONS | words.LONG_ARROWS | set("=<>")
_SIGNS = frozenset(("+", "-", r"\pm", r"\mp"))
_PRODUCTS = frozenset((r"\cdot", r"\times"))
_GAPS = frozenset((r"\quad", r"\qquad"))
_AWAITS_OPERAND = (
    _RELATIONS | words.OPERATIONS | words.SIZES | words.MODIFIERS | _GAPS | set("+-^_([,")
)


class Layout(NamedTuple):
    """Rows of LaTeX in two columns, the first set flush right and the second flush left."""

    rows: tuple[tuple[str, str], ...]
    width: float

    def has_room_for_tag(self, formula: Formula) -> bool:
        return len(self.rows) == 1 and self.width + 2 + text_width(formula.tag) <= LINE


class _Piece(NamedTuple):
    latex: str
    lead: str = ""  # Goes before the piece when it starts a line.


def lay_out(formula: Formula) -> Layout:
    """Break a formula into rows. One that cannot be broken enough comes back wider than LINE."""
    return _lay_out(formula.left, formula.links)


def lay_out_chain(chain: Chain) -> tuple[Layout, list[str]]:
    """The rows of a chain, and the tag of each. A link's tag is on its last row."""
    left = standard(chain.left)
    links = [f"{standard(relation)} {standard(right)}" for relation, right in chain.links]
    for part in (left, *links):
        check(part)
    tag_room = 2 + max(text_width((tag,)) for tag in chain.tags)
    margin = math_width(left)
    rows: list[tuple[str, str]] = []
    lead = "{}"
    if margin + max(map(math_width, links)) + tag_room > LINE:
        rows = [("", line) for line in _lines(left, LINE - tag_room)]
        left, lead, margin = "", r"\quad {}", 0
    tags = [""] * len(rows)
    for link, tag in zip(links, chain.tags, strict=True):
        lines = _lines(link, LINE - tag_room - (margin or 1))
        rows += [("", lead + line) for line in lines]
        tags += [""] * (len(lines) - 1) + [tag]
    rows[0] = left, rows[0][1]
    return Layout(tuple(rows), margin + max(math_width(row[1]) for row in rows) + tag_room), tags


def inline_pieces(latex: str) -> list[str]:
    """Inline maths in parts, between which a line of text may end."""
    if math_width(standard(latex)) <= _LONG_INLINE:
        return [latex]
    check(latex)
    pieces = _pieces(standard(latex), _LONG_INLINE, LINE - 4)
    return [(piece.lead if piece.lead == "{}" else "") + piece.latex for piece in pieces]


@lru_cache(maxsize=4096)
def _lay_out(left: str, chain: tuple[tuple[str, str], ...]) -> Layout:
    left = standard(left)
    sides = [(standard(relation), standard(right)) for relation, right in chain]
    links = [f"{relation} {right}" for relation, right in sides]
    widths = [math_width(relation) + math_width(right) for relation, right in sides]
    margin = math_width(left)
    if margin + sum(widths) <= LINE:
        return Layout((("", " ".join((left, *links))),), margin + sum(widths))

    for part in (left, *links):
        check(part)
    if not links or margin > _LONG_LEFT or (margin > 4 and max(widths) > LINE - margin):
        head = _lines(left, LINE)
        tail = [rf"\quad {{}}{line}" for line in _chain(links, LINE - 1)]
        return Layout(tuple(("", line) for line in head + tail), max(map(math_width, head + tail)))
    lines = _chain(links, LINE - margin)
    rows = tuple(("" if index else left, "{}" + line) for index, line in enumerate(lines))
    return Layout(rows, margin + max(map(math_width, lines)))


def _chain(links: list[str], room: float) -> list[str]:
    lines: list[str] = []
    free = 0.0
    for link in links:
        width = math_width(link)
        if width <= free and lines:
            lines[-1] += " " + link
            free -= width
        else:
            lines += _lines(link, room)
            free = room - width
    return lines


def _lines(latex: str, room: float) -> list[str]:
    if math_width(latex) <= room:
        return [latex]
    first, *rest = _pieces(latex, room - 3.3, room - 3.3)
    lines = [first.latex]
    for piece in rest:
        if math_width(lines[-1] + piece.latex) <= room:
            lines[-1] += " " + piece.latex
        else:
            lines.append(f"{_INDENT}{piece.lead} {piece.latex}")
    return lines


def _pieces(latex: str, room: float, matrix_room: float) -> list[_Piece]:
    """Cut at the weakest joints first, and only the parts that are too wide."""
    if math_width(latex) <= room:
        return [_Piece(latex)]
    atoms = _atoms(TOKEN.findall(latex))
    for joints in _JOINTS:
        if cuts := list(joints(atoms)):
            pieces = []
            for (start, lead), (end, _) in pairwise([(0, ""), *cuts, (len(atoms), "")]):
                first, *rest = _pieces("".join(atoms[start:end]), room, matrix_room)
                pieces += [_Piece(first.latex, lead), *rest]
            return pieces
    return _opened(atoms, room, matrix_room)


def _atoms(tokens: list[str]) -> list[str]:
    """Tokens, but with each group, environment and \\left … \\right as one."""
    atoms: list[str] = []
    depth, previous = 0, ""
    for token in tokens:
        if atoms and (depth or token == " " or previous in words.SIZES):
            atoms[-1] += token
        else:
            atoms.append(token)
        if token in ("{", r"\left") or token.startswith(r"\begin"):
            depth += 1
        elif token in ("}", r"\right") or token.startswith(r"\end"):
            depth -= 1
        if token != " ":
            previous = token
    return atoms


_Cuts = Iterator[tuple[int, str]]


def _before(marks: frozenset[str], *, in_brackets: bool = False) -> Callable[[list[str]], _Cuts]:
    def joints(atoms: list[str]) -> _Cuts:
        depth = 0
        for index, (previous, atom) in enumerate(pairwise(map(str.strip, atoms)), 1):
            depth += (previous in ("(", "[", r"\{")) - (previous in (")", "]", r"\}"))
            if depth > 0 and not in_brackets:
                continue
            if atom in marks and previous not in _AWAITS_OPERAND:
                yield index, "{}"
            elif previous in _GAPS:
                yield index, ""

    return joints


def _after_commas(atoms: list[str]) -> _Cuts:
    return ((index, "") for index, atom in enumerate(atoms[:-1], 1) if atom.strip() == ",")


def _between_factors(atoms: list[str]) -> _Cuts:
    factors = [
        index
        for index, atom in enumerate(atoms)
        if atom.startswith((r"\begin", r"\left")) and atom.strip() not in _RELATIONS
    ]
    for index in factors[1:]:
        if atoms[index - 1].strip() not in _AWAITS_OPERAND:
            yield index, r"{}\times"


_JOINTS = (
    _before(_RELATIONS),
    _before(_SIGNS),
    _before(_PRODUCTS),
    _between_factors,
    _after_commas,
    _before(_SIGNS | _PRODUCTS, in_brackets=True),
)


def _opened(atoms: list[str], room: float, matrix_room: float) -> list[_Piece]:
    """Break inside the widest atom, if it is a bracket, a square root or a matrix."""
    index = max(range(len(atoms)), key=lambda index: math_width(atoms[index]))
    before, after = "".join(atoms[:index]), "".join(atoms[index + 1 :])
    tokens = TOKEN.findall(atoms[index].strip())
    around = max(math_width(before), math_width(after))
    whole = [_Piece("".join(atoms))]
    if not tokens or before.rstrip().endswith(("^", "_")):
        return whole
    if (name := tokens[0].removeprefix(r"\begin{")[:-1]) in words.MATRIX_BRACKETS:
        pieces = _column_blocks(tokens[1:-1], name, matrix_room - around)
    else:
        size = r"\Bigg" if r"\begin" in atoms[index] else r"\Big"
        if tokens[0] == r"\left":
            opening, *inner, _, closing = _without_outer_spaces(tokens[1:])
            if r"\middle" in inner:
                return whole
        elif before.rstrip().endswith(r"\sqrt") and not after.lstrip().startswith(("^", "_")):
            before, after = before.rstrip().removesuffix(r"\sqrt"), "^{1/2}" + after
            opening, inner, closing = "(", tokens[1:-1], ")"
        else:
            return whole
        before += "" if opening == "." else f" {size}l{opening} "
        after = ("{}" if closing == "." else f" {size}r{closing}") + after
        pieces = _pieces("".join(inner), max(room - around - 1, 4), matrix_room - around - 1)
    if len(pieces) == 1:
        return whole
    first, *middle, last = pieces
    return [_Piece(before + first.latex), *middle, _Piece(last.latex + after, last.lead)]


def _without_outer_spaces(tokens: list[str]) -> list[str]:
    """Drop a space between \\left or \\right and its delimiter."""
    return [
        token
        for index, token in enumerate(tokens)
        if token != " " or index not in (0, len(tokens) - 2)
    ]


def _column_blocks(body: list[str], name: str, room: float) -> list[_Piece]:
    """A matrix in runs of columns: the first opens the bracket and the last closes it."""
    rows = [[""]]
    for atom in _atoms(body):
        if atom.strip() == r"\\":
            rows.append([""])
        elif atom.strip() == "&":
            rows[-1].append("")
        else:
            rows[-1][-1] += atom

    def block(start: int, end: int) -> str:
        cells = r" \\ ".join(" & ".join(row[start:end]) for row in rows)
        return rf"\begin{{matrix}}{cells}\end{{matrix}}"

    count = max(map(len, rows))
    edges = [0]
    for column in range(1, count):
        if math_width(block(edges[-1], column + 1)) > room:
            edges.append(column)
    opening, closing = words.MATRIX_BRACKETS[name]
    return [
        _Piece(
            rf"\left{'.' if start else opening}{block(start, end)}"
            rf"\right{closing if end == count else '.'}" + ("" if end == count else r"\;")
        )
        for start, end in pairwise([*edges, count])
    ]
