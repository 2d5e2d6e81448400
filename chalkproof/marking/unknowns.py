"""A typed answer in the unknowns of a teacher's own question."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from sympy import Rational

from chalkproof.marking.expressions import CONSTANTS, Reader, Unreadable, parsed
from chalkproof.marking.spellings import SUBSCRIPTS
from derive.algebra.exact import Number
from derive.algebra.linear import Vector
from derive.formulas.arithmetic import NOT_FINITE
from derive.formulas.arrays import is_number
from derive.formulas.calculus import time_limit
from derive.formulas.errors import FormulaError
from derive.formulas.evaluation import Values, evaluate
from derive.formulas.symbols import GREEK, in_latin
from derive.formulas.syntax import DECIMAL, Node, is_ambiguous, nodes
from derive.matching import Typed

SECONDS = 2
_OTHER_WORDS = "sqrt|frac|exp|log|ln|lb|lg|tanh|sin|cos|abs|sign|sigmoid|erf|Phi|pi|and|or"


def coordinate_names(count: int) -> list[str]:
    return [f"x{i}" for i in range(1, count + 1)] if count > 1 else ["x"]


def as_coordinates(text: str, unknowns: Vector) -> str:
    """θ, theta and \\theta all become x, or x1 among several, which the other readers know."""
    pattern, names = _spellings(unknowns), coordinate_names(len(unknowns))
    text = re.sub(r"(?<!log)(?<!log₁)[₀-₉]+", lambda found: found[0].translate(SUBSCRIPTS), text)
    text = pattern.sub(lambda m: names[int(m.lastgroup[1:])] if m.lastgroup else m[0], text)
    text = re.sub(r"\|([^|]+)\|", r"abs(\1)", text) if text.count("|") == 2 else text
    # Between two factors a space separates no entries.
    return re.sub(r"(?<=[\w})]) (?=x\d?(?![\w]))(?<!\bor )(?<!\band )", "", text)


@lru_cache(maxsize=64)
def _spellings(unknowns: Vector) -> re.Pattern[str]:
    choices = []
    for place, unknown in enumerate(unknowns):
        stem, subscript = re.sub(
            r"_?(\d+)$|_(\w+)$|$", r" \1\2", in_latin(unknown.name), count=1
        ).split(" ")
        letters = [re.escape(stem)]
        if stem in GREEK and stem != "ell":
            case = "SMALL" if stem.islower() else "CAPITAL"
            letter = unicodedata.lookup(
                f"GREEK {case} LETTER {stem.upper().replace('LAMBDA', 'LAMDA')}"
            )
            letters = [rf"\\?{stem}", letter, *"µ" * (stem == "mu")]
        below = rf"_?(?:{subscript}|\{{{subscript}\}})" if subscript else ""
        choices.append((len(unknown.name), f"(?P<u{place}>(?:{'|'.join(letters)}){below})"))
    long, short = (
        [x for size, x in sorted(choices, reverse=True) if (size > 1) == side]
        for side in (True, False)
    )
    return re.compile("|".join([*long, DECIMAL, r"\\[A-Za-z]+", f"(?i:{_OTHER_WORDS})", *short]))


@dataclass
class ExpressionReader(Reader):
    unknowns: Vector = ()

    def number(self, text: str) -> Typed:
        scope = Values(
            CONSTANTS | dict(zip(coordinate_names(len(self.unknowns)), self.unknowns, strict=True))
        )
        try:
            with time_limit(SECONDS):
                tree = parsed(text, scope)
                if any(map(_reads_two_ways, nodes(tree))):
                    raise Unreadable("brackets")
                value, *nudged = (_value(each, scope) for each in (tree, *self._nudged(tree)))
        except (FormulaError, RecursionError):
            raise Unreadable from None
        return Typed(value, nudged=tuple(nudged))

    def _nudged(self, node: Node) -> Iterator[Node]:
        """The tree again for each rounded decimal, with that one at the end of its range."""
        if node.op == "number" and (typed := self.decimal(node.text)).slack:
            moved = typed.value + Rational(typed.slack)
            yield Node(
                "group",
                (Node("/", tuple(Node("number", text=str(x)) for x in (moved.p, moved.q))),),
            )
        for place, arg in enumerate(
            node.args[: 1 if node.op == "^" and node.args[1].op == "number" else None]
        ):
            for other in self._nudged(arg):
                yield node._replace(args=(*node.args[:place], other, *node.args[place + 1 :]))


def _value(tree: Node, scope: Values) -> Number:
    value = evaluate(tree, scope)
    if not is_number(value) or value.has(CONSTANTS["i"], *NOT_FINITE):
        raise Unreadable
    return value


def _reads_two_ways(node: Node) -> bool:
    """Such as 1/2x, ln 2x and ln x^2."""
    if node.op not in ("beside", "^"):
        return False
    last = node.args[0]
    while last.op in ("beside", "*", "negate") and node.op == "beside":
        last = last.args[-1]
    is_open = last.op == "call" and last.args[0].op != "group" and node.args[1].op != "call"
    return is_open or is_ambiguous(node) or (node.op == "beside" and last.op == "/")
