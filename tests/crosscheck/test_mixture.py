from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.mixture import GaussianMixture

import chalkproof

clouds = st.integers(1, 2).flatmap(
    lambda d: st.lists(st.tuples(*[st.integers(-3, 3)] * d), min_size=2, max_size=4)
)
as_floats = np.vectorize(lambda text: float(Fraction(text)))


def problem(points, first="0", second="4", **options):
    classes = {"A": {"mean": first, "covariance": 1}, "B": {"mean": second, "covariance": 1}}
    return {"points": points, "classes": classes, "ask": {"mixture": options}}


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@given(clouds, st.integers(1, 9), st.integers(1, 3))
def test_the_steps_are_those_of_scikit_learn(results, cloud, tenths, steps):
    d = len(cloud[0])
    points = [list(x[:d]) for x in (*cloud, (0, 1), (1, -1), (-1, 0), (2, 2))]
    covariances = np.array([[[9, 2], [2, 8]], [[12, -3], [-3, 10]]])[:, :d, :d]
    priors = (Fraction(tenths, 10), Fraction(10 - tenths, 10))
    classes = {
        name: {"mean": points[k], "covariance": covariances[k].tolist(), "prior": priors[k]}
        for k, name in enumerate("AB")
    }
    found = results({"points": points, "classes": classes, "ask": {"mixture": {"steps": steps}}})
    model = GaussianMixture(
        2,
        tol=0,
        reg_covar=0,
        max_iter=steps,
        init_params="random",
        weights_init=np.array(priors, dtype=float),
        means_init=points[:2],
        precisions_init=np.linalg.inv(covariances),
    ).fit(points)
    expected = {"mean": model.means_, "covariance": model.covariances_, "prior": model.weights_}
    for stem, values in expected.items():
        assert np.allclose(as_floats([found[f"{stem}.{name}"] for name in "AB"]), values)


def test_only_the_means_move_if_so_asked(results):
    found = results(problem("0 4", update="means", steps=2))
    # By symmetry the means are m and 4 − m, and A's share of the point 4 is σ(4m − 8).
    mean = 0
    for _ in range(2):
        mean = 4 / (1 + np.exp(8 - 4 * mean))
    assert np.isclose(as_floats(found["mean.A"]), mean, rtol=1e-12, atol=0)
    assert "covariance.A" not in found


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        (problem("0 1 500"), "density at point 3"),
        (problem("0 1 2", second="50"), "responsibilities of class B"),
        (problem("0 1 2 30", second="30", steps=3), "class B collapses"),
        (problem(" ".join(["1"] * 300), steps=20), "limit is 4000"),
        (problem("0 1") | {"classes": {"A": "0 1", "B": "2 3"}}, "starting mean"),
    ],
)
def test_a_step_that_cannot_be_taken_is_refused(refused, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve(refused)


def test_the_problem_states_the_priors_that_the_first_step_needs(run, tmp_path):
    (tmp_path / "exam.yaml").write_text("questions: [ask: mixture]")
    run("exam", "exam.yaml", "-o", "out", "--variants", "1", "--seed", "4", "--to", "md")
    (paper,) = (tmp_path / "out" / "papers").glob("*.md")
    assert paper.read_text(encoding="utf-8").count("prior probability") == 2
