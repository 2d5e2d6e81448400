from dataclasses import replace
from fractions import Fraction

import pytest

from derive.instances import instances
from derive.kernel import terms as t
from derive.kernel.definitions import definitions
from derive.kernel.evaluate import meets_traits, truth
from derive.kernel.terms import ForAll, Iff, Implies, Relation, Symbol, apply, number
from derive.kernel.verdicts import Instance


def symbols(names, shape=t.SCALAR, *traits):
    return [Symbol(name, shape, frozenset(traits)) for name in names.split()]


def operator(name):
    return lambda *operands: apply(name, *operands)


add, mul, dot, norm, T, E = map(operator, ["add", "mul", "dot", "norm", "transpose", "expect"])
COLUMN, SQUARE = ("n", 1), ("n", "n")
x, z, u, v, m = symbols("x z u v m", COLUMN)
a, b, y = symbols("a b y")
A, B, C, W = symbols("A B C W", SQUARE)
S, S2 = symbols("S S2", SQUARE, "positive")
(Q,) = symbols("Q", SQUARE, "orthogonal")
(L,) = symbols("L", SQUARE, "positive", "diagonal")
(U,) = symbols("U", ("m", "n"))
N, i = symbols("N i", t.SCALAR, "integer")
(r,) = symbols("r", COLUMN, "random")
(SET,) = symbols("D", t.SCALAR, "set")
xi, yi = (Symbol(name, COLUMN, indices=("i",)) for name in ("x_{#}", "y_{#}"))
wi = Symbol("w_{#}", indices=("i",))
xj, wj = (replace(s, indices=("j",)) for s in (xi, wi))
EYE, ZERO, ONE, ORIGIN = t.identity("n"), number(0), number(1), t.zero(COLUMN)


def eq(left, right):
    return Relation(left, "=", right)


def sub(left, right):
    return add(left, apply("neg", right))


def power(base, exponent):
    return apply("pow", base, number(Fraction(exponent)))


def total(body):
    return t.summation(body, i, ONE, N)


def squared(vector):
    return power(norm(vector), 2)


def form(vector, matrix):
    return mul(T(vector), power(matrix, -1), vector)


EIGEN = [eq(mul(S, u), mul(a, u)), eq(mul(S, v), mul(b, v))]
NONZERO = [Relation(w, "!=", ORIGIN) for w in (u, v)]
SPECTRAL = eq(S, mul(Q, L, T(Q)))
WHITE = eq(mul(W, S, T(W)), EYE)
MEAN = eq(m, apply("div", total(xi), N))
HALL = power(sub(mul(A, B), mul(B, A)), 2)
EQUIDISTANT = eq(norm(sub(x, u)), norm(sub(x, v)))
QUADRIC = eq(form(sub(x, u), S), form(sub(x, v), S2))
WEIGHTS = [eq(total(wi), ONE), ForAll("i", Relation(wi, ">", ZERO))]
SCATTER = t.gradient(t.summation(squared(sub(x, z)), x, SET), z)
UNIT = [eq(norm(u), ONE), eq(dot(v, v), ONE)]


def bisector(factor):
    return eq(dot(sub(u, v), sub(x, mul(number(Fraction(factor)), add(u, v)))), ZERO)


def discriminant(mean, covariance):
    return add(form(sub(x, mean), covariance), apply("log", apply("det", covariance)))


