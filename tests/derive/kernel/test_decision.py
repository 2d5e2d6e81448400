"""Claims that the kernel must prove, and traps that it must not fall into."""

from fractions import Fraction

import pytest
from expressions import (
    A,
    B,
    H,
    L,
    Q,
    S,
    T,
    a,
    b,
    constant,
    det,
    exp,
    log,
    r,
    trace,
    written,
    x,
    y,
    z,
)

from derive.judge import judge
from derive.kernel import terms
from derive.kernel.decision import decide, derived
from derive.kernel.evaluate import truth
from derive.kernel.terms import ForAll, Iff, Implies
from derive.kernel.verdicts import Instance, Proved, Refuted, Unknown
from derive.theorems.formulas import (
    DIMENSION,
    HALF,
    IDENTITY,
    Formula,
    expectation,
    gradient,
    matrix,
    named,
    norm,
    scalar,
    term_of,
    total,
    vector,
)

u, v, w, m = map(vector, "uvwm")
c, i, j = map(scalar, "cij")
p, q = scalar("p", "positive"), scalar("q", "positive")
N = scalar("N", "integer")
C, W, G = matrix("C"), matrix("W"), matrix("G", "symmetric")
U = named("U", ("d", "k"))
I, I_K = IDENTITY, Formula(terms.identity("k"))  # noqa: E741
xi, xj, yi = vector("x", index="i"), vector("x", index="j"), scalar("y", index="i")
members = scalar("K", "set")


def over_i(body):
    return total(body, i, 1, N)


def form(offset, middle):
    return offset.T * middle**-1 * offset


MEAN = m.equals(over_i(xi) / N)
SPECTRAL = S.equals(Q * L * Q.T)
EIGEN = ((S * u).equals(a * u), (S * v).equals(b * v))

TRUE = {
    "bisector": Iff(norm(x - u).equals(norm(x - v)), ((v - u).T * (x - (u + v) / 2)).equals(0)),
    "nearer": Iff(norm(x - u) < norm(x - v), (v - u).T * (x - (u + v) / 2) < 0),
    "decomposition": (
        over_i(norm(xi - z) ** 2).equals(over_i(norm(xi - m) ** 2) + N * norm(m - z) ** 2),
        MEAN,
    ),
    "least": (over_i(norm(xi - z) ** 2) >= over_i(norm(xi - m) ** 2), MEAN),
    "unique": Implies(((p * norm(m - z) ** 2).equals(0),), z.equals(m)),
    "solved": Iff((over_i(xi) - N * z).equals(0), z.equals(over_i(xi) / N)),
    "centred": (over_i(xi.T * w + 1).equals(N), over_i(xi).equals(0)),
    "scatter": (
        over_i((xi - m) * (xi - m).T).equals(over_i(xi * xi.T) - N * m * m.T),
        MEAN,
    ),
    "projected": over_i((w.T * xi) ** 2).equals(w.T * over_i(xi * xi.T) * w),
    "double sum": (over_i(xi).T * over_i(xi)).equals(over_i(total(xi.T * xj, j, 1, N))),
    "labels": (over_i(yi**2).equals(N), ForAll("i", (yi**2).equals(1))),
    "set gradient": gradient(total(norm(x - z) ** 2, x, members), z).equals(
        -2 * total(x - z, x, members)
    ),
    "quadratic gradient": gradient(x.T * A * x, x).equals((A + A.T) * x),
    "log det gradient": gradient(log(det(S)), S).equals(S**-1),
    "rayleigh": gradient((w.T * G * w) / (w.T * S * w), w).equals(
        2 * ((w.T * S * w) * G * w - (w.T * G * w) * S * w) / (w.T * S * w) ** 2
    ),
    "sigmoid": gradient(1 / (1 + exp(-a)), a).equals(1 / (1 + exp(-a)) * (1 - 1 / (1 + exp(-a)))),
    "whitening": ((W * S * W.T).equals(I), SPECTRAL, W.equals(L**-HALF * Q.T)),
    "mahalanobis": ((W.T * W).equals(S**-1), SPECTRAL, W.equals(L**-HALF * Q.T)),
    "any whitening": ((W.T * W).equals(S**-1), (W * S * W.T).equals(I)),
    "zca": ((S**-HALF).equals(Q * L**-HALF * Q.T), SPECTRAL),
    "symmetric root": (S**-HALF * S * S**-HALF).equals(I),
    "diagonalised": Iff((S * Q).equals(Q * L), (Q.T * S * Q).equals(L)),
    "orthogonal eigenvectors": ((u.T * v).equals(0), *EIGEN, a.differs(b)),
    "square inverse": ((A * A.T).equals(I), (A.T * A).equals(I)),
    "pooled": ((S**-1 + T**-1) ** -1).equals(S * (S + T) ** -1 * T),
    "sherman-morrison": ((S + u * u.T) ** -1).equals(
        S**-1 - S**-1 * u * u.T * S**-1 / (1 + form(u, S))
    ),
    "push through": ((I + U * U.T) ** -1 * U).equals(U * (I_K + U.T * U) ** -1),
    "cancel": Implies(((S * x).equals(0),), x.equals(0)),
    "cycle": trace(A * B * C).equals(trace(C * A * B)),
    "trace trick": (x.T * A * x).equals(trace(A * x * x.T)),
    "determinant": (det(S).equals(det(L)), SPECTRAL),
    "scaled determinant": log(det(p**2 * I)).equals(2 * DIMENSION * log(p)),
    "log of gaussian": log(exp(-a / 2) / (p * q**HALF)).equals(-a / 2 - log(p) - log(q) / 2),
    "covariance": (
        expectation((W * r - W * m) * (W * r - W * m).T).equals(
            W * (expectation(r * r.T) - m * m.T) * W.T
        ),
        m.equals(expectation(r)),
    ),
    "weighted": total(L[j] * (x[j] - z[j]) ** 2, j, 1, DIMENSION).equals((x - z).T * L * (x - z)),
    "positive form": (form(x - m, S) > 0, x.differs(m)),
    "squares": x.T * x + y.T * y >= 2 * x.T * y,
    "scalar squares": a**2 + b**2 + c**2 >= a * b + b * c + c * a,
    "triangle": (norm(x + y) <= norm(x) + norm(y), x.T * y <= norm(x) * norm(y)),
    "scaled order": Iff(a / p**2 < b / p**2, a < b),
    "log order": Iff(p < q, log(p) < log(q)),
    "fractions": (1 / (p * (p + 1))).equals(1 / p - 1 / (p + 1)),
    "unit": (norm(w / norm(w)).equals(1), w.differs(0)),
    "surds": (constant(8) ** HALF / 2).equals(constant(2) ** HALF),
    "characteristic": det(written((2 - a, 1), (1, 2 - a))).equals((a - 1) * (a - 3)),
    "adjugate": (written((a, b), (b, c)) ** -1).equals(written((c, -b), (-b, a)) / (a * c - b**2)),
}

