import pytest

from chalkproof.engine.work import Work
from chalkproof.errors import InputError
from chalkproof.exams.variants import trial
from chalkproof.kinds.perceptron import KIND
from derive.algebra.exact import ONE, ZERO
from derive.data import Data, Group
from derive.solvers.perceptron import Task


@pytest.mark.parametrize("mode", ["online", "batch"])
@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("updates", [1, 4, 7])
def test_the_perceptron_makes_exactly_the_updates_asked_for(mode, bias, updates):
    question = {"ask": [{"perceptron": {"mode": mode, "bias": bias}}], "updates": updates}
    runs = [variant.solved.parts[0].result.training for variant in trial(question, 3)]
    assert {(len(run.trace), run.ending) for run in runs} == {(updates, "clean")}
    assert len({len(run.visits) for run in runs}) == 1


@pytest.mark.parametrize(
    ("name", "trace"),
    [
        ("dropped-label", ((2, 1), (3, 2), (4, 3))),
        ("strict-margin", ((-1, -1), (1, 0), (0, -1))),
        ("fixed-bias", ((2, 0), (1, 0), (0, 0))),
        ("other-mode", ((1, 0), (0, -1))),
        ("one-pass", ((2, 1), (1, 0))),
    ],
)
def test_a_wrong_rule_is_rerun_from_the_start(name, trace):
    data = Data(1, (Group("A", ((2 * ONE,),)), Group("B", ((ONE,),))))
    start = (ZERO, ZERO) if name != "strict-margin" else (-3 * ONE, -2 * ONE)
    task, work = Task(data, True, start, ONE, "online", (0, 1), 2, 2), Work()
    KIND.solve(task, work)
    mistake = next(mistake for mistake in KIND.mistakes if mistake.name == name)
    assert mistake.slip(work.steps["trace"], task, {}) == trace


def test_centroids_are_whole_and_the_count_of_errors_varies():
    results = [variant.solved.parts[0].result for variant in trial({"ask": "centroid"}, 15)]
    assert all(entry.is_Integer for result in results for mean in result.means for entry in mean)
    assert all(result.separability.proof.plane for result in results)
    assert len({len(result.wrong) for result in results}) > 1


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"ask": "perceptron", "updates": 50}, "out of range"),
        ({"ask": [{"perceptron": {"passes": 2}}]}, "take 3 passes"),
        ({"ask": [{"perceptron": {"start": [1, 2]}}]}, "3 weights"),
        ({"ask": "centroid", "classes": 3}, "two classes"),
    ],
)
def test_impossible_requests_are_refused(question, cause):
    with pytest.raises(InputError, match=cause):
        trial(question, 1)
