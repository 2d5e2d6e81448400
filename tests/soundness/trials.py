"""The kernel's verdicts on random claims, held against the oracle."""

from collections import Counter
from random import Random

from laws import random_claim
from worlds import refutes, truths

from derive.judge import judge
from derive.kernel.decision import QUICK, derived
from derive.kernel.verdicts import Proved, Refuted, Unknown

INSTANCES = 4


def trial(seed, judged):
    """What happened to the pair with this seed. A fault is in capitals.

    The algebra alone sees every pair, since the search for instances would hide its faults.
    """
    rng = Random(seed)
    claim, hypotheses, is_near_miss = random_claim(rng)
    kind = "near misses" if is_near_miss else "laws"
    events = Counter({"pairs": 1, kind: 1})

    def check(provisos, name):
        found = list(truths(claim, hypotheses, rng, INSTANCES, provisos))
        if len(found) < 2:
            found += truths(claim, hypotheses, rng, 3 * INSTANCES, provisos)
        events.update({name: 1, "instances checked": len(found)})
        events["proofs with no instance found"] += not found
        events["FALSE BUT PROVED"] += not all(found)

    provisos = derived(claim, hypotheses, QUICK)
    if not isinstance(provisos, Unknown):
        check(provisos, f"{kind} proved by algebra")
    if judged:
        verdict = judge(claim, hypotheses)
        events["judged in full"] += 1
        if isinstance(verdict, Proved):
            check(verdict.provisos, "judged proved")
        elif isinstance(verdict, Refuted):
            events["judged refuted"] += 1
            is_confirmed = refutes(verdict.witness, claim, hypotheses)
            events["witnesses beyond the oracle's range"] += is_confirmed is None
            events["BAD WITNESS"] += is_confirmed is False
    return +events


def faults(events):
    return [name for name in events if name.isupper()]
