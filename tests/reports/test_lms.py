"""The exports, read back by strict readers that follow the rules of the two importers."""

import html
import re
from base64 import b64decode
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from reports.document import Chain, Figure, Math, Paragraph
from reports.errors import RenderError
from reports.figures.geometry import Plot, Points, Window
from reports.quizzes import markup, moodle, qti
from reports.quizzes.quiz import ChoiceGap, EssayGap, Exercise, NumberGap, Quiz, Variant

FIGURE = Figure((Plot(Window(-1, 3, -1, 3), (Points(((0, 0), (2, 1)), 0),)),), ("Data",))
NUMBER = NumberGap(("Mean",), Fraction(2), 10.67, 0.005, ((8.0, ("Divided by ", Math("N"))),))
CHOICE = ChoiceGap(("Class",), Fraction(1), (("=A",), (Math(r"\{\frac{1}{2}\}~\#"),), ("tie",)), 1)
HOSTILE = r"""& < > " ]]> { } ~ # $$x$$ \(y\) \[z\] {1:SA:=a} {#1} &amp; @@PLUGINFILE@@/a 类 \ """


def variant(*gaps, name="V1", statement=(FIGURE,), solution=(FIGURE,)):
    return Variant(name, statement, gaps, solution)


def quiz_of(*variants, title="Midterm"):
    return Quiz(title, "en", (Exercise("Q1", variants),))


class Shown(HTMLParser):
    """What a browser with MathJax makes of HTML. Maths cannot cross an element's edge."""

    def __init__(self, source):
        super().__init__()
        self.text, self.maths, self.images, self.open = "", [], [], []
        self.feed(source)
        self.close()
        assert not self.open

    def handle_starttag(self, tag, attributes):
        assert re.fullmatch(
            "p|div|span|br|img|small|strong|em|code|h[45]|[ou]l|li|table|t[rdh]", tag
        )
        if tag == "img":
            self.images.append(dict(attributes)["src"])
        elif tag != "br":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        pieces = re.split(r"\\\((.*?)\\\)", data)
        self.maths += pieces[1::2]
        assert not any(re.search(r"\$\$|\\.", piece) for piece in pieces[::2])
        self.text += "".join(pieces[::2])


GAP = re.compile(r"\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}")
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?<![\\&])(?<!&amp;)(?:#(.*?)(?<!\\))?(?:~|$)")
DECIMAL = r"-?\d+(?:\.\d+)?"


def unquoted(source):
    return Shown(html.unescape(source).replace(r"\}", "}").replace(r"\#", "#"))


def read_gap(weight, kind, body):
    found = list(ALTERNATIVE.finditer(body))
    assert "".join(each[0] for each in found) == body
    answers = []
    for credit, answer, feedback in (each.groups("") for each in found):
        if kind == "NUMERICAL":
            answer = tuple(map(float, re.fullmatch(f"({DECIMAL}):({DECIMAL})", answer).groups()))
        else:
            assert kind == "MULTICHOICE_V" and len(found) > 1
            answer = unquoted(answer)
        answers.append(
            (100 if credit == "=" else int(credit[1:-1] or 0), answer, unquoted(feedback))
        )
    assert [answer[0] for answer in answers].count(100) == 1
    return int(weight), answers


def read_field(field):
    assert field.get("format") == "html"
    source = field.findtext("text") or ""
    files = {file.get("name"): b64decode(file.text, validate=True) for file in field.iter("file")}
    assert set(re.findall(r'@@PLUGINFILE@@/([^"]*)', source)) == set(files)
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in files.values())
    assert "{#" not in source
    return Shown(GAP.sub("", source)), [read_gap(*gap) for gap in GAP.findall(source)]


def read_moodle(quiz):
    root = ElementTree.fromstring(moodle.render(quiz))
    assert root.tag == "quiz"
    questions = []
    for node in root:
        if node.get("type") == "category":
            levels = re.split("(?<!/)/(?!/)", node.findtext("category/text"))
            path = [html.unescape(level.strip().replace("//", "/")) for level in levels]
            continue
        statement, gaps = read_field(node.find("questiontext"))
        assert node.findtext("name/text")
        assert node.get("type") == ("cloze" if gaps else "essay")
        marks = sum(gap[0] for gap in gaps) if gaps else float(node.findtext("defaultgrade"))
        solution = read_field(node.find("generalfeedback"))[0]
        questions.append(
            {"path": path, "text": statement, "gaps": gaps, "marks": marks, "solution": solution}
        )
    return questions


