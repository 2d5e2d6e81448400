"""Files as Windows and spreadsheets save them."""

import json
from pathlib import Path

import pytest

import chalkproof

LAB = "title: 两类样本\ndata: {file: d.csv, label: 类别}\nask: med\n"
TABLE = "长度,类别\n1.5,甲\n2.5,甲\n7,乙\n9,乙\n"
EXAM = "title: 期中考试\nquestions:\n  - {ask: binomial}\n"
ROSTER = "学号,姓名\n007,甲乙\n008,Ann Lee\n"
SET = ("exam", "e.yaml", "--roster", "r.csv", "--seed", "1", "--to", "md", "-o", "out")


def save(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


def students():
    exam = json.loads(Path("out/exam.json").read_text("utf-8"))
    assert exam["title"] == "期中考试"
    return [(variant["id"], variant["name"]) for variant in exam["variants"]]


def follow_advice(run, *arguments):
    """Run a command that is refused, then again with the option that its message ends with."""
    status, _, message = run(*arguments)
    assert status == 2
    option, value = message.strip().removesuffix(".").split()[-2:]
    assert option == "--encoding"
    status, out, message = run(*arguments, option, value)
    assert status == 0, message
    return out


@pytest.mark.parametrize("yaml", ["utf-8", "utf-8-sig", "gbk"])
def test_the_advice_for_a_gbk_table_works(yaml, run):
    save("p.yaml", LAB, yaml)
    save("d.csv", TABLE, "gbk")
    (part,) = json.loads(follow_advice(run, "solve", "p.yaml", "--json"))["parts"]
    assert (part["results"]["mean.甲"], part["results"]["mean.乙"]) == (["2"], ["8"])


@pytest.mark.parametrize("yaml", ["utf-8", "gbk"])
def test_the_advice_for_a_gbk_roster_works(yaml, run):
    save("e.yaml", EXAM, yaml)
    save("r.csv", ROSTER, "gbk")
    follow_advice(run, *SET)
    assert students() == [("007", "甲乙"), ("008", "Ann Lee")]


@pytest.mark.parametrize("yaml", ["utf-8", "gbk"])
def test_the_advice_for_a_gbk_answer_sheet_works(yaml, run):
    save("p.yaml", "classes: {甲: 0 2, 乙: 5 7}\nquery: 3\nask: med\n", yaml)
    save("a.csv", "学号,1.decision.q1\n1,甲\n", "gbk")
    marks = json.loads(follow_advice(run, "mark", "p.yaml", "a.csv", "--json"))
    assert marks["students"][0]["answers"]["1.decision.q1"]["verdict"] == "right"


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("solve", "p.yaml", "classes: {甲类: 0 2, 乙类: 5 7}\nquery: 3\nask: med\n"),
        ("check", "甲类.md", "因此\n\n$$1 + 1 = 2$$\n"),
    ],
)
def test_the_advice_for_a_lone_gbk_file_works(command, name, text, run):
    save(name, text, "gbk")
    assert "甲类" in str(json.loads(follow_advice(run, command, name, "--json")))


@pytest.mark.parametrize("saved", ["utf-16", "utf-16-le"])
def test_utf_16_is_refused_until_it_is_named(saved, run):
    save("p.yaml", chalkproof.example("med"), saved)
    assert "--encoding" in run("solve", "p.yaml")[2]
    assert run("solve", "p.yaml", "--encoding", saved)[0] == 0


@pytest.mark.parametrize("option", ["gbq", "xls=gbk", "rot13", ""])
def test_an_unknown_encoding_is_refused(option, run):
    save("p.yaml", chalkproof.example("med"))
    status, _, message = run("solve", "p.yaml", "--encoding", option)
    assert status == 2
    assert "--encoding" in message


@pytest.mark.parametrize(
    "roster",
    [
        "\ufeff名册\r\n\r\n序号,学　号,姓  名\r\n1,007,甲乙\r\n2,008,Ann Lee\r\n合计：2人,,\r\n",
        "sep=;\nStudent ID;Full Name\n007;甲乙\n;\n008; Ann  Lee\nTotal;2\n",
        "First name\tSurname\tID number\n\t甲乙\t007\nAnn\tLee\t008\n",
        'ＩＤ,Name,Student No.\n="007",甲乙,1\n\'008,Ann Lee,2',
    ],
)
def test_a_roster_as_it_is_really_saved(roster, run):
    save("e.yaml", EXAM)
    save("r.csv", roster)
    assert run(*SET)[0] == 0
    assert students() == [("007", "甲乙"), ("008", "Ann Lee")]


def test_a_damaged_workbook_is_refused(run):
    save("e.yaml", EXAM)
    Path("r.xlsx").write_bytes(b"PK\x03\x04\xff")
    status, _, message = run(*(word.replace(".csv", ".xlsx") for word in SET))
    assert status == 2
    assert "CSV UTF-8" in message


def test_an_example_is_saved_as_utf_8_and_replaces_nothing(run):
    assert run("example", "notes", "-o", "n.md")[0] == 0
    assert run("example", "med", "-o", "n.md")[0] == 2
    assert Path("n.md").read_text("utf-8") == chalkproof.example("notes")


def test_a_price_in_double_quotes_leaves_the_maths_after_it_whole(run):
    save("p.yaml", 'text: "A miss costs $5; find $\\beta$."\nclasses: {A: 0 2, B: 5 7}\nask: med\n')
    assert run("solve", "p.yaml", "-o", "p.md")[0] == 0
    assert r"A miss costs \$5; find $\beta$." in Path("p.md").read_text("utf-8")


@pytest.mark.parametrize(("lang", "cause"), [("en", "no result to mark"), ("zh", "没有可评分")])
@pytest.mark.parametrize("command", [SET, ("mark", "p.yaml", "a.csv")])
def test_a_problem_with_no_result_is_neither_set_nor_marked(command, lang, cause, run):
    save("p.yaml", "classes: {A: 0 2, B: 5 7}\nask: [knn: {k: 1}]\n")
    save("e.yaml", "questions:\n  - {file: p.yaml}\n")
    save("r.csv", ROSTER)
    save("a.csv", "student\n007\n")
    status, _, error = run(*command, "--lang", lang)
    assert status == 2
    assert cause in error
    assert "p.yaml" in error
    assert not Path("out").exists()


def test_overrides_may_be_a_header_alone(run):
    save("p.yaml", "classes: {A: 0 2, B: 5 7}\nask: med\n")
    save("a.csv", "student,1.mean.A\n1,1\n")
    save("o.csv", "student,answer,marks,reason\n")
    status, out, _ = run("mark", "p.yaml", "a.csv", "--overrides", "o.csv", "--json")
    assert (status, json.loads(out)["students"][0]["total"]) == (0, 1)
