"""What the kinds' pages say, on problems whose answers textbooks print."""

import pytest

import chalkproof
from chalkproof.writing.sheet import Sheet
from derive.data import Data
from derive.solvers.bayes import REJECT
from derive.typeset import Typesetter

PARABOLIC = {"A": "(2,6) (3,4) (3,8) (4,6)", "B": "(1,-2) (3,0) (3,-4) (5,-2)"}
MEASURED = """(2.5,2.4) (0.5,0.7) (2.2,2.9) (1.9,2.2) (3.1,3.0)
(2.3,2.7) (2,1.6) (1,1.1) (1.5,1.6) (1.1,0.9)"""


def page(**problem):
    return " ".join(chalkproof.solve(problem).to_text(width=1000).split())


def test_every_method_means_map_and_fisher_too():
    text = page(classes=PARABOLIC, divisor="n", query="(3,2)", ask="med, micd, fisher, gaussian")
    assert "every method" not in text
    assert "MAP says A" in text
    assert "Fisher’s discriminant gives a tie" in text


def test_another_metric_is_not_called_euclidean():
    text = page(classes=PARABOLIC, query="(3,3)", ask={"med": {"metric": "manhattan"}})
    assert "Minimum Euclidean" not in text
    assert "Under the minimum-distance rule" in text


def test_measurements_are_worked_in_decimals_and_stay_exact_in_json(results):
    text = page(points=MEASURED, ask="pca")
    assert all(number in text for number in ("0.6166", "1.2840", "0.0491", "1.0845", "0.9632"))
    assert "9000" not in text
    assert "30883021" not in text
    assert results({"points": MEASURED, "ask": "pca"})["covariance"][0][0] == "5549/9000"


def test_given_numbers_are_never_rounded():
    text = page(points="0.123456789012345 1/7001 2", ask="statistics").split("Conventions")[0]
    assert "0.123456789012345" in text
    assert "7001" in text


def test_regions_on_a_line_are_intervals():
    classes = {"A": {"mean": 0, "covariance": 1}, "B": {"mean": 3, "covariance": 4}}
    text = page(classes=classes, ask="micd")
    assert "A is chosen where −3 < x < 1" in text
    assert "B is chosen where x < −3 or x > 1" in text


def test_chinese_names_stand_without_spaces_and_say_class_once():
    text = page(classes={"正类": "0 2", "鲑鱼": "5 7"}, query=3, ask="med", lang="zh")
    assert all(words in text for words in ("正类的均值", "鲑鱼类的均值", "正类与鲑鱼的决策边界"))
    assert "A 类的均值" in page(classes={"A": "0 2", "B": "5 7"}, ask="med", lang="zh")


def test_the_action_reject_is_translated_but_a_class_of_that_name_is_not():
    sheet = Sheet("zh", Typesetter(), Data(1))
    assert (sheet.verdict([REJECT]), sheet.verdict(["reject"])) == (("拒识",), ("reject",))
    bayes = {"priors": "0.5 0.5", "likelihoods": "1 1", "loss": [[0, 6], [6, 0], [1, 1]]}
    assert "reject" not in page(ask={"bayes": bayes}, lang="zh")


def test_the_conclusion_covers_the_queries_that_are_not_worked():
    text = page(classes={"A": "0 2", "B": "20 22"}, query=list(range(1, 15)), ask="med")
    assert text.count("Classifying") == 12
    assert "= 14 is assigned to B" in text


ROOTS = "[sqrt(2), sqrt(3), sqrt(5)]"
WIDE = {f"C{i}": {"mean": [i] * 20} for i in range(6)}
UNIT = [[int(i == j) for j in range(20)] for i in range(20)]


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        ({"points": ["sqrt(2)", *range(100)], "ask": "statistics"}, "101 points"),
        ({"points": [[10**20] * 7] * 2, "ask": "statistics"}, "7 dimensions"),
        ({"points": [f"1/{n}" for n in range(1, 300)], "ask": "pca"}, "common denominator"),
        ({"points": range(201), "query": range(100), "ask": "distance"}, "points × queries"),
        ({"points": ["sqrt(2)", *range(9)], "ask": {"kmeans": {"k": 5}}}, "5 centres"),
        ({"points": UNIT * 26, "ask": {"pca": {"components": 20}}}, "× components"),
        ({"classes": WIDE, "covariance": UNIT, "query": UNIT * 2, "ask": "whitening"}, "queries ×"),
        ({"classes": WIDE, "covariance": UNIT, "ask": "micd"}, "pairs of classes"),
        (
            {"classes": PARABOLIC, "ask": {"perceptron": {"start": ROOTS, "rate": "sqrt(7)"}}},
            "independent square roots",
        ),
    ],
)
def test_sizes_that_together_take_minutes_are_refused(problem, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve(problem)


@pytest.mark.parametrize(("query", "asked"), [("3", "the query"), ("3 4", "each query")])
def test_a_question_counts_its_queries(query, asked):
    solution = chalkproof.solve({"classes": {"A": "0 2", "B": "5 7"}, "query": query, "ask": "med"})
    assert f"Classify {asked} with" in solution.to_text()
