"""Sections, questions in words, chosen parts, pools, named papers and layouts."""

import csv
import json
import struct
import zlib
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

import chalkproof


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def exam(text, **options):
    Path("e.yaml").write_text(text, encoding="utf-8")
    options = {"variants": "A,B", "seed": 1, "to": "md", "force": True} | options
    return chalkproof.exam("e.yaml", "out", **options).to_json()


def questions(record, position=0):
    return [variant["questions"][position] for variant in record["variants"]]


def read(name):
    return Path("out", name).read_text(encoding="utf-8-sig")


def png():
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    head, pixels = struct.pack(">IIBBBBB", 8, 8, 8, 0, 0, 0, 0), zlib.compress(bytes(9 * 8))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


@pytest.mark.parametrize(
    "question",
    [
        "  - text: Note: which, #2?\n    options: [$f(a, b)$, 'x, y', z]\n    answer: x, y\n",
        "  - text: 'Note: which, #2?'\n    options:\n    - A. $f(a, b)$\n"
        "    - B. x, y\n    - C. z\n    answer: b\n",
        "  - Text：Note: which, #2?\n    OPTIONS：\n      - $f(a, b)$\n"
        "      - x, y  # right\n      - z\n    answer：（B）\n",
        '  - {options: ["$f(a, b)$", "x, y", z], answer: B, text: "Note: which, #2?"}\n',
    ],
)
def test_a_choice_may_be_typed_in_many_ways(question):
    (stored, _) = questions(exam(f"questions:\n{question}"))
    written = stored["written"]
    assert written["text"] == "Note: which, #2?"
    assert sorted(written["options"]) == ["$f(a, b)$", "x, y", "z"]
    assert [written["options"][i] for i in written["correct"]] == ["x, y"]


@pytest.mark.parametrize(
    ("question", "key", "value"),
    [
        ("text: 服从___分布。\nanswer: t", "blanks", [["t"]]),
        ("text: Which test compares variances?\nanswer: F", "answer", "F"),
        ("text: MED is linear.\nanswer: T", "truth", True),
        ("text: 总收敛。（ ）\nanswer: X", "truth", False),
        ("text: True? Why?\nanswer: true\npoints: [Why (2)]", "answer", "true"),
        ("text: |\n  Why?\n\n  ___\nanswer: So.", "answer", "So."),
        ("text: It is ___.\nanswer: 2|x| | twice", "blanks", [["2|x|", "twice"]]),
        ("text: What is the # of errors? # easy", "text", "What is the # of errors?"),
        ("text: Find $\\mathbf{{x}}$.", "text", "Find $\\mathbf{{x}}$."),
        (
            "text: 哪个？\noptions: [A.甲, B.乙, C.A和B都对]\nanswer: C",
            "options",
            ["甲", "乙", "A和B都对"],
        ),
        (
            "text: Which?\noptions: [p, q, Both (a) and (b)]\nanswer: a",
            "options",
            ["p", "q", "Both (a) and (b)"],
        ),
        ("text: Which?\noptions: [B, A, C]\nanswer: (A)", "correct", [0]),
        ("text: Which?\noptions: [B, A, C]\nanswer: $A$", "correct", [1]),
    ],
)
def test_a_question_in_words_is_read_as_it_was_meant(question, key, value):
    record = exam("questions:\n  - " + question.replace("\n", "\n    "), variants=4)
    assert [q["written"].get(key) for q in questions(record)] == [value] * 4


def test_a_marking_point_keeps_its_words_and_finds_its_marks():
    points = {
        "The ratio is 1:2": ("The ratio is 1:2", "1"),
        "Finds f(2)": ("Finds f(2)", "1"),
        "The mean [2 pts]": ("The mean", "2"),
        "写出公式 2分": ("写出公式", "2"),
        "求均值（3分）。": ("求均值", "3"),
        "求方差(3)": ("求方差", "3"),
        "(2 marks) States it": ("States it", "2"),
        "Rule: 1.5": ("Rule", "3/2"),
    }
    record = exam("questions:\n- text: Why?\n  points:\n" + "".join(f"  - {x}\n" for x in points))
    found = questions(record)[0]["written"]["points"]
    assert [(x["text"], x["marks"]) for x in found] == [*points.values()]


