from collections import Counter
from random import Random

import pytest
from mutants import mutants
from worlds import truths

from derive.kernel.decision import QUICK, derived
from derive.kernel.verdicts import Proved, Unknown
from derive.theorems import NAMES, derivation

EACH_KIND = 2
"""How many mutants of each kind are drawn for each step."""


@pytest.mark.parametrize("name", NAMES)
def test_no_false_mutant_of_a_step_is_proved(name):
    rng, counts = Random(name), Counter()
    steps = [line.verdict for line in derivation(name).lines if isinstance(line.verdict, Proved)]
    for step in steps:
        assert all(truths(step.claim, step.hypotheses, rng, 6)), step.claim
        for candidates in mutants(step.claim, step.hypotheses).values():
            for claim, hypotheses in rng.sample(candidates, min(EACH_KIND, len(candidates))):
                counts["mutants"] += 1
                if all(truths(claim, hypotheses, rng, 12)):
                    continue
                counts["false"] += 1
                provisos = derived(claim, hypotheses, QUICK)
                if not isinstance(provisos, Unknown):
                    assert all(truths(claim, hypotheses, rng, 100, provisos)), (claim, hypotheses)
    assert counts["false"] >= max(len(steps), counts["mutants"] / 4)
