"""Claims on which either verdict could mislead, and their neighbours that keep a verdict."""

import pytest
from expressions import (
    CLASS,
    H,
    N,
    S,
    a,
    a_1,
    a_i,
    b,
    c,
    constant,
    i,
    log,
    trace,
    x,
    x_i,
    y,
    z,
)

from derive.judge import judge
from derive.kernel.definitions import definitions
from derive.kernel.evaluate import truth
from derive.kernel.terms import ForAll, Implies, Relation, Symbol, call
from derive.kernel.verdicts import Instance, Proved, Refuted, Unknown
from derive.theorems.formulas import (
    DIMENSION,
    HALF,
    IDENTITY,
    Formula,
    gradient,
    norm,
    scalar,
    term_of,
    total,
)

OTHER_CLASS, k = scalar("K", "set"), scalar("k", "integer")
a_next, a_after = (Formula(Symbol(f"a_{{#+{n}}}", indices=("i",))) for n in (1, 2))


def f(argument):
    return Formula(call(Symbol("f"), term_of(argument)))


UNKNOWN = {
    "sets of one size": (f(CLASS).equals(f(OTHER_CLASS)), [abs(CLASS).equals(abs(OTHER_CLASS))]),
    "a function named like a number": (f(2) < 3, [scalar("f").equals(3)]),
    "a condition on a function, behind a definition": (a > 0, [b.equals(f(a)), b > 0]),
    "a trait of a function's value": (a > 0, [c.equals(f(a))]),
    "the next index": (a_next > 0, [ForAll("i", a_i > 0)]),
    "a recurrence used twice": (a_after.equals(a_i + 2), [ForAll("i", a_next.equals(a_i + 1))]),
    "an index that is only a number": (b <= 1, [ForAll("i", b <= i * i + 1)]),
    "an implicit function": (gradient(b, a).equals(b * c), [log(b).equals(c * a)]),
    "an inverse function": (gradient(a * b, a).equals(b), [a.equals(2 * b)]),
    "given numbers on a curve": (gradient(b, a).equals(0), [a.equals(2 * b), b.equals(1)]),
    "a function in a premise": (
        Implies((b.equals(c * a),), gradient(a * b, a).equals(2 * c * a)),
        [],
    ),
    "a constraint that looks like a definition": (
        gradient(y.T * x - a, x).equals(y),
        [(y.T * x).equals(a)],
    ),
    "a slope in a count": (gradient(total(a, i, 1, N), N).equals(a), []),
    "a slope in the dimension": (gradient(trace(IDENTITY), DIMENSION).equals(1), []),
    "a symmetrised gradient": (gradient(x.T * H * y, H).equals(HALF * (x * y.T + y * x.T)), []),
    "a proviso that cannot hold": (gradient(norm(x - y) ** 4, x).equals(f(a) * z), [x.equals(y)]),
    "a sum that may be empty": (Implies((N > 0,), total(c, i, 1, N - 1) > 0), []),
}

DECIDED = {
    "one set": (Proved, Implies((f(CLASS) > 1,), f(CLASS) > 0), []),
    "a recurrence used once": (Refuted, a_next.equals(a_i), [ForAll("i", a_next.equals(a_i + 1))]),
    "a gradient at a point": (Proved, gradient((a - b) ** 2, a).equals(0), [a.equals(b)]),
    "a gradient by a defined symbol": (Proved, gradient(log(a), a).equals(1 / a), [a.equals(c**2)]),
    "a gradient at the mean": (
        Proved,
        gradient(total(norm(x_i - z) ** 2, i, 1, N), z).equals(0),
        [z.equals(total(x_i, i, 1, N) / N)],
    ),
    "a constraint": (
        Refuted,
        gradient(x.T * S * x, x).equals(a * x),
        [(S * x).equals(a * x), norm(x).equals(1)],
    ),
    "a symmetric gradient": (Refuted, gradient(x.T * H * x, H).equals(2 * x * x.T), []),
    "a sum that is not empty": (Proved, Implies((N >= 2,), total(c, i, 1, N - 1) > 0), []),
}


@pytest.mark.parametrize("name", UNKNOWN)
def test_a_verdict_is_withheld(name):
    assert isinstance(judge(*UNKNOWN[name]), Unknown)


@pytest.mark.parametrize("name", DECIDED)
def test_a_plain_case_is_decided(name):
    verdict, *case = DECIDED[name]
    assert isinstance(judge(*case), verdict)


def test_a_hypothesis_about_every_index_does_not_grant_that_a_sum_has_terms():
    claim = total(1, i, k, N).equals(N - k + 1)
    assert judge(claim, [ForAll("i", a_i > 0)]).provisos == (Relation(N.term, ">=", k.term),)


def test_every_index_includes_that_of_an_irrational_definition():
    meanings = definitions([a_1.equals(-(constant(2) ** HALF))])
    assert truth(ForAll("i", a_i > 0), Instance({}, {}), meanings) is False