def test_options_are_shuffled_and_the_key_follows_them():
    text = "questions:\n  - text: Which?\n    answer: two\n"
    text += "    options: [one, two, three, none of the above]\n"
    orders = [q["written"] for q in questions(exam(text, variants=12))]
    assert {x["correct"][0] for x in orders} == {0, 1, 2}
    for number, written in enumerate(orders, 1):
        assert written["options"][-1] == "none of the above"
        assert f"({'ABC'[written['options'].index('two')]}) two" in read(f"keys/{number}.md")
    assert read("answers.csv").splitlines()[0] == "student,Q1.answer,Q1"


@pytest.mark.parametrize("to", ["md", "tex", "html"])
def test_no_paper_holds_an_answer_even_in_its_source(to):
    text = """questions:
  - text: Why?
    answer: SECRETONE
    points: [SECRETTWO (2), SECRETTHREE]
    explanation: SECRETFOUR
  - {text: Fill ___ in., answer: SECRETFIVE | SECRETSIX}
"""
    assert [q["marks"] for q in exam(text, to=to)["variants"][0]["questions"]] == [3, 1]
    assert "SECRET" not in read(f"papers/A.{to}")
    assert read(f"keys/A.{to}").count("SECRET") == 6


def test_parts_choose_the_columns_and_their_marks():
    text = (
        "questions:\n  - ask: [med, micd]\n    parts: {MICD.decision: 3, mean: 1, inverse.C1: 2}\n"
    )
    question = questions(exam(text))[0]
    scheme = {f"{x['part']}.{x['result']}": x["marks"] for x in question["scheme"]}
    assert scheme == {
        "1.mean.C1": "1/2",
        "1.mean.C2": "1/2",
        "2.inverse.C1": "2",
        "2.decision.q1": "3",
    }
    assert question["marks"] == 6
    assert read("answers.csv").strip().split(",") == ["student", "variant", *scheme]


def test_a_pool_is_dealt_evenly_and_keeps_later_part_numbers():
    text = """questions:
  - marks: 4
    pool:
      - {ask: [med, micd], parts: [decision]}
      - {text: Why?, answer: Because.}
  - {ask: binomial, parts: [probability]}
"""
    record = exam(text, variants=6)
    assert Counter(q["pool"]["question"] for q in questions(record)) == {1: 3, 2: 3}
    assert (
        read("answers.csv").splitlines()[0]
        == "student,1.decision.q1,2.decision.q1,Q1,3.probability"
    )
    assert chalkproof.exam("out", "again", to="md").to_json() == record


def test_named_papers_go_round_the_roster():
    Path("r.csv").write_text("id,name\n007,Ann\n008,Bo\n009,Cy\n", encoding="utf-8")
    exam("questions: [{ask: binomial, space: 1}]\n", roster="r.csv", variants="A，B卷", to="pdf")
    rows = list(csv.reader(read("answers.csv").splitlines()))
    assert [row[:2] for row in rows[1:]] == [["007", "A"], ["008", "B"], ["009", "A"]]
    assert sorted(path.name for path in Path("out/papers").iterdir()) == ["A.pdf", "B.pdf"]
    assert len(PdfReader("out/papers.pdf").pages) == 5


def test_the_marker_has_every_paper_s_final_answers():
    record = exam(
        "questions:\n  - given: {a: {draw: 100..999}}\n    steps: {b: 7 * a}\n", variants=5
    )
    for question in questions(record):
        assert str(7 * question["problem"]["given"]["a"]) in read("final-answers.md")


def test_a_picture_is_stored_and_reaches_every_format():
    Path("p.png").write_bytes(png())
    exam("questions:\n  - text: |\n      Look.\n\n      ![A square](p.png)\n")
    Path("p.png").unlink()
    chalkproof.exam("out", "out", to="pdf,html,tex,md,docx,moodle,qti")
    (stored,) = Path("out/pictures").iterdir()
    assert stored.read_bytes() == png()
    assert f"../pictures/{stored.name}" in read("papers/A.tex")
    assert all("data:image/png" in read(f"papers/A.{x}") for x in ("html", "md"))
    assert PdfReader("out/papers/A.pdf").pages[0].images


