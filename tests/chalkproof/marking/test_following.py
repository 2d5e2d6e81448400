import pytest

CLASSES = {"C1": "(0,0) (4,1) (4,-1) (8,0)", "C2": "(4,2) (8,3) (8,1) (12,2)"}
MICD = {"classes": CLASSES, "query": "(4,3)", "ask": "micd"}
WHITENING = {"covariance": [[2, 1], [1, 2]], "query": "(1,0)", "ask": "whitening"}
GAUSSIAN = {
    "classes": {
        "A": {"mean": "(0,0)", "covariance": [[1, 0], [0, 1]]},
        "B": {"mean": "(0,0)", "covariance": [[2, 0], [0, 2]]},
    },
    "ask": "gaussian",
}


def verdicts(found):
    return [answer["verdict"] for answer in found.values()]


def test_an_error_costs_once_even_across_parts(marked):
    answers = {
        "1.mean.C1": "(4,1)",
        "1.distance2.q1.C1": "4",
        "2.covariance.C1": "[32/3 0; 0 2]",
        "2.distance2.q1.C1": "2",
        "2.decision.q1": "C1",
        "2.distance2.q1.C2": "5",
    }
    found = marked(MICD | {"ask": "med, micd"}, answers)
    assert sorted(verdicts(found)) == ["follows"] * 4 + ["wrong"] * 2


def test_a_rounded_value_may_be_carried_forward(marked):
    answers = {
        "1.covariance.C1": "[10.67 0; 0 0.67]",
        "1.inverse.C1": "[0.0937 0; 0 1.4925]",
        "1.distance2.q1.C1": "13.43",
    }
    assert verdicts(marked(MICD, answers)) == ["right"] * 3


def test_wrong_eigenvalues_are_followed_in_any_order(marked):
    answers = {"1.eigenvalues": "2, 4", "1.W": "[1/2 -1/2; 1/√8 1/√8]"}
    assert verdicts(marked(WHITENING, answers)) == ["wrong", "follows"]


def test_another_whitening_matrix_is_followed_without_blame(marked):
    answers = {"1.W": "[-1/√2 1/√2; 1/√6 1/√6]", "1.whitened.q1": "(-0.71, 0.41)"}
    assert verdicts(marked(WHITENING, answers)) == ["right"] * 2


def test_another_multiple_of_fishers_direction_is_followed_without_blame(marked):
    # The scatter is diag(64, 4) and the means differ by (-4, -2), so w is along (1, 8).
    problem = MICD | {"ask": "fisher"}
    answers = {"1.w": "(1, 8)", "1.threshold": "14", "1.projection.q1": "28", "1.decision.q1": "C2"}
    assert verdicts(marked(problem, answers)) == ["right"] * 4
    assert verdicts(marked(problem, answers | {"1.threshold": "15"}))[1] == "wrong"


@pytest.mark.parametrize(
    "covariance",
    ["[1 1; 1 1]", "[0 0; 0 0]", "[1 5; -3 1]", "[pi 0; 0 1]", "[1 0]", "[1 0; 0 1; 1 1]"],
)
def test_an_impossible_value_does_not_stop_the_run(covariance, marked):
    found = marked(
        MICD, {"1.covariance.C1": covariance, "1.distance2.q1.C2": "3", "1.shape.C1.C2": "point"}
    )
    assert verdicts(found) == ["wrong", "right", "wrong"]


def test_a_slip_is_found_from_its_consequence(marked):
    for lang, start in (("en", "Divided by $N$"), ("zh", "除以")):
        (found,) = marked(MICD, {"1.distance2.q1.C1": "18"}, lang=lang).values()
        assert found["mistake"] == "divide-by-n"
        assert found["mistakes"]["divide-by-n"].startswith(start)


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        # 9/(4/3), where 9/1.3333 is 6.7502.
        (MICD, {"covariance.C1": "[10.6667 0; 0 1.3333]", "distance2.q1.C1": "6.7500"}),
        # The mean is (4/3, 0).
        (MICD | {"ask": "med"}, {"mean.C1": "(1.3333, 0)", "boundary.C1.C2": "30x + 9y = 149"}),
        # Λ in place of its root, so W is [1/(3√2) 1/(3√2); 1/√2 -1/√2].
        (
            WHITENING | {"query": "(30,0)"},
            {"W": "[0.2357 0.2357; 0.7071 -0.7071]", "whitened.q1": "(7.0711, 21.2132)"},
        ),
    ],
)
def test_a_wrong_value_that_was_typed_rounded_may_be_carried_exactly(problem, answers, marked):
    found = marked(problem, {f"1.{column}": text for column, text in answers.items()})
    assert verdicts(found) == ["wrong", "follows"]


def test_fractions_may_be_carried_exactly_beside_rounded_logarithms(marked):
    classes = GAUSSIAN["classes"] | {"B": {"mean": "(0,0)", "covariance": [[3, 0], [0, 3]]}}
    answers = {
        "1.inverse.B": "[0.33 0; 0 0.33]",
        "1.penalty.A": "1.39",
        "1.penalty.B": "3.58",
        "1.boundary.A.B": "2x² + 2y² = 6.5700",
    }
    assert verdicts(marked(GAUSSIAN | {"classes": classes}, answers)) == ["right"] * 4


