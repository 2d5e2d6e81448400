import pytest
from typed_answers import columns, verdicts

CASES = [(name, *case) for name in ("first", "edges") for case in columns(name).items()]


@pytest.mark.parametrize(
    ("where", "answers"), [pytest.param(x, y, id="-".join((name, *x))) for name, x, y in CASES]
)
def test_answers_are_read_as_meant(where, answers, tmp_path):
    texts = [text for text, _ in answers]
    assert list(zip(texts, verdicts(*where, texts, tmp_path), strict=True)) == answers


DOUBLED = {"text": "Find y.", "given": {"n": 5}, "steps": {"y": "n", "z": "2 * y"}}


def test_the_reading_that_the_student_went_on_with_is_followed(marked):
    found = marked(DOUBLED, {"1.y": "log(8)", "1.z": "6"})
    assert [answer["verdict"] for answer in found.values()] == ["wrong", "follows"]


@pytest.mark.parametrize(
    ("text", "cause"), [("log(32)", "has no base"), ("3.466 nats", "another unit")]
)
def test_the_person_is_told_what_is_in_doubt(text, cause, marks):
    assert cause in marks(DOUBLED, {"1.y": text}).to_text(500)
