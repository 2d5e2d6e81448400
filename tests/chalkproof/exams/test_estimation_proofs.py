"""The commonest proof questions can be set, and their planted errors respect what symbols mean."""

import pytest

import chalkproof
from derive.judge import judge
from derive.kernel.verdicts import Proved
from derive.theorems import derivation
from derive.theorems.formulas import scalar

NAMES = (
    "least-squares",
    "logistic-gradient",
    "bayes-optimal",
    "gaussian-mle",
    "gaussian-mle-mean",
    "pca-variance",
)


@pytest.mark.parametrize("name", NAMES)
def test_it_is_set_as_a_proof_and_with_an_error(name, tmp_path):
    questions = [{"derive": name}, {"find-error": name}]
    chalkproof.exam({"questions": questions}, tmp_path / "exam", variants=1, seed=1, to="md")
    paper = (tmp_path / "exam" / "papers" / "1.md").read_text("utf-8")
    assert "Your proof must establish" in paper
    assert "Exactly one of the numbered steps below is false" in paper


def test_an_edit_that_holds_for_labels_0_and_1_is_no_error():
    y = scalar("y", index="i")
    assert isinstance(judge((y**3).equals(y), derivation("logistic-gradient").hypotheses), Proved)


@pytest.mark.parametrize("k", (1, 2))
def test_no_counterexample_has_a_negative_posterior(k):
    posterior = scalar("P", "random", index=k)
    assert isinstance(judge(posterior >= 0, derivation("bayes-optimal").hypotheses), Proved)
