"""The value of a probability, an expectation or a covariance."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from derive.evidence import calls, probability, values
from derive.evidence.calls import bare, callee, is_a, is_call, parts
from derive.evidence.model import Scope, family
from derive.evidence.probability import LEVELS, Event
from derive.evidence.values import Abstain, Value, scalar
from derive.notation.syntax import Name, Node, Syntax, names

if TYPE_CHECKING:
    from derive.evidence.evaluation import Evaluator


def probability_of(evaluator: Evaluator, call: Node, scope: Scope) -> float:
    if not isinstance(call.children[0], Name):
        raise Abstain
    asked, given = list(parts(call.children[1])), list[Syntax]()
    while is_a(asked[0], "given"):
        asked[0], after = parts(asked[0])
        given += calls.listed(after)
    is_known = {c: set(map(family, names(c))) <= evaluator.reading.discrete for c in given}
    parameters = [
        x for c in given if not is_known[c] for x in values.entries(evaluator.value(c, scope))
    ]
    condition = _event(evaluator, Node("list", tuple(c for c in given if is_known[c])), scope)
    event = probability.both(_event(evaluator, Node("list", tuple(asked)), scope), condition)
    stem, *scripts = evaluator.key(callee(call), scope)
    law = ("p" if stem in ("P", r"\mathbb{P}") else stem, scripts[0], scripts[1])
    evaluator.budget.spend(4 * len(event))
    top, bottom = (
        probability.chance(evaluator.model, law, e, parameters) for e in (event, condition)
    )
    return top / bottom


def _event(evaluator: Evaluator, syntax: Syntax, scope: Scope) -> Event:
    syntax = bare(syntax)
    if isinstance(syntax, Name):
        key = evaluator.key(syntax, scope)
        if key[0] in ("C", r"\omega", r"\mathcal{C}") and "".join(key[1]).isdigit():
            return [(1, {(key[0], (), ()): _level(float(key[1][0]))})]
        if key[0].startswith((r"\bar", r"\overline")):
            raise Abstain
        return [(1, {key: _level(evaluator.value(syntax, scope))})]
    first = syntax.children[0] if syntax.children else None
    if syntax.kind == "relation" and syntax.text == "=" and isinstance(first, Name):
        return [
            (1, {evaluator.key(first, scope): _level(evaluator.value(syntax.children[1], scope))})
        ]
    if syntax.kind == "power" and first and syntax.children[1] in (Name("c"), Name("C")):
        return probability.complement(_event(evaluator, first, scope))
    if len(syntax.children) > 5:
        raise Abstain
    if syntax.kind in ("list", "beside") or syntax.text in (r"\cap", r"\land"):
        events = (_event(evaluator, child, scope) for child in syntax.children)
        return reduce(probability.both, events, probability.CERTAIN)
    if syntax.text in (r"\cup", r"\lor"):
        found: Event = []
        for child in syntax.children:
            found = probability.either(found, _event(evaluator, child, scope))
            evaluator.budget.spend(len(found) ** 2)
        return found
    raise Abstain


def moment(evaluator: Evaluator, node: Node, scope: Scope) -> Value:
    if evaluator.reading.discrete:
        raise Abstain
    items, weights = list(node.children), dict(enumerate(evaluator.model.chances()))
    if is_a(items[-1], "given"):
        left, right = parts(items.pop())
        items += calls.listed(left)
        for known in calls.listed(right):
            seen = {n: evaluator.value(known, replace(scope, outcome=n)) for n in weights}
            weights = {n: p for n, p in weights.items() if seen[n] == seen[scope.outcome]}
    whole = sum(weights.values())

    def mean(column: list[Value]) -> Value:
        pairs = zip(weights.values(), column, strict=True)
        return values.total(values.scaled(p / whole, x) for p, x in pairs)

    columns = [[evaluator.value(x, replace(scope, outcome=n)) for n in weights] for x in items]
    if len(columns) > 1 + (node.text == "cov") or not _has_chance(evaluator):
        raise Abstain
    if node.text == "E":
        return mean(columns[0])
    centres = list(map(mean, columns))
    gaps = [[values.minus(x, c) for x in xs] for xs, c in zip(columns, centres, strict=True)]
    return mean(list(map(values.times, gaps[0], map(values.transposed, gaps[-1]))))


def _has_chance(evaluator: Evaluator) -> bool:
    return any("random" in kind.traits for kind in evaluator.reading.kinds.values())


def expectation_under(evaluator: Evaluator, node: Node, scope: Scope) -> Value:
    """E under a named distribution is a sum weighted by it."""
    function, law = node.children
    if not (isinstance(function, Node) and function.text == "E"):
        raise Abstain
    if isinstance(law, Node) and law.kind == "relation" and law.text == r"\sim":
        law = law.children[1]
    if not is_call(law) or callee(law).stem not in calls.DENSITIES:
        raise Abstain
    asked = parts(law.children[1])
    while is_a(asked[0], "given"):
        asked = parts(asked[0])[:1]
    body: Syntax = Node("beside", (law, function.children[0]))
    for variable in (item for child in asked for item in calls.listed(child)):
        body = Node("sum", (body, variable))
    return evaluator.value(body, scope)


def _level(value: Value) -> int:
    if (number := scalar(value)) not in range(LEVELS + 1):
        raise Abstain
    return int(number) or LEVELS