@pytest.mark.parametrize(
    ("boundary", "shape", "expected"),
    [
        ("x² + y² = 4 ln 2", "circle", ["right", "right"]),
        ("x² + y² + 4 ln 2 = 0", "empty", ["wrong", "follows"]),
        ("x² + y² = ln 3 - 2 ln 2", "empty", ["wrong", "follows"]),
        ("x² + y² = ln 5 - 2 ln 2", "empty", ["wrong", "wrong"]),
        ("x² + y² = ln 4 - 2 ln 2", "point", ["wrong", "follows"]),
        ("x² - y² = ln 2", "hyperbola", ["wrong", "follows"]),
        ("x² + 2y² = 2.7726", "ellipse", ["wrong", "follows"]),
        ("x² - y² = ln 2", "parabola", ["wrong", "wrong"]),
    ],
)
def test_a_logarithmic_boundary_is_followed_into_its_shape(boundary, shape, expected, marked):
    assert (
        verdicts(marked(GAUSSIAN, {"1.boundary.A.B": boundary, "1.shape.A.B": shape})) == expected
    )


def test_an_error_elsewhere_does_not_turn_a_rounded_answer_into_one_that_follows(marked):
    answers = {
        "1.covariance.C1": "[10.67 0; 0 0.67]",
        "1.mean.C2": "(9, 9)",
        "1.inverse.C1": "[0.0937 0; 0 1.4925]",
        "1.distance2.q1.C1": "13.43",
    }
    found = marked(MICD, answers)
    assert {c: a["verdict"] for c, a in found.items() if a["verdict"] != "right"} == {
        "1.mean.C2": "wrong"
    }


BAYES = {"ask": {"bayes": {"priors": [0.2, 0.8], "likelihoods": [0.7, 0.2]}}}
PLANE = {"query": "(-5,1)", "ask": {"hyperplane": {"w": [1, -1], "alpha": 4}}}
PCA = {"points": "(-2,3) (5,2) (4,9) (1,6)", "ask": "pca"}
LEVEL_PCA = {"points": "(-2,5) (2,5) (0,6) (0,4)", "ask": "pca"}
KMEANS = {
    "points": "(9,0) (5,6) (3,0) (2,1) (7,5) (4,6)",
    "ask": {"kmeans": {"start": "(9,0) (5,6)"}},
}
SETTLED = {"points": "0 2 8 10", "ask": {"kmeans": {"start": "1 9"}}}
POSTERIORS = ("evidence", "posterior.C1", "posterior.C2")
DISTANCES = ("unit_normal", "origin_distance", "signed_distance.q1")
REBUILT = ("projection.1", "reconstruction")
STOPPED = ("assignment", "iterations")
NO_MEAN = "(0.5,0.5),(3.5,3.5),(6.5,6.5),(3.5,3.5)"


@pytest.mark.parametrize(
    ("problem", "columns", "texts", "expected"),
    [
        (BAYES, POSTERIORS, ("0.9", "7/9", "2/9"), "wrong follows follows"),
        (BAYES, POSTERIORS, ("0.3", "7/9", "2/9"), "right wrong follows"),
        (BAYES, POSTERIORS, ("0.8", "7/8", "2/8"), "wrong wrong follows"),
        (BAYES, POSTERIORS, ("0.3", "0.14", "0.86"), "right wrong follows"),
        (BAYES, POSTERIORS, ("0.3", "0.14", "0.16"), "right wrong follows"),
        (BAYES, POSTERIORS, ("0.3", "", "0.86"), "right blank wrong"),
        (PLANE, DISTANCES, ("(1,-1)", "4", "-2"), "wrong follows follows"),
        (PLANE, DISTANCES, ("(0.5,-0.5)", "2", "-1"), "wrong follows follows"),
        (PLANE, DISTANCES, ("(1,-1)", "2", "2"), "wrong wrong wrong"),
        (PLANE, DISTANCES, ("(2,0)", "4", "-2"), "wrong wrong wrong"),
        (PLANE, DISTANCES, ("(0,0)", "0", "0"), "wrong wrong wrong"),
        (PLANE, DISTANCES, ("(0.71,-0.71)", "4", "-2"), "right wrong wrong"),
        (PCA, REBUILT, ("0.71,4.95,9.19,4.95", NO_MEAN), "wrong follows"),
        (PCA, REBUILT, ("√2,0,0,0", "(1,1),(0,0),(0,0),(0,0)"), "wrong wrong"),
        (LEVEL_PCA, REBUILT, ("-2,2,0,0", "(-2,0),(2,0),(0,0),(0,0)"), "right wrong"),
        (KMEANS, STOPPED, ("1,2,1,2,2,2", "2"), "wrong follows"),
        (KMEANS, STOPPED, ("{x2,x4,x5,x6},{x1,x3}", "2"), "wrong follows"),
        (KMEANS, STOPPED, ("1,1,1,2,2,2", "2"), "wrong wrong"),
        (KMEANS, STOPPED, ("1,2,1,1,2,2", "2"), "right wrong"),
        (SETTLED, ("first_centres", *STOPPED), ("1,9.5", "1,1,2,2", "3"), "wrong right wrong"),
    ],
)
def test_another_route_is_followed_only_from_the_error_that_leads_to_it(
    problem, columns, texts, expected, marked
):
    found = marked(problem, {f"1.{c}": text for c, text in zip(columns, texts, strict=True)})
    assert verdicts(found) == expected.split()


def test_many_strange_values_and_no_right_number_are_not_followed(marked):
    problem = {
        "ask": [
            {"bayes": {"priors": [0.5, 0.5], "likelihoods": [0.2, 0.6], "loss": [[0, 1], [3, 0]]}}
        ]
    }
    typed = {"1.evidence": "0.9", "1.posterior.C1": "0.6", "1.posterior.C2": "0.4"}
    assert marked(problem, typed)["1.posterior.C2"]["verdict"] == "follows"
    answer = marked(problem, typed | {"1.risk.C1": "7", "1.risk.C2": "9"})["1.posterior.C2"]
    assert (answer["verdict"], answer["to_review"]) == ("wrong", True)
