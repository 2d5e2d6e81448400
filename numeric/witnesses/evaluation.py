"""A classifier's counts and rates from its labels, and the area by comparing every pair."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    truth = np.array(given.truth)
    actual = truth == given.positive
    if given.has_predictions:
        if given.predicted:
            called, right = np.array(given.predicted) == given.positive, truth == given.predicted
        else:
            # Only the exact values can place a score that rounds to the threshold.
            scores, cut = given.scores, given.threshold
            called = np.where(scores == cut, given.called == 1, scores > cut)
            right = called == actual
        tn, fp, fn, tp = np.bincount(2 * actual + called, minlength=4)
        found = {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": right.mean()}
        found |= {"recall": called[actual].mean(), "f1": 2 * tp / (actual.sum() + called.sum())}
        found |= {"precision": actual[called].mean()} if called.any() else {}
        found |= {} if actual.all() else {"specificity": (~called[~actual]).mean()}
        for name, value in found.items():
            witness.agree((name,), value, 1)
    # Scores that differ by less than rounding cannot be ranked here.
    if given.has_scores and len(cuts := np.unique(given.scores)) == len(given.thresholds):
        high, low = given.scores[actual], given.scores[~actual]
        curve = [[(low >= cut).mean(), (high >= cut).mean()] for cut in (np.inf, *cuts[::-1])]
        witness.agree(("roc",), curve, 1)
        witness.agree(("auc",), (1 + np.sign(high[:, None] - low).mean()) / 2, 1)
