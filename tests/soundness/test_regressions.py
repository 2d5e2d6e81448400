"""Claims that a plausible shortcut in the algebra would prove."""

import pytest
from expressions import (
    CLASS,
    SMALL_IDENTITY,
    A,
    B,
    N,
    S,
    a,
    a_i,
    a_j,
    b,
    i,
    j,
    log,
    trace,
    written,
    x,
    x_1,
    x_i,
    x_j,
    z,
)
from laws import over, y_i

from derive.kernel.decision import derived
from derive.kernel.terms import ForAll, Implies, Symbol
from derive.kernel.verdicts import Unknown
from derive.theorems.formulas import (
    HALF,
    IDENTITY,
    Formula,
    gradient,
    matrix,
    named,
    norm,
    scalar,
    total,
)

C, P = named("C", ("m", "m")), named("P", ("m", "m"), "positive")
m, u_i, u_1, v_i, v_1 = (
    named(name, (2, 1), index=k)
    for name, k in (("m", None), ("u", "i"), ("u", 1), ("v", "i"), ("v", 1))
)
M_ij, M_ii = (Formula(Symbol("M_{##}", ("d", "d"), indices=("i", k))) for k in "ji")

M, s, p = scalar("M", "integer", "positive"), scalar("s"), named("p", ("d", 1))
j_1, j_2 = (scalar("j", "integer", index=k) for k in (1, 2))


def shifted(identity, positive):
    return trace(((norm(A * x) ** 2 * identity + positive) ** HALF) ** 2) - trace(positive)


FALSE = {
    "a multiple of the identity is no scalar": (
        trace(B).equals(trace(C)),
        [(x.T * A * x * IDENTITY).equals(2 * B), (x.T * A * x * SMALL_IDENTITY).equals(2 * C)],
    ),
    "nor is it one under a root": (shifted(IDENTITY, S).equals(shifted(SMALL_IDENTITY, P)), []),
    "a ForAll captures no index of a definition": (
        (u_1.T * v_1).equals(0),
        [m.equals(u_i), ForAll("i", (m.T * written((1, 0), (0, 1)) * v_i).equals(0))],
    ),
    "the limit of an inner sum says nothing of a free index": (
        i + 0 * total(total(a_j, j, 1, i), i, 1, 2) > 0,
        [ForAll("k", scalar("b", index="k") > 0)],
    ),
    "a trait at equal indices is not one at all indices": (
        over(over(M_ij**-1), j).equals(over(over(M_ij.T), j)),
        [ForAll("i", matrix("Q", "orthogonal", index="i").equals(M_ii))],
    ),
    "an entry of an equation is no definition": (
        gradient(a * b, a).equals(2 * a),
        [written((b,), (1,)).equals(written((a,), (1,)))],
    ),
    "a bound x_i is not x_j": (total(x_i - x_j, x_i, CLASS).equals(0), []),
    "a bound x_i is not x_1": (total(x_i - x_1, x_i, CLASS).equals(0), []),
    "a gradient unfolds no definition in its sum": (
        gradient(over(y_i.T * z), x).equals(N * z),
        [y_i.equals(x)],
    ),
    "nor in a sum around it": (over(gradient(y_i.T * z, x)).equals(N * z), [y_i.equals(x)]),
    "nor for a member of a set": (
        total(gradient(p.T * z, x), p, CLASS).equals(CLASS * z),
        [p.equals(x)],
    ),
    "two positions with one letter differ": (x[j_1].equals(x[j_2]), []),
    "a member of a set is no integer": (total(s * s - s, s, CLASS) >= 0, [ForAll("i", i * i >= i)]),
}

CONDITIONAL = {
    "logarithm": (Implies((a_i > 0,), over(a_i + 0 * log(a_i)) > 0), []),
    "quotient": (Implies((a_i.differs(0),), over(a_i / a_i).equals(N)), []),
    "another range": (over(a_i / a_i).equals(N), [total(1 / a_i, i, 1, M).equals(2 * b)]),
    "granted": (over(a_i / a_i).equals(N), [(1 / a_i).equals(2 * b)]),
}


@pytest.mark.parametrize("case", FALSE)
def test_the_algebra_proves_no_false_claim(case):
    assert isinstance(derived(*FALSE[case]), Unknown)


@pytest.mark.parametrize("case", CONDITIONAL)
def test_a_fact_about_other_indices_meets_no_proviso_about_a_bound_one(case):
    assert derived(*CONDITIONAL[case]) != ()
