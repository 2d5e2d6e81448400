from collections import Counter
from random import Random

import pytest
from expressions import A, B, D, G, H, Q, S, a, a_i, a_j, det, j, log, r, x, y
from laws import over
from trials import faults, trial
from worlds import truths

from derive.kernel.terms import Implies
from derive.theorems.formulas import HALF, IDENTITY, expectation, gradient, norm

PAIRS = 1500


def test_no_random_pair_gets_a_wrong_verdict():
    trials = [trial(seed, judged=seed % 10 == 0) for seed in range(PAIRS)]
    assert {seed: faults(events) for seed, events in enumerate(trials) if faults(events)} == {}
    counts = sum(trials, Counter())
    assert counts["laws proved by algebra"] > 0.8 * counts["laws"]
    assert counts["instances checked"] > 3 * counts["laws proved by algebra"]
    assert counts["judged refuted"] > 15


@pytest.mark.parametrize(
    "claim",
    [
        det(Q).equals(1),
        det(A).differs(0),
        (H * S).equals(S * H),
        ((A * B - B * A) ** 2 * G).equals(G * (A * B - B * A) ** 2),
        ((a**2) ** HALF).equals(a),
        ((H**2) ** HALF).equals(H),
        Implies(((D * A).equals(A * D), D.differs(0)), A.equals(A.T)),
        norm(x) > 0,
        gradient(x.T * A * x, x).equals(2 * A * x),
        expectation(r * r.T).equals(expectation(r) * expectation(r).T),
        (over(a_i) ** 2).equals(over(a_i**2)),
    ],
)
def test_the_oracle_finds_a_trap_false(claim):
    assert False in truths(claim, (), Random(0), 100)


@pytest.mark.parametrize(
    "claim",
    [
        (S**HALF * S**HALF).equals(S),
        gradient(log(det(A)), A).equals(A.T**-1),
        det(IDENTITY + x * y.T).equals(1 + y.T * x),
        (over(a_i) ** 2).equals(over(over(a_i * a_j, j))),
    ],
)
def test_the_oracle_finds_a_theorem_true(claim):
    assert set(truths(claim, (), Random(0), 30)) == {True}
