"""With Chinese asked for, no English sentence reaches the reader, and users' text is unchanged."""

import re
from pathlib import Path

import pytest
import refusal_sentences
from past_limits import CASES

import chalkproof
from chalkproof.refusals import SLOT, in_chinese

GOOD = """\
classes:
  A: (0,0) (1,1) (0,1)
  B: (2,2) (3,5) (4,4)
query: (1,2)
ask:
  - micd
"""
B = "(2,2) (3,5) (4,4)"
FAULTS = [
    *(("(3,5)", x) for x in ("(3,5,1)", "(3,5", "(3,x)", "(3,1/0)", "(3,1e999999)", "\x00")),
    (B, "(1,1) (2,2) (3,3)"),
    (B, "(1,1)"),
    (B, "(1,1,1) (2,2,2)"),
    (B, "{mean: (1,1)}"),
    (B, "{mean: (1,1), covariance: [[1,2],[2,1]]}"),
    (B, "{mean: (1,1), covariance: [[2,1],[0,2]]}"),
    (B, "*nowhere"),
    ("  B:", "\tB:"),
    ("  B:", " B:"),
    ("B:", "@B:"),
    ("query:", "query"),
    ("query", "qeury"),
    *(("query", f"text: {x}\nquery") for x in (r"$\frac{a$", r"$\foo$", "$x^a^b$")),
    *(
        ("micd", entry)
        for entry in (
            *("mid", "zzz", "k", "[med", "knn: 3", "knn: {k: 7}", "knn\n    k: 3", "eigen"),
            *("whitening", "kmeans", "parzen", "binomial", "hyperplane: {w: (1,2,3)}"),
            *("med: {metric: weighted, weights: (0,1)}", "perceptron: {start: (1,2)}"),
            "bayes: {priors: [0.5, 0.6], likelihoods: [1, 1]}",
        )
    ),
]
LIMITS = [
    *("problem size", "dimension", "exponent", "square roots", "aliases", "range", "binomial n"),
    *("Minkowski p", "sample", "table size", "variants", "name", "notes size"),
]


def english(text):
    """Two English words in a row, or a joining word, outside what is to be typed."""
    prose = re.sub(
        r"`[^`]*`|--encoding \w+|chalkproof (example \w+|\w+ --help)|<[a-z ]+>", "", text
    )
    return re.findall(r"\b[A-Za-z]{2,} [a-z]{2,}\b|\b(?:and|or|of|the|is|line|class)\b", prose)


