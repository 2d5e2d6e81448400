import json
from fractions import Fraction

import pytest

from chalkproof.engine.dice import Dice
from chalkproof.errors import InputError
from chalkproof.exams import proofs
from chalkproof.exams.false_steps import flaws
from chalkproof.exams.proofs import plant_error, proof_item
from derive.derivation import Assumed
from derive.judge import judge
from derive.kernel.verdicts import Proved, Refuted
from derive.theorems import derivation
from reports.document import Comment, Formula
from reports.maths.linebreak import lay_out
from reports.quizzes.quiz import EssayGap

MARKS = Fraction(5)


@pytest.mark.parametrize("name", ["eigen-equation", "diagonalisation", "weighted-distance"])
def test_exactly_one_step_is_false(name):
    sound = derivation(name)
    given = [*sound.hypotheses, *(x.claim for x in sound.lines if isinstance(x.verdict, Assumed))]
    found = [flaw for position in range(len(sound.lines)) for flaw in flaws(name, position)]
    assert len({flaw.position for flaw in found}) > 1
    for flaw in found:
        for position, line in enumerate(flaw.spoiled.lines):
            if position == flaw.position:
                assert isinstance(judge(line.claim, given), Refuted)
            elif line != sound.lines[position]:
                assert isinstance(judge(line.claim, line.verdict.hypotheses), Proved)
            if line.continues:
                assert line.claim.left == flaw.spoiled.lines[position - 1].claim.right


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_stored_error_needs_no_catalogue(lang):
    error = json.loads(json.dumps(plant_error("diagonalisation", Dice(1))))
    item = proof_item("withdrawn", MARKS, lang, error)
    (gap,) = item.gaps
    assert f"({error['step']})" in "".join(gap.options[gap.correct])
    assert len(gap.options) == 4
    right = error["right"]
    correction = Formula(right["left"], ((right["sign"], right["right"]),))
    assert correction in item.solution
    formulas = [block for block in item.statement if isinstance(block, Formula)]
    shown = [(b.left.partition(r"\quad} ")[2], b.links) for b in formulas]
    assert [left for left, _ in shown] == [line["left"] for line in error["lines"]]
    assert len(shown) == 5
    assert (correction.left, correction.links) not in shown


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_step_begins_with_its_number_on_the_same_line(lang):
    item = proof_item("med-boundary", MARKS, lang, plant_error("med-boundary", Dice(1)))
    formulas = [block for block in item.statement if isinstance(block, Formula)]
    assert any(lay_out(formula).rows[1:] for formula in formulas)
    for number, formula in enumerate(formulas, 1):
        label, _, maths = "".join(lay_out(formula).rows[0]).partition(r"\quad")
        assert f"({number})" in label
        assert r"\boldsymbol{\mu}" in maths
        assert not formula.tag


def test_a_derivation_without_a_flaw_is_refused(monkeypatch):
    monkeypatch.setattr(proofs, "flaws", lambda name, position: ())
    with pytest.raises(InputError, match="no simple edit"):
        plant_error("eigen-equation", Dice(1))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_proof_question_shows_the_goal_and_no_step(lang):
    item = proof_item("eigen-equation", MARKS, lang)
    (goal,) = (block for block in item.statement if isinstance(block, Formula))
    assert goal.links[0][0] == r"\iff"
    assert not any(isinstance(block, Comment) for block in item.statement)
    assert item.gaps == (EssayGap(MARKS),)


def test_the_result_is_never_among_what_may_be_assumed():
    item = proof_item("signed-distance", MARKS, "en")
    (usable,) = (block.items for block in item.statement if hasattr(block, "items"))
    assert [text[0].latex.split(" = ")[0] for text in usable] == [r"\mathbf{p}"]
