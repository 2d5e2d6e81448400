"""The kernel, supplied with instances to try."""

from collections.abc import Sequence

from derive.instances import instances
from derive.kernel.decision import decide
from derive.kernel.terms import Claim, Hypothesis
from derive.kernel.verdicts import Verdict


def judge(claim: Claim, hypotheses: Sequence[Hypothesis] = ()) -> Verdict:
    return decide(claim, hypotheses, instances(claim, hypotheses))
