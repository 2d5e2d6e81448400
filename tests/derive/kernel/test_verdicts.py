"""Only the kernel makes a Proved."""

import copy
import pickle
import re
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest
from expressions import a

from derive.judge import judge
from derive.kernel.verdicts import Proved

ROOT = Path(__file__).parents[3]
TRUE, FALSE = (a + a).equals(2 * a), (a + a).equals(a)


@pytest.mark.parametrize(
    "forge",
    [
        lambda proved: Proved(FALSE, (), ()),
        lambda proved: replace(proved, claim=FALSE),
        lambda proved: proved.__init__(FALSE, (), ()),
        lambda proved: type("Assumed", (Proved,), {}),
    ],
    ids=["directly", "by replace", "by initialising again", "by a subclass"],
)
def test_it_cannot_be_made_elsewhere(forge):
    with pytest.raises(TypeError, match="only the kernel"):
        forge(judge(TRUE))


def test_it_keeps_the_claim_that_was_proved():
    proved = judge(TRUE)
    with pytest.raises(FrozenInstanceError):
        proved.claim = FALSE
    assert (proved.claim, proved.hypotheses, proved.provisos) == (TRUE, (), ())
    assert copy.deepcopy(proved) == pickle.loads(pickle.dumps(proved)) == proved


def test_one_file_goes_past_the_constructor():
    past = re.compile(r"__new__\(\s*(\w+\.)?Proved|Proved\.__new__|decision(\.| import .*)_proved")
    files = (path for folder in ("chalkproof", "derive") for path in (ROOT / folder).rglob("*.py"))
    found = [path for path in files if past.search(path.read_text(encoding="utf-8"))]
    assert found == [ROOT / "derive/kernel/decision.py"]
