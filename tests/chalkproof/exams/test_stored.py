"""An exam.json that is damaged, or from a newer format, is refused."""

import json
import random
import re

import pytest

import chalkproof
from chalkproof.exams.same_value import is_same

QUESTIONS = [{"ask": "micd", "choice": "是"}, {"find-error": "med-boundary"}, {"ask": "med"}]
GONE = object()


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exam")
    chalkproof.exam({"questions": QUESTIONS}, folder, variants=2, seed=1, to="md")
    return (folder / "exam.json").read_text("utf-8")


def edited(stored, path, change):
    exam = holder = json.loads(stored)
    for key in path[:-1]:
        holder = holder[key]
    if change is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = change(holder[path[-1]]) if callable(change) else change
    return json.dumps(exam)


def keys(place):
    return [int(key) if key.isdigit() else key for key in place.split("/")]


def marked(text, folder):
    (folder / "exam.json").write_text(text)
    (folder / "answers.csv").write_text('student,1.choice,2.mean.C1\n1,A,"(0, 0)"\n')
    return chalkproof.mark(folder, folder / "answers.csv").to_json()


@pytest.mark.parametrize(
    ("place", "change", "cause"),
    [
        ("digits", 10**9, "`digits`"),
        ("digits", True, "`digits`"),
        ("title", "\ud800", "`title`"),
        ("instructions", r"$\nothing{x}$", "`instructions`"),
        ("variants/1/id", "1", "variant 2: `id`"),
        ("variants/1/questions", lambda questions: questions[1:], "variant 2: `questions`"),
        ("variants/1/questions/0/marks", 11, "question 1 of variant 2: `marks` does not match"),
        ("variants/1/questions/0/choice", GONE, "question 1 of variant 2: `choice`"),
        ("variants/0/questions/0/marks", -1, "question 1 of variant 1: `marks`"),
        ("variants/0/questions/0/space", "ten", "`space`"),
        ("variants/0/questions/0/choice/correct", 9, "`choice.correct`"),
        ("variants/0/questions/0/choice/result", "nothing", "`choice.result`"),
        ("variants/0/questions/0/choice/options", [], "`choice.options`"),
        ("variants/0/questions/0/choice/options/1/latex", "12345", "`choice.options[1]`"),
        ("variants/0/questions/1/error/step", 99, "`error.step`"),
        ("variants/0/questions/1/error/step", lambda step: step % 4 + 1, "`error.step`"),
        ("variants/0/questions/1/error/setting", {}, "`error.setting.en`"),
        ("variants/0/questions/1/error/counterexample", [1], "`error.counterexample[0]`"),
        ("variants/0/questions/1/error/counterexample/0/1", "}", "`error.counterexample[0][1]`"),
        ("variants/0/questions/1/error/counterexample/0/1", "7", "question 2 of variant 1: it"),
        ("variants/0/questions/2/problem", None, "question 3 of variant 1: `problem`"),
        ("variants/0/questions/2/problem/data", "answers.csv", "`problem`"),
        ("variants/0/questions/2/problem/ask", ["nothing"], "unknown kind"),
        ("variants/1/questions/2/problem/query", [[90, 90]], "question 3 of variant 2: part 1 no"),
        ("variants/1/questions/2/parts/0/results/mean.C1/0", "1/7", "stored result 'mean.C1'"),
    ],
)
def test_a_damaged_record_is_refused_at_its_place(place, change, cause, stored, tmp_path):
    with pytest.raises(chalkproof.InputError, match=re.escape(cause)):
        marked(edited(stored, keys(place), change), tmp_path)
    with pytest.raises(chalkproof.InputError, match=re.escape(cause)):
        chalkproof.exam(tmp_path / "exam.json", tmp_path / "again", to="md")
    assert not (tmp_path / "again").exists()


def places(value, path=()):
    if isinstance(value, dict | list):
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), entry
            yield from places(entry, (*path, key))


