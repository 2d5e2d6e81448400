"""Facts that authors leave to the prose. If one of them proves a link, its failure is no alarm."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from derive.checking.dependence import is_mean_of
from derive.checking.indices import bound_names, marks
from derive.checking.memory import differentiated
from derive.checking.reading import Statement
from derive.checking.trial import Attempt, Question
from derive.notation.syntax import Name, Node, Syntax, names, nodes

_ZERO, _ONE, _TWO = (Node("number", text=digit) for digit in "012")
_USUALLY_PROJECTIONS = set("CHJMP")
_USUALLY_WEIGHTS = {*"pqwy", r"\alpha", r"\gamma", r"\pi", r"\theta"}
_USUALLY_PROBABILITIES = ("p", "P", r"\pi")
_USUALLY_MEANS = ("m", r"\mu", r"\hat{\mu}")
_TWO_VALUED = ("binary", "bernoulli", "one-hot", "伯努利", "二值")
_USUALLY_UNIT = {*"equv", r"\phi", r"\varphi"}

Facts = tuple[Statement, ...]


def habitual(question: Question, refuted: Attempt) -> Iterator[Facts]:
    """What goes without saying for a symbol of that letter."""
    sorts, bound = refuted.reading.sorts, bound_names(*question.parts)
    for count, sort in sorts.items():
        if "integer" in sort.traits and count not in bound:
            sets = (name for name in sorts if sorts[name].word == "set")
            yield from ((Statement(count, "=", Node("bars", (name,))),) for name in sets)
    totals = (
        Node("sum", (weight, *node.children[1:]))
        for node in nodes(*question.parts)
        if node.kind == "sum"
        for weight in refuted.guessed
        if weight.stem in _USUALLY_WEIGHTS and sorts[weight].form == "scalar"
        if any(weight.subscript == (index.stem,) for index in names(*node.children[1:2]))
    )
    yield from ((Statement(total, "=", _ONE),) for total in dict.fromkeys(totals))
    for stem in _USUALLY_PROBABILITIES:
        listed = tuple(n for n in _undefined(refuted, "scalar") if _is_numbered(n, stem))
        if listed[1:]:
            yield (Statement(Node("add", listed), "=", _ONE),)
    for name in refuted.guessed:
        if "random" in sorts[name].traits:
            yield (_has_mean_zero(name),)
        if name.stem in _USUALLY_PROJECTIONS and sorts[name].form == "matrix":
            yield (Statement(_inner(name, name), "=", name),)
    for name in _undefined(refuted, "vector"):
        if name.stem in _USUALLY_UNIT:
            yield (_has_unit_length(name),)
    for name in _undefined(refuted, "scalar"):
        if name.stem == "y" or (name.stem == "t" and name.subscript):  # a label, ±1
            yield (Statement(Node("power", (name, _TWO)), "=", _ONE),)
    yield from _means(question, refuted)


def worded(refuted: Attempt) -> Iterator[Facts]:
    """What words such as unit, orthogonal, centred and independent may have said."""
    sorts, vectors = refuted.reading.sorts, _undefined(refuted, "vector")
    random = [name for name in sorts if "random" in sorts[name].traits]
    for name in sorts:
        if name.stem.startswith(r"\bar") or name in map(Name, _USUALLY_MEANS):
            yield (Statement(name, "=", _ZERO),)
    yield from (
        (Statement(Node("function", pair, "cov"), "=", _ZERO),) for pair in combinations(random, 2)
    )
    yield from ((_has_mean_zero(name),) for name in random)
    yield from ((_has_unit_length(name),) for name in vectors)
    yield from ((Statement(_inner(*pair), "=", _ZERO),) for pair in combinations(vectors, 2))
    if vectors[1:]:
        yield tuple(map(_has_unit_length, vectors))


def two_valued(qualifier: str, refuted: Attempt) -> Iterator[Facts]:
    """What is 0 or 1 is its own square."""
    for name in _undefined(refuted, "scalar") if qualifier.lower() in _TWO_VALUED else ():
        yield (Statement(Node("power", (name, _TWO)), "=", name),)


def _means(question: Question, refuted: Attempt) -> Iterator[Facts]:
    """A bar or a μ beside a summed or random symbol is often its mean."""
    sorts, variables = refuted.reading.sorts, differentiated(question.parts)
    averages = [(n, Node("function", (n,), "E")) for n in sorts if "random" in sorts[n].traits]
    for node in nodes(*question.parts):
        if node.kind == "sum" and isinstance(index := node.children[1], Name):
            count = _count(node)
            averages += [
                (name, Node("divide", (replace(node, children=(name, *node.children[1:])), count)))
                for name in names(node.children[0])
                if name == index or index in map(Name, marks(name))
            ]
    for sample, average in dict.fromkeys(averages):
        for mean in _undefined(refuted, sorts[sample].form):
            is_fixed = average.text == "E" and "random" not in sorts[mean].traits
            is_usual = (is_fixed or mean.stem in _USUALLY_MEANS) and mean not in names(average)
            if (is_usual or is_mean_of(mean, sample)) and mean not in variables:
                yield (Statement(mean, "=", average),)


def _count(total: Node) -> Syntax:
    _, index, *over = total.children
    if len(over) == 1:
        return Node("bars", tuple(over))
    return over[1] if over[:1] == [_ONE] else Node("sum", (_ONE, index, *over))


def _undefined(refuted: Attempt, form: str) -> list[Name]:
    defined = {fact.defined for fact in refuted.facts}
    return [
        n for n, sort in refuted.reading.sorts.items() if sort.form == form and n not in defined
    ]


def _is_numbered(name: Name, stem: str) -> bool:
    return name.stem == stem and "".join(name.subscript).isdigit()


def _inner(left: Syntax, right: Syntax) -> Node:
    return Node("beside", (Node("transpose", (left,)), right))


def _has_unit_length(name: Name) -> Statement:
    return Statement(_inner(name, name), "=", _ONE)


def _has_mean_zero(name: Name) -> Statement:
    return Statement(Node("function", (name,), "E"), "=", _ZERO)
