"""Random expressions of a given shape, over the whole term language but unknown functions."""

from derive.kernel import terms
from derive.theorems.formulas import (
    DIMENSION,
    HALF,
    IDENTITY,
    Formula,
    applied,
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

a, b, c = scalar("a"), scalar("b"), scalar("c", "positive")
i, j, N = scalar("i", "integer"), scalar("j", "integer"), scalar("N", "integer", "positive")
x, y, z, member, CLASS = *map(vector, "xyzs"), scalar("C", "set")
a_i, a_j, a_1 = (scalar("a", index=k) for k in "ij1")
x_i, x_j, x_1 = (vector("x", index=k) for k in "ij1")
t, r = scalar("t", "random"), vector("r", "random")
A, B, G, Q = matrix("A"), matrix("B"), matrix("G", "invertible"), matrix("Q", "orthogonal")
H, S, T = matrix("H", "symmetric"), matrix("S", "positive"), matrix("T", "positive")
D, L = matrix("D", "diagonal"), matrix("L", "diagonal", "positive")
U, V, w = named("U", ("d", "m")), named("V", ("d", "m")), named("w", ("m", 1))
SMALL_IDENTITY = Formula(terms.identity("m"))


def constant(value):
    return Formula(term_of(value))


def det(value):
    return applied("det", value)


def trace(value):
    return applied("trace", value)


def log(value):
    return applied("log", value)


def exp(value):
    return applied("exp", value)


def written(*rows):
    return Formula(terms.grid(tuple(tuple(map(term_of, row)) for row in rows)))


class Expressions:
    """`s`, `v` and `m` give a scalar, a vector and a square matrix; `extra` adds leaves."""

    def __init__(self, rng):
        self.rng = rng

    def pick(self, *options):
        return self.rng.choice(options)

    def _grown(self, leaves, branches, depth):
        if depth == 0 or self.rng.random() < 0.7:
            return self.rng.choice(leaves)
        return self.rng.choice(branches)(depth - 1)

    def s(self, depth=1, extra=()):
        return self._grown((a, b, a, b, c, a_i, N, *extra), self._scalars(extra), depth)

    def _scalars(self, extra):
        return (
            lambda k: self.s(k, extra) + self.s(k),
            lambda k: self.s(k, extra) * self.s(k),
            lambda k: self.s(k, extra) / self.s(k),
            lambda k: self.s(k, extra) ** self.pick(2, -1, HALF),
            lambda k: self.pick(abs, log, exp)(self.s(k, extra)),
            lambda k: applied("max", self.s(k), self.s(k)),
            lambda k: applied("dot", self.v(k), self.v(k)),
            lambda k: self.v(k).T * self.m(k) * self.v(k),
            lambda k: norm(self.v(k)),
            lambda k: self.pick(trace, det, norm)(self.m(k)),
            lambda k: total(self.s(k, (a_i, a_j, i)), self.pick(i, j), 1, self.pick(N, 2)),
            lambda k: expectation(t * self.s(k, (t,))),
            lambda k: self.v(k)[j],
            lambda _: self.pick(DIMENSION, applied("pi"), *map(constant, (0, -2, HALF))),
        )

    def v(self, depth=1, extra=()):
        branches = (
            lambda k: self.v(k, extra) - self.v(k),
            lambda k: self.s(k) * self.v(k, extra),
            lambda k: self.m(k) * self.v(k, extra),
            lambda _: U * w,
            lambda k: total(self.v(k, (x_i, x_j)), self.pick(i, j), 1, N),
            lambda k: gradient(x.T * self.v(k), x),
        )
        return self._grown((x, y, z, x, x_i, *extra), branches, depth)

    def m(self, depth=1):
        branches = (
            lambda k: self.m(k) + self.m(k),
            lambda k: self.m(k) * self.m(k),
            lambda k: self.s(k) * self.m(k),
            lambda k: self.m(k).T,
            lambda k: self.m(k) ** -1,
            lambda k: self.v(k) * self.v(k).T,
            lambda _: U * self.pick(U, V).T,
            lambda _: self.pick(S, L) ** self.pick(HALF, -HALF),
        )
        return self._grown((A, B, A, B, G, Q, H, S, D, L, IDENTITY), branches, depth)

    def spd(self):
        return self.pick(
            S, T, L, S, c * S, S + T, S**-1, Q * L * Q.T, G.T * G, x.T * x * IDENTITY + S
        )

    def grid(self):
        entries = [self.pick(a, b, c, 0, 1, -2) for _ in range(4)]
        return written(entries[:2], entries[2:])

    def context(self, shape):
        """A function to apply to both sides of an equation."""
        other = self.s(0)
        if shape == terms.SCALAR:
            return self.pick(abs, exp, lambda e: e * other, lambda e: e * y, lambda e: e**2)
        if shape == ("d", "d"):
            return self.pick(trace, det, lambda e: e * y, lambda e: e.T, lambda e: A * e)
        return self.pick(norm, lambda e: other * e, lambda e: e.T * e)
