"""Bayes' rule and the conditional risks in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    names, actions = list(given.classes), list(given.actions)
    joints = np.array([given.prior[name] * given.likelihood[name] for name in names])
    evidence = joints.sum()
    witness.agree(("evidence",), evidence, evidence)
    # Below 1e-290, floats lose their relative accuracy.
    for name, posterior in zip(names, joints / evidence, strict=True):
        witness.agree(("posterior", name), posterior, posterior + 1e-290)
    witness.least(("decision",), names, -joints, joints)
    if actions:
        risks = given.losses @ joints / evidence
        sizes = np.abs(given.losses) @ joints / evidence + 1e-290
        for name, risk, size in zip(actions, risks, sizes, strict=True):
            witness.agree(("risk", name), risk, size)
        witness.least(("action",), actions, risks, sizes)
