from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational

import chalkproof
from chalkproof.input import sampling
from chalkproof.input.tables import read_table
from chalkproof.lab import neighbours
from derive.algebra.metrics import EUCLIDEAN
from numeric.knn import outcome

TABLE = "x,y,kind\n0.1,1,a\n0.3,1,a\n0.3,1,b\n0.5,1,b\n"


@pytest.fixture
def lab(tmp_path):
    def solved(text, ask="med", encoding="utf-8", **options):
        (tmp_path / "t.csv").write_bytes(text.encode(encoding))
        data = {"file": str(tmp_path / "t.csv"), "label": "kind", **options}
        return chalkproof.solve({"data": data, "ask": ask}, encoding=encoding)

    return solved


def training(solution):
    return solution.to_json()["lab"]["classifiers"][0]["training"]


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", "\t").replace("kind", " KIND"),
        "sep=|\n" + TABLE.replace(",", "|"),
        "Lab 2, spring\n\n" + TABLE.replace(",", ",,").replace("\n", ",\n,,\n"),
    ],
)
def test_each_way_of_saving_gives_the_same_exact_ties(lab, text):
    assert training(lab(text))["confusion"] == [[1, 0, 1], [0, 1, 1]]


def test_cells_stay_text_and_keep_their_lines(tmp_path):
    (tmp_path / "t.csv").write_text('名单\n学号,a\n007,"[1; 2]\nx"\n\n008\n', encoding="gbk")
    table = read_table(tmp_path / "t.csv", "gbk", ["id", "学号"])
    assert [(row.line, row.cells) for row in table.rows] == [
        (3, ("007", "[1; 2]\nx")),
        (6, ("008", "")),
    ]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (TABLE.replace("0.5", "NA"), {}, "row 5, column 'x': the value is missing"),
        (TABLE.replace("0.5", "2024-01-05"), {}, "is no number"),
        (TABLE.replace("0.5", '"1,234"'), {}, "thousands"),
        (TABLE.replace("0.5", "0,5"), {}, "4 cells"),
        (TABLE.replace("x,", "Id,"), {}, r"features: \[y\]"),
        (TABLE.replace(",1,", ",red,"), {}, r"features: \[x\]"),
        (TABLE.replace("kind", "kinds"), {}, "Did you mean kinds"),
        (TABLE + "1,1,cat\n2,2,Cat\n", {}, "one class or two"),
        (TABLE + '1,1,"a\n2,2,b\n3,3,b\n', {}, "never closed"),
        (TABLE, {"split": 0.8}, "held out"),
        (TABLE, {"features": ["x", "Kind"]}, "is the label"),
        (TABLE, {"ask": "micd"}, "singular"),
    ],
)
def test_refusals(lab, text, options, message):
    with pytest.raises(chalkproof.InputError, match=message):
        lab(text, **options)


def test_a_test_file_may_order_its_columns_differently(lab, tmp_path):
    (tmp_path / "u.csv").write_text("kind;x\nb;0,1\nb;0,9\na;0,3\n")
    solution = lab(TABLE, features="x", test=str(tmp_path / "u.csv"))
    test = solution.to_json()["lab"]["classifiers"][0]["test"]
    assert (test["confusion"], test["error_rate"]) == ([[0, 0, 1], [1, 1, 0]], "1/3")
    assert "1 of the 3 test points" in solution.to_text(1000)


tenths = st.integers(0, 6).map(lambda n: 10**8 + Rational(n, 10))
points = st.lists(st.tuples(tenths, tenths), min_size=2, max_size=6).map(tuple)


@pytest.mark.parametrize("few", [0, 400])
@given(first=points, second=points, queries=points, k=st.integers(1, 4))
def test_votes_are_exact_at_decimal_ties(few, first, second, queries, k):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(neighbours, "_FEW_POINTS", few)
        found = neighbours.neighbour_vote([first, second], k, EUCLIDEAN).winners(queries)
    labels = [0] * len(first) + [1] * len(second)
    for (x, y), winners in zip(queries, found, strict=True):
        squares = [Fraction(str((x - u) ** 2 + (y - v) ** 2)) for u, v in first + second]
        assert winners.tolist() == outcome(squares, labels, k, 2)[0].tolist()


