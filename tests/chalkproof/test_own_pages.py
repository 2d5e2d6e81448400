"""The pages that chalkproof writes pass its own check."""

import pytest
from golden_sources import PROBLEMS as GOLDEN_PROBLEMS
from golden_sources import STARTERS

import chalkproof

PROBLEMS = {name: text for name, text in GOLDEN_PROBLEMS.items() if f"{name}.yaml" in STARTERS}
PROBLEMS["wide"] = {
    "covariance": [
        [900001, 1, 2, 0, 1, 3],
        [1, 800002, 1, 2, 0, 1],
        [2, 1, 700003, 1, 2, 0],
        [0, 2, 1, 600004, 1, 2],
        [1, 0, 2, 1, 110005, 1],
        [3, 1, 0, 2, 1, 130006],
    ],
    "ask": ["whitening"],
}

PROBLEMS["measured"] = {
    "classes": {"A": "(2.5,2.4) (0.5,0.7) (2.2,2.9)", "B": "(3.1,1.0) (4.3,2.7) (5,1.6)"},
    "query": "(2,2)",
    "ask": ["gaussian", "fisher", "pca"],
}
PROBLEMS["line"] = {
    "classes": {"A": {"mean": 0, "covariance": 1}, "B": {"mean": 3, "covariance": 4}},
    "ask": ["gaussian"],
}


def complaints(report, folder):
    pages = folder / "page.md", folder / "page.tex"
    report.save(*pages)
    formulas = chalkproof.check(*pages).to_json()["formulas"]
    assert len({formula["file"] for formula in formulas}) == len(pages)
    return [
        (formula["verdict"], formula["source"])
        for formula in formulas
        if formula["verdict"] in ("refuted", "ill-formed", "unread")
    ]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_solutions_pass(name, lang, tmp_path):
    assert complaints(chalkproof.solve(PROBLEMS[name], lang=lang), tmp_path) == []


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_derivations_pass(lang, tmp_path):
    assert complaints(chalkproof.derive(lang=lang), tmp_path) == []
