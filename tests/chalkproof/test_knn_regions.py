"""knn with no query. tests/golden/ has its pages, and checks where the regions lie."""

import pytest

import chalkproof


@pytest.mark.parametrize(
    "classes",
    [{"A": "(0,0,0)", "B": "(1,1,1)"}, {"A": list(range(100)), "B": list(range(100, 201))}],
    ids=["space", "201 points"],
)
def test_regions_that_cannot_be_drawn_need_a_query(classes):
    with pytest.raises(chalkproof.InputError, match="needs a query, since regions are drawn only"):
        chalkproof.solve({"classes": classes, "ask": [{"knn": {"k": 1}}]})
