"""Random claims: a true law filled with random expressions, or a near miss of one.

A law's parameters say what to fill in: p and q are scalars, u and v vectors, M and K square
matrices, P is positive definite, and E and F are written out. It gives a claim, then hypotheses.
"""

from expressions import (
    CLASS,
    SMALL_IDENTITY,
    A,
    B,
    D,
    Expressions,
    G,
    H,
    L,
    N,
    Q,
    S,
    U,
    V,
    a,
    a_1,
    a_i,
    a_j,
    b,
    c,
    det,
    exp,
    i,
    j,
    log,
    member,
    r,
    t,
    trace,
    w,
    x,
    x_1,
    x_i,
    x_j,
    y,
    z,
)
from mutants import mutants

from derive.kernel.terms import (
    ForAll,
    Iff,
    Implies,
    Relation,
    rewritten,
    terms_in,
)
from derive.theorems.formulas import (
    DIMENSION,
    HALF,
    IDENTITY,
    Formula,
    applied,
    expectation,
    gradient,
    named,
    norm,
    scalar,
    total,
    vector,
)

m, k, y_i = vector("m"), scalar("k"), vector("y", index="i")
pair = named("u", (2, 1))


def over(body, index=i):
    return total(body, index, 1, N)


LAWS = (
    lambda M, K: (M * K).T.equals(K.T * M.T),
    lambda M, K: ((M + K) * (M - K)).equals(M**2 - M * K + K * M - K**2),
    lambda M, K: ((M * K) ** -1).equals(K**-1 * M**-1),
    lambda M: ((M + A) ** -1 * M).equals(IDENTITY - (M + A) ** -1 * A),
    lambda M, p: ((p * M).T ** -1).equals((M**-1).T / p),
    lambda M, u, v: (u.T * M * v).equals(v.T * M.T * u),
    lambda u, v: (u * v.T * u).equals((u.T * v) * u),
    lambda M, K: trace(M * K * A).equals(trace(A * M * K)),
    lambda M, u, v: trace(M * u * v.T).equals(v.T * M * u),
    lambda p: trace(p * IDENTITY + U * V.T).equals(p * DIMENSION + trace(V.T * U)),
    lambda M, K: det(M * K.T).equals(det(K) * det(M)),
    lambda M: det(M**-1).equals(1 / det(M)),
    lambda M: det(c * M).equals(c**DIMENSION * det(M)),
    lambda M: det(Q * M * Q.T).equals(det(M)),
    lambda: (det(Q) ** 2).equals(1),
    lambda M: (D * L * M).equals(L * D * M),
    lambda u: (H * u).T.equals(u.T * H),
    lambda P: (P**HALF * P**HALF).equals(P),
    lambda P: (P**-HALF * P * P**-HALF).equals(IDENTITY),
    lambda: ((Q * L * Q.T) ** HALF).equals(Q * L**HALF * Q.T),
    lambda u, v: (norm(u - v) ** 2).equals(u.T * u - 2 * u.T * v + v.T * v),
    lambda u: norm(Q * u).equals(norm(u)),
    lambda u: norm(c * u).equals(c * norm(u)),
    lambda M: (norm(M) ** 2).equals(trace(M * M.T)),
    lambda p: ((p**2) ** HALF).equals(abs(p)),
    lambda p: ((c * p) ** HALF).equals(c**HALF * p**HALF),
    lambda p, q: (1 / p + 1 / q).equals((p + q) / (p * q)),
    lambda p, q: applied("max", p, q).equals((p + q + abs(p - q)) / 2),
    lambda p: log(c * p).equals(log(c) + log(p)),
    lambda p: log(exp(p)).equals(p),
    lambda p, q: exp(p - q).equals(exp(p) / exp(q)),
    lambda: log(det(S**-1)).equals(-log(det(S))),
    lambda M: over(M * x_j + y, j).equals(over(M * x_j, j) + N * y),
    lambda p: over(a_i * x_i * b + p * y).equals(b * over(a_j * x_j, j) + over(p * y)),
    lambda: (over(a_i) * over(x_i)).equals(over(over(a_i * x_j, j))),
    lambda M: over(over(x_i.T * M * x_j, j)).equals(over(over(x_i.T * M * x_j), j)),
    lambda: (a_i * over(x_i)).equals(over(a_i * x_j, j)),
    lambda: total(i * a_i, i, 1, 2).equals(a_1 + 2 * scalar("a", index=2)),
    lambda u: total(member - u, member, CLASS).equals(total(member, member, CLASS) - CLASS * u),
    lambda M, u: expectation(M * r + u).equals(M * expectation(r) + u),
    lambda: expectation((t - expectation(t)) ** 2).equals(expectation(t**2) - expectation(t) ** 2),
    lambda: expectation(over(a_i * t * r)).equals(over(a_i) * expectation(t * r)),
    lambda: gradient(x.T * A * x, x).equals((A + A.T) * x),
    lambda u, v: gradient(u.T * v, x).equals(gradient(v.T * u, x)),
    lambda p: gradient(a * p, a).equals(p + a * gradient(a + p, a) - a),
    lambda: gradient(norm(x - y), x).equals((x - y) / norm(x - y)),
    lambda: gradient(trace(A * B * G), A).equals((B * G).T),
    lambda: gradient(log(det(A)), A).equals((A**-1).T),
    lambda: gradient(over(norm(x_i - z) ** 2), z).equals(-2 * over(x_i - z)),
    lambda: total(x[j] * D[j] * y[j], j, 1, DIMENSION).equals(x.T * D * y),
    lambda u, v: (D * u + v)[j].equals(D[j] * u[j] + v[j]),
    lambda E, F: (E * F).T.equals(F.T * E.T),
    lambda E, F: det(E * F).equals(det(E) * det(F)),
    lambda E: (E**-1 * E * pair).equals(pair),
    lambda u, P: u.T * P * u >= 0,
    lambda p, q: p**2 + q**2 >= 2 * p * q,
    lambda u, v: u.T * u + v.T * v >= 2 * u.T * v,
    lambda: applied("max", a, b) >= a,
    lambda p: exp(p) + abs(p) > 0,
    lambda P: det(P) > 0,
    lambda p: over(a_i**2 + p**2) >= 0,
    lambda u, P: Implies((u.differs(0),), u.T * P * u > 0),
    lambda u: Implies(((G * u).equals(0),), u.equals(0)),
    lambda p, q: Implies((p.differs(0), (p * q).equals(p * b)), q.equals(b)),
    lambda p, q: Implies((p > q, q >= 0), p**2 > q**2),
    lambda p, q: Implies((p > 0, q < 0), p * q < 0),
    lambda p, q: Iff(c * p < c * q, p < q),
    lambda p, q: Iff((p + b).equals(q), (2 * p).equals(2 * q - 2 * b)),
    lambda u, v: Iff(norm(u) <= norm(v), u.T * u <= v.T * v),
    lambda u: Iff(norm(u).equals(0), u.equals(0)),
    lambda u, M: ((M * m).equals(M * u + M * y), m.equals(u + y)),
    lambda: (over(x_i - m).equals(0), m.equals(over(x_i) / N)),
    lambda: (over(a_i * m).equals(over(a_j, j) * x_i), m.equals(x_i)),
    lambda: (gradient(m.T * y, x).equals(A.T * y), m.equals(A * x)),
    lambda: (over(y_i).equals(A * over(x_i)), ForAll("i", y_i.equals(A * x_i))),
    lambda: (over(a_j, j) + a_1 > 0, ForAll("i", a_i > 0)),
    lambda: ((y.T * (over(x_i) + x_1)).equals(0), ForAll("i", (y.T * x_i).equals(0))),
    lambda: ((A**2 * x).equals(k**2 * x), (A * x).equals(k * x)),
    lambda: (((a - b) * x.T * y).equals(0), (H * x).equals(a * x), (H * y).equals(b * y)),
    lambda: (norm(U * w).equals(norm(w)), (U.T * U).equals(SMALL_IDENTITY)),
    lambda: (trace(U * U.T).equals(trace(SMALL_IDENTITY)), (U.T * U).equals(SMALL_IDENTITY)),
    lambda M: ((B * A * M).equals(M), (A * B).equals(IDENTITY)),
    lambda p, M: ((2 * B * M).equals(p * M), (p * IDENTITY).equals(2 * B)),
)

