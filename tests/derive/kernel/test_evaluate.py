from fractions import Fraction

import pytest

from derive.kernel import terms as t
from derive.kernel.definitions import definitions
from derive.kernel.evaluate import Undefined, meets_traits, truth, value
from derive.kernel.terms import ForAll, Iff, Implies, Relation, Symbol, apply, number
from derive.kernel.verdicts import Instance

EMPTY = Instance({}, {})
a, b, i = Symbol("a"), Symbol("b"), Symbol("i", traits=frozenset({"integer"}))
A, x = Symbol("A", ("n", "n")), Symbol("x", ("n", 1))
ZERO, ONE, TWO = map(number, (0, 1, 2))


def entries(rows):
    rows = rows if isinstance(rows, list) else [[rows]]
    return tuple(tuple(map(Fraction, row)) for row in rows)


def given(values):
    return Instance({"n": 2}, {symbol: (entries(rows),) for symbol, rows in values.items()})


def grid(*rows):
    return t.grid(tuple(tuple(map(number, row)) for row in rows))


def power(base, exponent):
    return apply("pow", base, number(Fraction(exponent)))


def eq(left, right):
    return Relation(left, "=", right)


def w(index, name="w_{#}"):
    return Symbol(name, indices=(index,))


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        (power(number(Fraction(9, 4)), "-3/2"), "8/27"),
        (power(grid([5, 4], [4, 5]), "1/2"), [[2, 1], [1, 2]]),
        (apply("trace", power(grid([2, 1, 1], [1, 2, 1], [1, 1, 2]), "1/2")), 4),
        (power(grid([1, 1], [0, 1]), -5), [[1, -5], [0, 1]]),
        (power(apply("norm", grid([1], [1])), 2), 2),
        (apply("max", apply("log", ONE), apply("neg", apply("pi"))), 0),
    ],
)
def test_rational_values_stay_exact(term, expected):
    assert value(term, EMPTY, []) == entries(expected)


def test_balls_decide_only_what_is_certain():
    root = power(TWO, "1/2")
    assert truth(Relation(root, "<", number(Fraction(3, 2))), EMPTY, []) is True
    assert truth(eq(root, number(Fraction(1414, 1000))), EMPTY, []) is False
    assert truth(eq(apply("mul", root, root), TWO), EMPTY, []) is None
    assert truth(eq(apply("norm", grid([1], [1])), root), EMPTY, []) is True
    assert truth(eq(apply("neg", root), root), EMPTY, []) is False
    square = grid([2, 1, 0], [1, 3, 1], [0, 1, 5])
    half = power(square, "1/2")
    assert truth(eq(apply("mul", half, half), square), EMPTY, []) is None
    assert truth(eq(half, square), EMPTY, []) is False


@pytest.mark.parametrize(
    "term",
    [
        apply("div", ONE, ZERO),
        apply("div", ONE, apply("add", apply("pi"), apply("neg", apply("pi")))),
        power(grid([1, 2], [2, 4]), -1),
        power(power(number(-1), "1/2"), 2),
        apply("log", ZERO),
        power(grid([1, 2], [2, 1]), "1/2"),
        power(grid([1, 1], [0, 1]), "1/2"),
        power(power(power(TWO, 999), 999), 999),
        apply("exp", number(10**9)),
        t.summation(i, i, ONE, ZERO),
        t.summation(i, i, ONE, number(10**9)),
        a,
    ],
)
def test_undefined(term):
    with pytest.raises(Undefined):
        value(term, EMPTY, [])


