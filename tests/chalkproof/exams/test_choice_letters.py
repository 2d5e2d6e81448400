import chalkproof


def test_every_letter_is_right_once_in_each_run_of_papers(tmp_path):
    plan = {"questions": [{"ask": "micd", "choice": "distance2"}]}
    exam = chalkproof.exam(plan, tmp_path / "exam", variants=8, seed=1, to="moodle").to_json()
    choices = [variant["questions"][0]["choice"] for variant in exam["variants"]]
    size, letters = len(choices[0]["options"]), [choice["correct"] for choice in choices]
    assert sorted(letters[:size]) == sorted(letters[size : 2 * size]) == list(range(size))