FILLERS = {
    "p": "s",
    "q": "s",
    "u": "v",
    "v": "v",
    "M": "m",
    "K": "m",
    "P": "spd",
    "E": "grid",
    "F": "grid",
}
LOOK_ALIKES = {
    old.term: new.term
    for old, new in (
        (Q, G),
        (G, A),
        (H, A),
        (S, H),
        (L, D),
        (D, H),
        (c, a),
        (U, V),
        (x_j, x_i),
        (a_j, a_i),
        (a_i, a_1),
        (x_i, x_j),
    )
}


def _mapped(claim, change):
    if isinstance(claim, Implies):
        premises = tuple(_mapped(premise, change) for premise in claim.premises)
        return Implies(premises, _mapped(claim.conclusion, change))
    if isinstance(claim, Iff):
        return Iff(_mapped(claim.left, change), _mapped(claim.right, change))
    return Relation(rewritten(claim.left, change), claim.sign, rewritten(claim.right, change))


def random_claim(rng):
    """A claim, its hypotheses, and whether it is a near miss."""
    source, law = Expressions(rng), rng.choice(LAWS)
    names = law.__code__.co_varnames[: law.__code__.co_argcount]
    made = law(*(getattr(source, FILLERS[name])() for name in names))
    claim, *hypotheses = made if isinstance(made, tuple) else (made,)
    if isinstance(claim, Relation) and claim.sign == "=" and rng.random() < 0.2:
        context = source.context(claim.left.shape)
        claim = context(Formula(claim.left)).equals(context(Formula(claim.right)))
    if rng.random() < 0.5:
        return claim, tuple(hypotheses), False
    # A symbol loses a trait, or an index is captured.
    alike = [term for term in terms_in(claim) if term in LOOK_ALIKES]
    if alike and rng.random() < 0.4:
        old = rng.choice(alike)
        return _mapped(claim, {old: LOOK_ALIKES[old]}.get), tuple(hypotheses), True
    return *rng.choice(rng.choice(list(mutants(claim, tuple(hypotheses)).values()))), True