@pytest.mark.parametrize(
    ("body", "variable", "expected"),
    [
        (apply("dot", x, apply("mul", A, x)), x, [[26], [47]]),
        (apply("norm", x), x, [["3/5"], ["4/5"]]),
        (apply("log", apply("abs", apply("det", A))), A, [[-2, "3/2"], [1, "-1/2"]]),
        (apply("trace", power(A, 2)), A, [[2, 6], [4, 8]]),
        (apply("trace", power(A, -1)), A, [["-11/2", "15/4"], ["5/2", "-7/4"]]),
        (apply("div", x, a), a, [["-3/4"], [-1]]),
        (apply("max", a, power(a, 3)), a, 12),
        (b, a, 4),
        (x, a, [[0], [0]]),
    ],
)
def test_gradients(body, variable, expected):
    instance = given({A: [[1, 2], [3, 4]], x: [[3], [4]], a: 2, b: 4})
    defined = definitions([eq(b, power(a, 2))])
    assert value(t.gradient(body, variable), instance, defined) == entries(expected)


def test_implications_and_equivalences():
    true, false = eq(ONE, ONE), eq(ONE, TWO)
    unsure = eq(apply("pi"), apply("pi"))
    claims = [Implies((p,), c) for p, c in [(false, false), (true, false), (unsure, false)]]
    claims += [Iff(false, false), Iff(true, false), Iff(unsure, false)]
    assert [truth(claim, EMPTY, []) for claim in claims] == [True, False, None] * 2


def test_a_random_relation_needs_every_outcome():
    r = Symbol("r", traits=frozenset({"random"}))
    instance = Instance({}, {r: (entries(3), entries(-1))})
    assert truth(Relation(r, ">", ZERO), instance, []) is False
    assert truth(eq(apply("expect", r), ONE), instance, []) is True


def test_for_all_reaches_every_index_behind_a_definition():
    doubled = w("i", "v_{#}")
    defined = definitions([ForAll("i", eq(doubled, apply("mul", TWO, w("i"))))])
    positive = ForAll("i", Relation(doubled, ">", ZERO))
    assert truth(positive, given({w("1"): 1, w("2"): 2}), defined) is True
    assert truth(positive, given({w("1"): 1, w("2"): -2}), defined) is False


def test_a_computed_symbol_meets_its_definition_and_its_traits():
    positive = Symbol("p", traits=frozenset({"positive"}))
    source = eq(positive, apply("log", a))
    assert truth(source, given({a: 2}), definitions([source])) is True
    with pytest.raises(Undefined):
        truth(source, given({a: "1/2"}), definitions([source]))


def test_possible_artefacts_are_never_false():
    f = Symbol("f")
    unknown = t.call(f, a)
    assert truth(eq(unknown, ZERO), given({f: 1, a: 1}), []) is None
    assert truth(eq(b, ZERO), given({f: 1, a: 1, b: 1}), definitions([eq(b, unknown)])) is None
    bounded = Relation(w("j"), "<=", t.summation(w("i"), i, ONE, TWO))
    assert truth(bounded, given({w("1"): 1, w("2"): 1, w("j"): 5}), []) is None
    assert truth(bounded, given({w("1"): 1, w("2"): -1, Symbol("j"): 1}), []) is False
    shifted = eq(t.summation(w("i", "w_{#-1}"), i, TWO, TWO), w("1"))
    assert truth(shifted, given({w("2", "w_{#-1}"): 1, w("1"): 2}), []) is None


@pytest.mark.parametrize(
    ("trait", "good", "bad"),
    [
        ("positive", [[2, 1], [1, 2]], [[1, 2], [2, 1]]),
        ("positive", [[1, 0], [0, 1]], [[2, 1], [0, 2]]),
        ("symmetric", [[0, 1], [1, 0]], [[0, 1], [2, 0]]),
        ("diagonal", [[0, 0], [0, 2]], [[0, 0], [1, 2]]),
        ("orthogonal", [[0, 1], [1, 0]], [[1, 1], [0, 1]]),
        ("invertible", [[1, 1], [0, 1]], [[1, 1], [1, 1]]),
        ("integer", [[1, 1], [0, 1]], [[1, "1/2"], [0, 1]]),
        ("integer", [[1, 1], [0, 1]], [[1]]),
    ],
)
def test_traits(trait, good, bad):
    symbol = Symbol("M", ("n", "n"), frozenset({trait}))
    assert meets_traits(given({symbol: good}))
    assert not meets_traits(given({symbol: bad}))
