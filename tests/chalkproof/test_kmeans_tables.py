import pytest

import chalkproof

PARTS = "length,width,type\n1,2,a\n7,6,b\n2,1,a\n8,8,b\n"


@pytest.fixture
def solve(tmp_path):
    def solved(table, data="", ask="kmeans: {k: 2}"):
        (tmp_path / "t.csv").write_text(table)
        (tmp_path / "p.yaml").write_text(f"data: {{file: t.csv{data}}}\nask:\n  - {ask}\n")
        return chalkproof.solve(tmp_path / "p.yaml")

    return solved


@pytest.mark.parametrize(
    ("table", "data"),
    [
        (PARTS, ", label: type"),
        (PARTS, ", features: [length, width]"),
        ("length,width\n1,2\n7,6\n2,1\n8,8\n", ""),
        ("1,2\n7,6\n2,1\n8,8\n", ""),
        ("length,width\n1,2\n7,6\n?,3\n2,1\n8,8\n", ", missing: drop"),
    ],
)
def test_the_rows_are_clustered_in_their_own_order(solve, table, data):
    solution = solve(table, data)
    results = solution.to_json()["parts"][0]["results"]
    assert results["assignment"] == ["1", "2", "1", "2"]
    assert results["centres"] == [["3/2", "3/2"], ["15/2", "7"]]
    assert "t.csv" in str(solution)


@pytest.mark.parametrize("table", [PARTS, "x,y\n1,0\n7,1\n"])
def test_a_classifier_still_needs_the_label(solve, table):
    with pytest.raises(chalkproof.InputError, match="column of classes"):
        solve(table, ask="med")
