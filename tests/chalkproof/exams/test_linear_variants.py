import pytest

import chalkproof
from chalkproof.errors import InputError
from chalkproof.exams.variants import trial


def runs_of(question, count):
    return [variant.solved.parts[0].run for variant in trial(question, count)]


@pytest.mark.parametrize("mode", ["online", "batch"])
@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("updates", [1, 4, 7])
def test_the_perceptron_makes_exactly_the_updates_asked_for(mode, bias, updates):
    question = {"ask": [{"perceptron": {"mode": mode, "bias": bias}}], "updates": updates}
    runs = runs_of(question, 3)
    assert {(len(run["trace"]), run["converged"]) for run in runs} == {(updates, True)}
    assert len({run["passes"] for run in runs}) == 1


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
    options = {"start": [-3, -2] if name == "strict-margin" else [0, 0], "passes": 2}
    problem = {"classes": {"A": "2", "B": "1"}, "ask": {"perceptron": options}}
    (part,) = chalkproof.solve(problem)._parts
    assert part.work.steps["trace"].mistaken(part.kind.mistake(name)) == trace


def test_centroids_are_whole_and_the_count_of_errors_varies():
    runs = runs_of({"ask": "centroid"}, 15)
    assert all(entry.is_Integer for run in runs for mean in run["mean"] for entry in mean)
    assert all(run["separable"] for run in runs)
    assert len({run["misclassified"] for run in runs}) > 1


@pytest.mark.parametrize("dimension", [2, 3])
def test_the_foot_is_a_lattice_point(dimension):
    for run in runs_of({"ask": "hyperplane", "dimension": dimension}, 8):
        assert run["side"] != ("on",)
        assert all(x.is_Integer for x in run["foot"][0])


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
