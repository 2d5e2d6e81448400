"""Naive Bayes in floating point, counted afresh from the rows."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    rows, names, more = np.array(given.table.rows), list(given.classes), given.smoothing
    values = np.array([len(np.unique(column)) for column in rows.T[:-1]])
    groups = [rows[rows[:, -1] == name, :-1] for name in names]
    priors = np.array([len(own) for own in groups]) + more * given.smooths_priors
    priors = priors / priors.sum()
    for name, prior in zip(names, priors, strict=True):
        witness.agree(("prior", name), prior, prior)
    for label, query in given.queries.items():
        words = [own[int(i)] for own, i in zip(given.table.values, query, strict=False)]
        factors = np.array(
            [((x == words).sum(0) + more) / (len(x) + more * values) for x in groups]
        )
        joints = priors * factors.prod(axis=1)
        for name, own, joint in zip(names, factors, joints, strict=True):
            witness.agree(("conditionals", label, name), own, own)
            witness.agree(("joint", label, name), joint, joint)
            witness.agree(("posterior", label, name), joint / joints.sum(), joint / joints.sum())
        witness.least(("decision", label), names, -joints, joints)