def test_a_split_is_a_seeded_partition_of_each_class():
    classes = [tuple((n,) for n in range(size)) for size in (10, 20)]
    kept, held = sampling.split(classes, Rational(3, 10), 1)
    assert list(map(len, held)) == [3, 6]
    assert [tuple(sorted(a + b)) for a, b in zip(kept, held, strict=True)] == classes
    assert held != sampling.split(classes, Rational(3, 10), 2)[1]


def test_a_sample_has_the_given_moments():
    mean, *covariance = (tuple(map(Rational, row)) for row in ((5, -1), (4, 1), (1, 1)))
    (drawn,), (test,) = sampling.sample([(mean, covariance)], 4000, 1)
    assert np.allclose(np.array(drawn, dtype=float).mean(axis=0), [5, -1], atol=0.1)
    assert np.allclose(np.cov(np.array(drawn, dtype=float).T), [[4, 1], [1, 1]], atol=0.2)
    assert drawn != test


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_starter_keeps_the_given_means_and_trains_knn_on_the_sample(lang, tmp_path):
    solution = chalkproof.solve(chalkproof.example("lab"), lang=lang)
    found = solution.to_json()
    assert found["parts"][0]["results"]["mean.B"] == ["3", "2"]
    nearest = found["lab"]["classifiers"][2]
    assert (nearest["k"], nearest["training"]["errors"], nearest["test"]["points"]) == (1, 0, 200)
    solution.save(tmp_path / "lab.pdf")
    assert (tmp_path / "lab.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "ask",
    [
        "centroid",
        {"knn": {"k": 1, "metric": "chebyshev"}},
        {"med": {"metric": "manhattan"}},
        {"med": {"prototype": "nearest", "weights": [2, 3]}},
    ],
)
def test_other_classifiers_count_the_same_ties(lab, ask):
    solution = lab(TABLE, ask)
    assert training(solution)["confusion"] == [[1, 0, 1], [0, 1, 1]]
    assert "2 of the 4 training points" in solution.to_text(1000)


@pytest.mark.parametrize("more", ["", "0,9,c\n"])
def test_a_converged_perceptron_is_right_on_every_training_point(lab, more):
    counts = training(lab("x,y,kind\n0,0,a\n1,0,a\n3,1,b\n4,0,b\n" + more, "perceptron"))
    assert (counts["errors"], counts["ties"]) == (0, 0)


@pytest.mark.parametrize("ask", ["gaussian", "fisher"])
def test_gaussian_and_fisher_count_an_exact_tie(lab, ask):
    solution = lab("x,kind\n0.1,a\n0.3,a\n0.3,b\n0.5,b\n", ask)
    assert training(solution)["confusion"] == [[1, 0, 1], [0, 1, 1]]


def test_gaussian_and_fisher_score_as_scikit_learn_does(lab):
    from sklearn import discriminant_analysis as peers
    from sklearn.metrics import confusion_matrix

    y = np.repeat([0, 1], 60)
    X = (np.random.default_rng(0).normal(size=(120, 2)) * (1 + 2 * y[:, None]) + y[:, None]).round(
        2
    )
    text = "x,y,kind\n" + "".join(f"{a},{b},{c}\n" for (a, b), c in zip(X, y, strict=True))
    ours = lab(text, ["gaussian", "fisher", "micd"]).to_json()["lab"]["classifiers"]
    tables = [[row[:2] for row in each["training"]["confusion"]] for each in ours]
    models = (peers.QuadraticDiscriminantAnalysis(), peers.LinearDiscriminantAnalysis())
    assert tables[:2] == [confusion_matrix(y, m.fit(X, y).predict(X)).tolist() for m in models]
    assert tables[0] != tables[2]


def test_a_sampled_lab_gives_its_priors_to_gaussian_and_its_points_to_fisher():
    classes = {
        "A": {"mean": "(0,0)", "covariance": [[1, 0], [0, 1]], "prior": "999/1000"},
        "B": {"mean": "(1,0)", "covariance": [[1, 0], [0, 1]], "prior": "1/1000"},
    }
    problem = {"classes": classes, "sample": {"size": 20, "seed": 1}, "ask": "gaussian, fisher"}
    found = chalkproof.solve(problem).to_json()
    assert found["lab"]["classifiers"][0]["test"]["confusion"] == [[20, 0, 0], [20, 0, 0]]
    assert found["parts"][1]["results"]["mean.A"] != ["0", "0"]