TRUE = {
    "eigenvectors": (eq(dot(u, v), ZERO), [*EIGEN, *NONZERO, Relation(a, "!=", b)]),
    "unit eigenvectors": (eq(dot(u, v), ZERO), [*EIGEN, *UNIT, Relation(a, ">", b)]),
    "whitening": (WHITE, [SPECTRAL, eq(W, mul(power(L, "-1/2"), T(Q)))]),
    "diagonalised": (SPECTRAL, [eq(mul(T(Q), S, Q), L)]),
    "eigenbasis": (SPECTRAL, [eq(mul(S, Q), mul(Q, L))]),
    "precision": (eq(mul(T(W), W), power(S, -1)), [WHITE, SPECTRAL]),
    "root": (eq(mul(power(S, "1/2"), power(S, "1/2")), S), []),
    "mean": (eq(total(sub(xi, m)), ORIGIN), [MEAN]),
    "stationary": (MEAN, [eq(t.gradient(total(squared(sub(xi, m))), m), ORIGIN)]),
    "bisector": (Iff(EQUIDISTANT, bisector("1/2")), []),
    "weights": (Relation(wj, "<=", ONE), WEIGHTS),
    "one of the terms": (Relation(squared(xj), "<=", total(squared(xi))), []),
    "mapped": (eq(total(yi), mul(A, total(xi))), [ForAll("i", eq(yi, mul(A, xi)))]),
    "labels": (eq(total(power(wi, 2)), N), [ForAll("i", eq(power(wi, 2), ONE))]),
    "set": (eq(SCATTER, mul(number(-2), t.summation(sub(x, z), x, SET))), []),
    "covariance": (eq(T(S), S), [eq(E(r), ORIGIN), eq(S, E(mul(r, T(r))))]),
    "irrational": (Relation(a, ">", ZERO), [eq(a, apply("exp", b))]),
}
FALSE = {
    "repeated eigenvalue": (eq(dot(u, v), ZERO), EIGEN),
    "equal eigenvalues": (eq(dot(u, v), ZERO), [*EIGEN, eq(a, b)]),
    "reflection": (eq(apply("det", Q), ONE), []),
    "Hall": (eq(mul(HALL, C), mul(C, HALL)), []),
    "tall": (eq(mul(U, T(U)), t.identity("m")), [eq(mul(T(U), U), EYE)]),
    "wide": (eq(mul(T(U), U), EYE), [eq(mul(U, T(U)), t.identity("m"))]),
    "commuting": (eq(mul(S, S2), mul(S2, S)), []),
    "whitening": (WHITE, [SPECTRAL, eq(W, mul(power(L, -1), T(Q)))]),
    "symmetric whitening": (eq(W, T(W)), [WHITE]),
    "midpoint": (Iff(EQUIDISTANT, bisector(1)), []),
    "quadric": (Implies((QUADRIC,), EQUIDISTANT), []),
    "Gaussian boundary": (eq(S, S2), [eq(discriminant(u, S), discriminant(v, S2))]),
    "sign": (eq(y, ONE), [eq(power(y, 2), ONE)]),
    "unit": (eq(u, v), UNIT),
    "singular": (Relation(apply("det", A), "!=", ZERO), []),
    "strict": (Relation(squared(x), ">", ZERO), []),
    "weights": (eq(mul(N, wj), ONE), WEIGHTS),
    "centred": (eq(xj, ORIGIN), [eq(total(xi), ORIGIN)]),
    "set": (eq(SCATTER, t.summation(sub(x, z), x, SET)), []),
    "expectation": (eq(E(dot(r, r)), dot(E(r), E(r))), []),
}


def truths(claim, hypotheses):
    defined, found = definitions(hypotheses), []
    for instance in instances(claim, hypotheses):
        assert meets_traits(instance)
        assert all(truth(hypothesis, instance, defined) for hypothesis in hypotheses)
        found.append(truth(claim, instance, defined))
    return found


@pytest.mark.parametrize("name", TRUE)
def test_a_true_claim_has_instances_and_no_counterexample(name):
    found = truths(*TRUE[name])
    assert found.count(True) >= 3
    assert False not in found


@pytest.mark.parametrize("name", FALSE)
def test_a_false_claim_has_a_counterexample(name):
    assert False in truths(*FALSE[name])


def test_impossible_hypotheses_and_undefined_claims_have_no_instance():
    assert truths(eq(a, b), [Relation(a, "<", b), Relation(b, "<", a)]) == []
    assert truths(eq(power(mul(x, T(x)), -1), A), []) == []


def test_a_claim_without_symbols_has_one_empty_instance():
    assert list(instances(eq(ONE, ONE), [])) == [Instance({}, {})]


def test_the_search_repeats_itself_and_starts_small():
    found = list(instances(*FALSE["commuting"]))
    assert found == list(instances(*FALSE["commuting"]))
    assert found[0].dimensions == {"n": 2}
    assert {instance.dimensions["n"] for instance in found} == {2, 3, 4}