def parsed(archive, path, namespace):
    root = ElementTree.fromstring(archive.read(path))
    for node in root.iter():
        assert node.tag.startswith(f"{{{namespace}}}")
        node.tag = node.tag.partition("}")[2]
    return root


def read_item(item, files):
    fields = {field[0].text: field[1].text for field in item.iter("qtimetadatafield")}
    statement = Shown(item.findtext("presentation/material/mattext"))
    solution = Shown(item.findtext("itemfeedback[@ident='general_fb']//mattext"))
    assert item.find(".//respcondition[@continue='Yes']/*[@linkrefid='general_fb']") is not None
    for image in statement.images + solution.images:
        assert unquote(image).removeprefix("$IMS-CC-FILEBASE$/") in files
    scoring = item.findall(".//respcondition[setvar='100']/conditionvar")
    options = {
        label.get("ident"): Shown(label.findtext(".//mattext"))
        for label in item.findall(".//render_choice/response_label")
    }
    key = None
    if fields["question_type"] == "numerical_question":
        (condition,) = scoring
        assert item.find(".//render_fib").get("fibtype") == "Decimal"
        paths = ("or/varequal", "or/and/vargte", "or/and/varlte")
        value, low, high = (Decimal(condition.findtext(path)) for path in paths)
        assert high - value == value - low
        key = float(value), float(high - value)
    elif fields["question_type"] == "multiple_choice_question":
        (condition,) = scoring
        key = list(options).index(condition.findtext("varequal"))
    else:
        assert fields["question_type"] == "essay_question" and not scoring
    return {"text": statement, "solution": solution, "key": key, "options": [*options.values()]}


def read_qti(quiz):
    archive = ZipFile(BytesIO(qti.render(quiz)))
    ims = "http://www.imsglobal.org/xsd/"
    manifest = parsed(archive, "imsmanifest.xml", ims + "imsccv1p1/imscp_v1p1")
    files = [file.get("href") for file in manifest.iter("file")]
    assert sorted([*files, "imsmanifest.xml"]) == sorted(archive.namelist())
    resource = manifest.find(".//resource[@type='imsqti_xmlv1p2']")
    meta = manifest.find(f".//*[@identifier='{resource.find('dependency').get('identifierref')}']")
    settings = parsed(archive, meta.get("href"), "http://canvas.instructure.com/xsd/cccv1p0")
    root = parsed(archive, resource.find("file").get("href"), ims + "ims_qtiasiv1p2")
    idents = [node.get("ident") for tag in ("section", "item") for node in root.iter(tag)]
    assert len(set(idents)) == len(idents)
    groups = []
    for section in root.findall("assessment/section/section"):
        assert section.findtext(".//selection_number") == "1"
        items = [read_item(item, files) for item in section.findall("item")]
        groups.append((Decimal(section.findtext(".//points_per_item")), items))
    assert Decimal(settings.findtext("points_possible")) == sum(group[0] for group in groups)
    assert settings.findtext("title") == root[0].get("title") == quiz.title
    return groups


def test_moodle_has_keys_tolerances_slips_and_figures():
    (question,) = read_moodle(quiz_of(variant(NUMBER, CHOICE), title="/A/B <i>/"))
    assert question["path"] == ["$course$", "top", "/A/B <i>/", "Q1"]
    (two, numbers), (one, options) = question["gaps"]
    assert (two, one) == (2, 1)
    assert [answer[:2] for answer in numbers] == [(100, (10.67, 0.005)), (0, (8, 0.005))]
    assert (numbers[1][2].text, numbers[1][2].maths) == ("Divided by ", ["N"])
    assert [(credit, option.text) for credit, option, _ in options[::2]] == [(0, "=A"), (0, "tie")]
    assert (options[1][0], options[1][1].maths) == (100, [r"\{\frac{1}{2}\}~\#"])
    assert len(question["text"].images) == len(question["solution"].images) == 1


@given(st.lists(st.fractions(Fraction(1, 12), 9, max_denominator=12), min_size=1, max_size=5))
def test_marks_keep_their_proportions_and_total(marks):
    quiz = quiz_of(variant(*(replace(NUMBER, marks=each) for each in marks), statement=()))
    (question,) = read_moodle(quiz)
    shares = [Fraction(weight, question["marks"]) for weight, _ in question["gaps"]]
    assert shares == [each / sum(marks) for each in marks]
    assert sum(points for points, _ in read_qti(quiz)) * 100 == round(100 * sum(marks))