@pytest.mark.parametrize(
    ("question", "line", "said"),
    [
        ("ask: fisher\n    parts:\n      w: 1\n      withn: 2", 5, "Did you mean within"),
        ("ask: fisher\n    parts: {w: 1}\n    marks: 3", 4, "add up to 1"),
        ("ask: fisher\n    text: See {{C9}}.", 3, "C9"),
        ("text: See {{C1}}.", 2, "nothing is drawn"),
        ("text: Which?\n    options: [a1, a2]\n    answer: a3", 4, "not among the options"),
        ("text: Which?\n    options: [a1, a2]", 2, "no `answer`"),
        ("text: One ___, two ___.\n    answer: [x]", 3, "2 blanks"),
        ("marks: 1\n    text: See ![](none.png)", 3, "no picture 'none.png'"),
        ("text: See ![](../p.png)", 2, "outside the folder"),
        ("text: See ![](e.yaml)", 2, "PNG"),
        ("text: Which?\n    options: [good, fair, poor, fine]\n    answer: bad", 4, "not among"),
        ("text: Which?\n    options: [$b$, $a$]\n    answer: A", 4, "letter of one option"),
        ("text: Which?\n    options: [1,000, 2,500]\n    answer: A", 3, "which commas"),
        ("text: 哪个？\n    options: [可分，且有限, 不可分]\n    answer: B", 3, "which commas"),
        ("section: Empty", 2, "no question"),
        ("pool:\n      - {text: One, marks: 1}\n      - {text: Two, marks: 2}", 4, "equal marks"),
    ],
)
def test_a_faulty_question_is_refused_at_its_line(question, line, said):
    with pytest.raises(chalkproof.InputError, match=said) as refusal:
        exam(f"questions:\n  - {question}\n")
    assert refusal.value.line == line
    assert not Path("out").exists()


def test_a_tutorial_has_no_names_or_marks_and_needs_no_seed():
    exam(chalkproof.example("tutorial"), variants=None, seed=None)
    sheet = read("papers/1.md")
    assert "Question 4" in sheet
    assert not any(word in sheet for word in ("Student number", "marks", "Score", "Variant"))
    assert "solutions" in read("keys/1.md")


def test_the_chinese_final_has_its_head_sections_and_seal():
    exam(chalkproof.example("final-zh"), to="pdf")
    text = "".join(PdfReader("out/papers/B.pdf").pages[0].extract_text().split())
    for words in (
        "期末考试试卷（B卷）",
        "一、单项选择题（共8分）",
        "考试时间：120分钟",
        "第1页共",
        "学号",
    ):
        assert words in text


def test_the_starter_s_key_has_at_most_four_pages():
    exam(chalkproof.example("exam"), to="pdf")
    assert len(PdfReader("out/keys/A.pdf").pages) <= 4


def test_a_changed_answer_in_the_record_is_refused():
    record = exam("questions: [{text: Which one, options: [a1, a2], answer: a1}]\n")
    written = questions(record)[0]["written"]
    written["correct"] = [1 - written["correct"][0]]
    Path("out/exam.json").write_text(json.dumps(record), encoding="utf-8")
    with pytest.raises(chalkproof.InputError, match="has changed"):
        chalkproof.exam("out", "again", to="md")


def test_pictures_in_options_are_lettered_and_those_in_points_reach_the_key():
    Path("p.png").write_bytes(png())
    exam("""questions:
  - text: Which?
    options: ['![one](p.png)', '![two](p.png)']
    answer: A
    shuffle: false
  - text: Sketch it.
    points: ['Draws ![](p.png) (2)']
""")
    assert "(B) two" in read("papers/A.md")
    assert read("papers/A.md").count("data:image/png") == 2
    assert read("keys/A.md").count("data:image/png") == 1


def test_a_record_that_has_lost_a_picture_is_refused():
    Path("p.png").write_bytes(png())
    record = exam("questions:\n  - text: See ![](p.png)\n")
    questions(record)[0]["pictures"] = {}
    Path("d.json").write_text(json.dumps(record))
    with pytest.raises(chalkproof.InputError, match="`pictures` is missing or damaged"):
        chalkproof.exam("d.json", "again", to="md")


def test_the_slides_of_a_key_put_the_question_before_its_answer():
    exam("layout: slides\nquestions:\n  - {text: Why so?, answer: Because.}\n")
    assert read("keys/A.md").index("Why so?") < read("keys/A.md").index("Because.")