def refusal(command, *arguments, **options):
    with pytest.raises(chalkproof.InputError) as caught:
        command(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(("old", "new"), FAULTS)
def test_a_faulty_problem_is_refused_in_chinese_at_the_same_place(old, new):
    plain = refusal(chalkproof.solve, GOOD.replace(old, new))
    chinese = refusal(chalkproof.solve, GOOD.replace(old, new), lang="zh")
    assert english(str(plain))
    assert english(str(chinese)) == []
    assert (chinese.file, chinese.line) == (plain.file, plain.line)
    assert chinese.args == (chinese.cause, chinese.remedy, chinese.file, chinese.line)


@pytest.mark.parametrize("name", LIMITS)
def test_input_past_a_limit_is_refused_in_chinese(name, run):
    command, files = CASES[name]()
    for file, text in files.items():
        Path(file).write_text(text, "utf-8")
    status, _, message = run(*command, "--lang", "zh")
    assert (status, english(message)) == (2, [])


def test_every_entry_is_found_again_once_its_slots_are_filled():
    for file in refusal_sentences.files().values():
        for sentence in file:
            filled = sentence.replace("{}", "'7'")
            assert in_chinese(filled) != filled or sentence == "{}: {}"
            assert not SLOT.search(in_chinese(filled))


@pytest.mark.parametrize(
    "name", ["queries", "the data", "unknown key", "a: b", "x or y", "{0}", "A'", "甲"]
)
def test_users_text_comes_out_unchanged(name):
    def cause(points):
        problem = {"classes": {"A": "(0,0) (1,1) (0,1)", name: points}, "ask": "micd"}
        return refusal(chalkproof.solve, problem, lang="zh").cause

    assert cause("(1,1) (2,2) (3,3)").startswith(f"{name} 类的协方差矩阵奇异")
    assert cause("(1,1)").startswith(f"{name} 类只有一个样本")
    assert cause("(1,1/0)") == f"{name}: '1/0' 中出现了除以零"
    problem = {"classes": {"A": 0, "B": 1}, "ask": [{"med": {"metric": name}}]}
    assert refusal(chalkproof.solve, problem, lang="zh").cause == f"metric: 无法识别 {name!r}"
    assert refusal(chalkproof.derive, name, lang="zh").cause == f"没有名为 {name!r} 的推导"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("line", ["lang: zh", 'Lang: "zh-CN"', "lang：zh"])
def test_the_file_sets_the_language_even_if_it_cannot_be_read(line, encoding, run):
    Path("p.yaml").write_text(f"{line}\ntitle: 测验\nask: [med\n", encoding)
    for command in (
        ["solve", "p.yaml"],
        ["exam", "p.yaml", "-o", "x"],
        ["mark", "p.yaml", "a.csv"],
    ):
        status, _, message = run(*command)
        assert (status, english(message)) == (2, [])
        assert english(run(*command, "--lang", "en")[2])


def test_a_mapping_or_text_sets_the_language_for_that_call_alone():
    assert refusal(chalkproof.solve, {"lang": "zh"}).cause == "没有说明要求解什么"
    assert refusal(chalkproof.solve, problem="title: a\nlang: zh\n").cause == "没有说明要求解什么"
    assert refusal(chalkproof.solve, "text: |\n  lang: zh\n").cause == "nothing is asked"


def test_a_result_refuses_in_its_language(tmp_path):
    derivations = chalkproof.derive("knn-density", lang="zh")
    assert refusal(derivations.specialise, "knn-density", V=0).cause == "代入这些值会导致除以零"
    for result in (derivations, chalkproof.solve(GOOD + "lang: zh\n")):
        assert refusal(result.save, tmp_path / "a.xyz").cause == "此扩展名不对应任何输出格式"
        assert english(refusal(result.save, tmp_path / "no" / "a.md").cause) == []


def test_a_failed_cross_check_is_in_chinese(run, monkeypatch):
    monkeypatch.setattr("numeric.witnesses.witness.ROUNDING", -1)
    Path("p.yaml").write_text(GOOD)
    status, _, message = run("solve", "p.yaml", "--lang", "zh")
    assert (status, english(message)) == (3, [])
    assert "未通过交叉核验" in message


def test_check_labels_its_lines_in_chinese_but_not_its_json(run):
    Path("n.md").write_text("$$ 1 + 1 = 3 $$\n\n$$ \\frac{a = $$\n\n$$ x^T y = y^T x $$\n")
    Path("empty.md").write_text("")
    _, out, _ = run("check", "n.md", "empty.md", "--lang", "zh")
    labels = re.findall(r"(?m)^\w+\.md(?::\d+)?: (\S+): ", out)
    assert labels == ["不成立", "警告", "未能读取", "提示"]
    formulas = chalkproof.check("n.md", lang="zh").to_json()["formulas"]
    assert [formula["verdict"] for formula in formulas] == ["refuted", "unread", "proved"]
    assert run("check", "n.md", "--lang", "zh", "-o", "page.md")[2] == "已写入 page.md\n"
    message = run("check", "n.md", "--lang", "zh", "--assume", "x: the data")[2]
    assert message.startswith("--assume: 假设 'x: the data' 中的类型 'the data' 无法识别")


def test_an_exam_is_set_and_marked_in_the_language_of_its_file(run):
    Path("e.yaml").write_text("lang: zh\nquestions:\n  - {ask: med, marks: 4}\n")
    assert english(run("exam", "e.yaml", "-o", "x", "--variants", "1")[2]) == []
    assert run("exam", "e.yaml", "-o", "x", "--variants", "1", "--seed", "1", "--to", "md")[0] == 0
    column = Path("x/answers.csv").read_text("utf-8-sig").splitlines()[0].split(",")[2]
    Path("a.csv").write_text(f"student,{column}\n1,???\n")
    assert english(run("mark", "x", "a.csv")[1]) == []
    assert run("mark", "x", "a.csv", "-o", "m.csv")[2] == "已写入 m.csv\n"
    for arguments in (["none.csv"], ["a.csv", "-o", "a.csv"], ["a.csv", "--feedback=f", "--to=x"]):
        status, _, message = run("mark", "x", *arguments)
        assert (status, english(message)) == (2, [])


def test_an_exam_printed_again_in_chinese_says_so_in_chinese(run):
    Path("e.yaml").write_text("questions:\n  - {ask: med}\n")
    run("exam", "e.yaml", "-o", "x", "--variants", "1", "--seed", "1", "--to", "md")
    assert "已写入" in run("exam", "x", "-o", "y", "--to", "md", "--lang", "zh")[1]


@pytest.mark.parametrize(
    "typed", ["exam", "exam e.yaml", "solve a b", "solve a --jsn", "mark a b --places x"]
)
def test_a_mistyped_command_is_refused_in_chinese(typed, run):
    status, _, message = run(*typed.split(), "--lang", "zh")
    assert (status, english(message)) == (2, [])
    assert "Usage: " in run(*typed.split())[2]


@pytest.mark.parametrize(
    "question",
    [
        "{ask: [med, pca], disagree: true}",
        "{ask: micd, dimension: 9}",
        "{ask: fisher, classes: 3}",
        "{ask: [eigen, med]}",
        "{ask: med, marks: -1}",
        "{file: none.yaml}",
        "{ask: med, file: none.yaml}",
    ],
)
def test_a_faulty_question_is_refused_in_chinese(question, tmp_path):
    source = f"lang: zh\nquestions:\n  - {question}\n"
    error = refusal(chalkproof.exam, source, tmp_path, variants=1, seed=1, to="md")
    assert english(str(error)) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("d.csv", "x,c\n1,a\n2,b\n1/0,b\n"),
        ("d.csv", "x,c\n1,a\n,b\n"),
        ("d.csv", 'x,c\n1,a\n2,"b\n'),
        ("d.csv", "x,y\n1,a\n2,b\n"),
        ("exam.json", '{"format": 1,'),
    ],
)
def test_a_faulty_table_or_record_is_refused_in_chinese(name, text, run):
    Path(name).write_text(text)
    Path("p.yaml").write_text("data: {file: d.csv, label: c}\nask: med\n")
    command = ["solve", "p.yaml"] if name == "d.csv" else ["mark", ".", "a.csv"]
    status, _, message = run(*command, "--lang", "zh")
    assert (status, english(message)) == (2, [])


def test_a_cause_inside_a_cause_is_translated():
    outer = "no variant that can be worked by hand meets this request"
    assert in_chinese(f"ask: {outer} (k: 9 is out of range)") == (
        "ask: 找不到既满足要求又能手算的变式（k: 9 超出范围）"
    )