def test_canvas_items_stand_alone_and_accept_no_slip():
    first = variant(NUMBER, CHOICE, statement=(Paragraph(("one ",)), FIGURE))
    second = variant(replace(NUMBER, value=-1e-7), CHOICE, statement=(Paragraph(("two ",)),))
    (two, numbers), (one, choices) = read_qti(quiz_of(first, second))
    assert (two, one) == (2, 1)
    assert [item["key"] for item in numbers + choices] == [(10.67, 0.005), (-1e-7, 0.005), 1, 1]
    texts = ["one DataMean", "two Mean", "one DataClass", "two Class"]
    assert [item["text"].text for item in numbers + choices] == texts


def test_canvas_keeps_the_total_when_variants_have_other_gaps():
    groups = read_qti(quiz_of(variant(NUMBER, CHOICE), variant(CHOICE, CHOICE, CHOICE)))
    assert [(points, len(items)) for points, items in groups] == [(1.5, 3), (1.5, 2)]


def test_essays():
    quiz = quiz_of(variant(EssayGap(Fraction(5, 2))))
    assert read_moodle(quiz)[0]["marks"] == 2.5
    assert [(points, item["key"]) for points, (item,) in read_qti(quiz)] == [(2.5, None)]


@given(st.lists(st.sampled_from([*HOSTILE.split(), *"\\{}&#=%;"]), min_size=1).map("".join))
@example(HOSTILE)
def test_text_stays_text(words):
    text = (words,)
    number = NumberGap(text, Fraction(1), 1.0, 0.0, ((2.0, text),))
    choice = ChoiceGap(text, Fraction(1), (text, text), 1)
    blocks = (Paragraph(text),)
    quiz = quiz_of(
        variant(number, choice, name=words, statement=blocks, solution=blocks), title=words
    )
    (question,) = read_moodle(quiz)
    (_, numbers), (_, options) = question["gaps"]
    assert question["text"].text == f"{words}{words} {words}"
    assert [option[0] for option in options] == [0, 100]
    item = read_qti(quiz)[1][1][0]
    assert item["text"].text == words * 2
    places = (
        question["solution"],
        numbers[1][2],
        options[0][1],
        item["solution"],
        *item["options"],
    )
    assert all((place.text, place.maths) == (words, []) for place in places)


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"a<b\text{1:SA:=x}", r"a<b\text{1:SA:=x}"),
        (r"x_\text{a\_b\textbackslash{}}", r"x_{\text{a}{\_}\text{b}{\backslash}}"),
    ],
)
def test_maths_reaches_mathjax(latex, shown):
    (question,) = read_moodle(quiz_of(variant(NUMBER, statement=(Paragraph((Math(latex),)),))))
    assert (question["text"].maths, len(question["gaps"])) == ([shown], 1)


def test_every_block(stress):
    blocks = (*stress.blocks, Chain("a", (("=", "b"), ("<", "c")), ("first", "second")))
    quiz = quiz_of(variant(NUMBER, statement=blocks, solution=blocks))
    maths = read_moodle(quiz)[0]["solution"].maths
    assert maths == read_qti(quiz)[0][1][0]["solution"].maths
    assert maths[-1].endswith("< c") and len(maths) > 100


@pytest.mark.parametrize("render", [moodle.render, qti.render])
def test_a_figure_is_drawn_once_and_the_bytes_repeat(render, monkeypatch):
    quiz = quiz_of(variant(NUMBER, CHOICE), variant(NUMBER, CHOICE))
    first, drawn, draw = render(quiz), [], markup.to_svg
    monkeypatch.setattr(markup, "to_svg", lambda plots: drawn.append(plots) or draw(plots))
    monkeypatch.setattr("time.time", lambda: 1e9)
    assert render(quiz) == first
    assert len(drawn) == 1


@pytest.mark.parametrize("render", [moodle.render, qti.render])
@pytest.mark.parametrize(
    "gaps", [(), (EssayGap(Fraction(1)), NUMBER), (replace(NUMBER, value=float("inf")),)]
)
def test_what_cannot_be_marked_is_refused(render, gaps):
    with pytest.raises(RenderError):
        render(quiz_of(variant(*gaps)))


def test_exercises_that_would_mix_or_differ_in_marks_are_refused():
    with pytest.raises(RenderError, match="same name"):
        moodle.render(Quiz("T", "en", quiz_of(variant(NUMBER)).exercises * 2))
    with pytest.raises(RenderError, match="one total"):
        qti.render(quiz_of(variant(NUMBER), variant(CHOICE)))
