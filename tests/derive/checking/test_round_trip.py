"""Printing a term and then reading it gives the term back."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from derive.checking.reading import Statement, read
from derive.checking.sorts import SORTS, Sorts
from derive.kernel import terms
from derive.kernel.terms import Numeral, Symbol, apply, number
from derive.notation.parsing import read_expression
from derive.notation.printing import latex
from derive.notation.syntax import Name

COLUMN, SQUARE = ("d", 1), ("d", "d")
X, COUNT = Symbol("x", COLUMN), Symbol("N", traits=frozenset({"integer"}))
INDEX = Symbol("i", traits=frozenset({"integer"}))
SORT_OF = {"a": "scalar", r"\beta": "scalar", "N": "integer", "x": "vector", "A": "matrix"}
HALF = number(Fraction(1, 2))


def built(operator, *parts):
    return st.tuples(*parts).map(lambda operands: apply(operator, *operands))


def scalars(depth):
    leaves = st.sampled_from([Symbol("a"), Symbol(r"\beta"), number(3), Numeral(Fraction(5, 4), 2)])
    if not depth:
        return leaves
    s, v, m = (
        st.deferred(lambda make=make: make(depth - 1)) for make in (scalars, vectors, matrices)
    )
    return st.one_of(
        leaves,
        *(built(operator, s) for operator in ("neg", "abs", "log", "exp")),
        *(built(operator, s, s) for operator in ("add", "mul", "div", "max")),
        built("pow", s, st.sampled_from([number(2), HALF, Symbol("a")])),
        built("dot", v, v),
        built("norm", v),
        built("mul", built("transpose", v), m, v),
        built("det", m),
        built("trace", m),
        s.map(lambda body: terms.summation(body, INDEX, number(1), COUNT)),
    )


def vectors(depth):
    leaves = st.sampled_from([X, Symbol(r"\mu_{#}", COLUMN, indices=("1",))])
    if not depth:
        return leaves
    s, v, m = (
        st.deferred(lambda make=make: make(depth - 1)) for make in (scalars, vectors, matrices)
    )
    sums = built("add", v, built("neg", v))
    gradients = s.map(lambda body: terms.gradient(body, X))
    return st.one_of(leaves, sums, built("mul", m, v), built("mul", s, v), gradients)


def matrices(depth):
    leaves = st.sampled_from([Symbol("A", SQUARE), terms.identity("d")])
    if not depth:
        return leaves
    v, m = (st.deferred(lambda make=make: make(depth - 1)) for make in (vectors, matrices))
    powers = built("pow", m, st.sampled_from([apply("neg", number(1)), apply("neg", HALF)]))
    outer = built("mul", v, built("transpose", v))
    return st.one_of(leaves, built("add", m, m), built("transpose", m), powers, outer)


@settings(max_examples=300)
@given(st.one_of(scalars(3), vectors(3), matrices(3)))
def test_a_printed_term_reads_back_as_itself(term):
    sorts = Sorts()
    for name, word in SORT_OF.items():
        sorts.enter(Name(name), SORTS[word], "declared")
    sorts.enter(Name(r"\mu", ("*",)), SORTS["vector"], "declared")
    syntax = read_expression(latex(term))
    assert read([Statement(syntax, "=", syntax)], sorts).relations[0].left == term