def test_no_mutation_of_any_field_crashes_or_changes_a_key_or_a_mark(stored, tmp_path):
    def outcome(text):
        marks = marked(text, tmp_path)
        chalkproof.exam(tmp_path, tmp_path / "again", to="md", force=True)
        return marks, (tmp_path / "again/keys/1.md").read_text("utf-8")

    stored = edited(stored, ["variants"], lambda variants: variants[:1])
    before, dice = outcome(stored), random.Random(1)
    for path, value in places(json.loads(stored)):
        changes = [dice.choice([GONE, None, True, -1, 1.5, 10**9, "", "}", "x", [], [[]], {}])]
        if type(value) in (int, str):
            changes.append(value + (1 if isinstance(value, int) else "1"))
        # Another title, name or number of digits is no damage that could be told.
        is_free = path[-1] in ("title", "instructions", "digits", "id", "name")
        for change in changes:
            if is_free and type(change) is type(value):
                continue
            try:
                after = outcome(edited(stored, path, change))
            except chalkproof.InputError as error:
                # With a whole question gone, it is the sheet's columns that do not fit.
                assert error.file.endswith("exam.json") or len(path) == 4, (path, change)
            else:
                assert after == before, (path, change)


def test_results_that_are_spelled_otherwise_or_were_added_later_are_no_damage(stored, tmp_path):
    results, before = "variants/0/questions/2/parts/0/results", marked(stored, tmp_path)
    text = edited(stored, keys(f"{results}/mean.C1/0"), lambda x: f"({x})*sqrt(4)/2")
    text = edited(text, keys(f"{results}/mean.C2"), GONE)
    text = edited(text, keys("variants/0/questions/0/seal"), GONE)
    option = keys("variants/0/questions/0/choice/options/0/latex")
    assert marked(edited(text, option, lambda x: rf"\left({x}\right)"), tmp_path) == before


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("sqrt(2)/2", "1/sqrt(2)", True),
        ("1/2", "0.50", True),
        ("0", "sqrt(2)**2 - 2", True),
        ("2*log(2) + 1", "1 + log(4)", True),
        ("x1**2 - 2*x1*x2 + 3", "3 + x1*(x1 - 2*x2)", True),
        ("1 + 2*I", "2*I + 1", True),
        ("exp(-1/2)/sqrt(2*pi)", "0.24197072451914334980", True),
        ("0.33333333333333333333", "0.33333333333333333334", True),
        (r"\left(\frac{1}{2}, 2 \sqrt{3}\right)", r"(0.5, \sqrt{12})", True),
        (r"\begin{bmatrix} 1 \\ 2 \end{bmatrix}", r"\begin{pmatrix}1\\2\end{pmatrix}", True),
        (r"x_{1}^{2} - 2 \ln 2 = \frac{\pi}{2}", r"-\ln 4 + x_{1} x_{1} = 0.5 \cdot \pi", True),
        (r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}", "((1, 2), (3, 4))", True),
        (r"1.5 \times 10^{-7}", "1.5e-7", True),
        ("2*eta*(t + 1)", "2*eta*t + 2*eta", True),
        ("eta*t", "t*t", False),
        (f"1/{10**900}", f"2/{2 * 10**900}", True),
        (str(10**900), str(10**900 + 1), False),
        ("1", "(" * 500 + "1" + ")" * 500, False),
        ("1", "exp(exp(exp(exp(9))))", False),
        ("1", "+".join(["erfc(30 + 30*I)"] * 1000), False),
        ("1", "1 < 2", False),
        ("1", "1/0", False),
        ("1/3", "0.3333", False),
        ("x1 - x2", "x2 - x1", False),
        ("0", "1e-60", False),
        (str(10**80), str(10**80 + 1), False),
        ("(1, 2)", "(1, 2, 3)", False),
        ("1", "9**9**9**9", False),
        ("1", "log(0)", False),
        ("C1", "C2", False),
        (["1"], ["1", "2"], False),
        (True, 1, False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_results_are_compared_by_value(first, second, expected):
    assert is_same(first, second) is is_same(second, first) is expected


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("p.yaml", "new-key: 1\nFormat: 2\n", "solve p.yaml"),
        ("e.yaml", "format: 2\nsections: []\n", "exam e.yaml --variants 1 --seed 1 -o out"),
        ("exam.json", '{"format": 2}', "exam exam.json -o out"),
        ("exam.json", '{"format": 2}', "mark . answers.csv"),
    ],
)
def test_a_newer_format_is_refused_as_one(name, text, command, run, tmp_path):
    (tmp_path / name).write_text(text)
    status, _, message = run(*command.split())
    assert status == 2
    assert "format 2, from a newer chalkproof" in message