FALSE = {
    "product of symmetric": (G * H).T.equals(G * H),
    "reflection": det(Q).equals(1),
    "root of a square": ((G**2) ** HALF).equals(G),
    "scalar root of a square": ((a**2) ** HALF).equals(a),
    "true only in the plane": ((A * B - B * A) ** 2 * C).equals(C * (A * B - B * A) ** 2),
    "repeated eigenvalue": ((u.T * v).equals(0), *EIGEN),
    "tall": ((U * U.T).equals(I), (U.T * U).equals(I_K)),
    "cancelled zero": Implies(((a * b).equals(a * c),), b.equals(c)),
    "squared order": Implies((a < b,), a**2 < b**2),
    "not strict": form(x, S) > 0,
    "a square that can vanish": a**2 + b**2 > 2 * a * b,
    "strict from weak": (a + c > b + c, a >= b),
    "sum of products": over_i(yi * xi).equals(over_i(yi) * over_i(xi)),
    "expected square": expectation(r.T * r).equals(expectation(r).T * expectation(r)),
    "lost factor": gradient(over_i(norm(xi - z) ** 2), z).equals(over_i(xi - z)),
}


def parts(case):
    return (case[0], case[1:]) if isinstance(case, tuple) else (case, ())


@pytest.mark.parametrize("name", TRUE)
def test_true_claims_are_proved(name):
    assert isinstance(judge(*parts(TRUE[name])), Proved)


@pytest.mark.parametrize("name", FALSE)
def test_false_claims_are_refuted_and_the_algebra_alone_does_not_prove_them(name):
    assert isinstance(judge(*parts(FALSE[name])), Refuted)
    assert isinstance(derived(*parts(FALSE[name])), Unknown)


@pytest.mark.parametrize(
    "hypotheses",
    [
        [a.equals(1), a.equals(2)],
        [p < 0],
        [(x.T * x).equals(-1)],
        [(A * B - B * A).equals(I)],
        [(x * x.T).equals(I)],
        [(S * x).equals(0), x.differs(0)],
    ],
)
def test_impossible_hypotheses_prove_nothing(hypotheses):
    assert judge(b.equals(b), hypotheses) in (Unknown("contradictory"), Unknown("no-instance"))


def test_an_outer_product_has_no_inverse():
    assert judge(((x * x.T) ** -1 * (x * x.T)).equals(I)) == Unknown("no-instance")


def test_a_conclusion_may_not_divide_by_what_could_be_zero():
    assert judge(Implies(((a * b).equals(c),), b.equals(c / a))).missing == (a.differs(0),)


def test_an_inverse_is_listed_as_a_proviso():
    assert judge((A**-1 * A).equals(I)).provisos == (det(A).differs(0),)


def test_running_out_of_budget_is_unknown():
    power = (A + B + C + W) ** 40
    assert derived(power.equals((W + C + B + A) ** 40), ()) == Unknown("budget")


NEGATIVE = Instance({}, {term_of(a): (((Fraction(-1),),),)})
MET = a < 0
# At a = -1 the sides are equal, so this is false, but no ball is fine enough to show it.
UNSETTLED = log(a * a + 1) + log(constant(3)) < log(constant(6))


@pytest.mark.parametrize(
    ("claim", "verdict"), [(a < -2, Refuted), (log(constant(3)) > 1, Proved)], ids=["false", "true"]
)
def test_an_instance_settles_nothing_unless_it_certainly_meets_every_hypothesis(claim, verdict):
    assert [truth(h, NEGATIVE, ()) for h in (MET, UNSETTLED)] == [True, None]
    assert isinstance(decide(claim, [MET], [NEGATIVE]), verdict)
    for hypotheses in ([UNSETTLED], [MET, UNSETTLED], [UNSETTLED, MET]):
        assert isinstance(decide(claim, hypotheses, [NEGATIVE]), Unknown)
