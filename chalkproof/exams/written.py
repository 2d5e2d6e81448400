"""Questions in words, read from an exam file: open, multiple-choice, true or false, and blanks."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase

from chalkproof.engine.dice import Dice
from chalkproof.errors import shortened
from chalkproof.exams.records import Record
from chalkproof.input.fields import Field
from chalkproof.input.marks import read_marks
from chalkproof.input.numbers import plain
from chalkproof.input.yaml_formulas import listed, split_outside_brackets
from reports.document import Block
from reports.errors import RenderError

KEYS = ("text", "answer", "options", "points", "explanation", "shuffle")
MOST_OPTIONS = 10
BLANK = re.compile(r"(?:\\?_|＿){3,}")
TRUTHS = dict.fromkeys(("true", "t", "对", "正确", "√", "✓", "✔"), 0)
TRUTHS |= dict.fromkeys(("false", "f", "错", "错误", "*", "✗", "✘"), 1)
"""The place of each word among the two options. `plain` makes × a star."""

_RULE = re.compile(r"(?m)^\s*[_＿]+\s*$")
_LETTERED = re.compile(r"[(（]?([A-Za-z])[)）、．.:：]\s*")
_LAST = re.compile(
    r"(?i)\b(of the (above|these)|of these|the above)\b|^(both|neither)\.?$"
    r"|以上|上述|^[都均全]不?[对是正]"
)
_NAMES_LETTERS = re.compile(
    r"(?a)^\$?[A-J]\$?$|\b[A-J] ?(and|n?or|[和与或及、,，&+]) ?[A-J]\b|\b[A-J]{2,} ?[都均]"
    r"|(?<!\w)[(（][A-Ja-j][)）]|\b[a-j] (and|n?or) [a-j]\b|([Oo]ption|选项) ?[A-J]\b|\b[A-J] only"
)
_NUMBER, _UNIT = r"(\d[\d./]*)", r"\s*(?:marks?|points?|pts?|分)"
# Without a unit, f(2), x[1] and 1:2 are no marks.
_WORTH = re.compile(
    rf"(?i)(?:(?<![A-Za-z0-9])[(\[]|[（【])\s*{_NUMBER}\s*[)）\]】][.。;；]?$"
    rf"|(?:[(（\[【:：,，]|\s)\s*{_NUMBER}{_UNIT}\s*[)）\]】]?[.。;；]?$"
    rf"|(?<!\d)[:：]\s*{_NUMBER}$"
    rf"|^[(（\[【]\s*{_NUMBER}{_UNIT}\s*[)）\]】]"
)


def markdown(text: str) -> tuple[Block, ...]:
    from reports.from_markdown import read_markdown

    return read_markdown(text, pictures=True)


def checked_text(field: Field, text: str | None = None) -> str:
    text = (field.text() if text is None else text).strip()
    if slot := re.search(r"(?<![A-Za-z}^_])\{\{\s*[^\W\d]\w*\s*\}\}", text):
        cause = f"{shortened(slot[0])} is a placeholder, but nothing is drawn here"
        raise field.refusal(cause, "Write the value out, or add `ask` or `steps`.")
    try:
        markdown(text)
    except RenderError as error:
        raise field.refusal(error.cause, error.remedy) from None
    return text


def simplified(text: str) -> str:
    """So that an answer and an option compare alike, however each was typed."""
    return re.sub(r"[\s$]+", "", plain(text)).rstrip(".。").casefold()


def read_written(place: Field, fields: Mapping[str, Field]) -> tuple[Record, Fraction | None]:
    """The question, with the marks that it is worth if the file does not say."""
    if not (text := checked_text(fields["text"])):
        raise fields["text"].refusal("the question is empty", "Write it here.")
    written: Record = {"text": text}
    if "explanation" in fields:
        written["explanation"] = checked_text(fields["explanation"])
    answer, options = fields.get("answer"), fields.get("options")
    if options and "points" in fields:
        raise fields["points"].refusal("only an open question has marking points", "Remove them.")
    if "shuffle" in fields and not options:
        raise fields["shuffle"].refusal("only options can be shuffled", "Remove it.")
    if options:
        if not answer:
            raise place.refusal(
                "the options have no `answer`", "Give the right one's text or letter."
            )
        return written | _choice(options, answer, fields.get("shuffle")), Fraction(1)
    if answer and "points" not in fields:
        blanks = len(BLANK.findall(_RULE.sub("", text)))
        if (truth := _truth(answer, text, blanks)) is not None:
            return written | {"truth": truth}, Fraction(1)
        if blanks:
            return written | {"blanks": _fillings(answer, blanks)}, Fraction(blanks)
    if answer:
        lines = (
            answer.value
            if isinstance(answer.value, str)
            else "\n".join(f"- {x}" for x in _entries(answer))
        )
        written["answer"] = checked_text(answer, lines)
    if "points" not in fields:
        return written, None
    entries = _entries(fields["points"])
    if len(entries) == 1 and re.fullmatch("[{｛].*[}｝]", entries[0]):
        entries = split_outside_brackets(entries[0][1:-1], ",，")
    points = [_point(entry, fields["points"]) for entry in entries]
    written["points"] = [{"text": words, "marks": str(marks)} for words, marks in points]
    return written, sum((marks for _, marks in points), Fraction())


def _truth(answer: Field, text: str, blanks: int) -> bool | None:
    """A letter may be a true answer: the F of "Which test?", or the t of "the ___ distribution"."""
    word = simplified(answer.value) if isinstance(answer.value, str) else ""
    if len(word) == 1 and word.isascii() and word.isalpha():
        if re.search(r"(?i)[（(]\s*[）)]|true or false|\bT/F\b|判断", text):
            word = word.replace("x", "f")
        elif blanks or re.search(r"(?i)\b(which|what|name|give)\b|什么|哪", text):
            return None
    return not TRUTHS[word] if word in TRUTHS and blanks < 2 else None


def _entries(field: Field) -> list[str]:
    if isinstance(field.value, str):
        return listed(field.value)
    if field.is_mapping:
        return [f"{entry.key}: {entry.text()}" for entry in field.value]
    return [
        " | ".join(_entries(x)) if not isinstance(x.value, str) else x.value for x in field.value
    ]


def _choice(options: Field, answer: Field, shuffle: Field | None) -> Record:
    texts = _entries(options)
    if isinstance(options.value, str) and not re.match(r"\s*[-－*]\s", options.value):
        _require_one_separator(options, options.value)
    if len(texts) == 1:
        texts = split_outside_brackets(texts[0], ",，;；")
    labels = [_LETTERED.match(text) for text in texts]
    if [x and x[1].upper() for x in labels] == [*ascii_uppercase[: len(texts)]]:
        texts = [_LETTERED.sub("", text, count=1) for text in texts]
    keys = [re.sub(r"\s", "", text) for text in texts]
    if not 2 <= len(set(keys)) == len(keys) <= MOST_OPTIONS or not all(keys):
        cause = f"a question needs 2 to {MOST_OPTIONS} options, all different"
        raise options.refusal(cause, "Write one to a line, each after a dash.")
    texts = [checked_text(options, text) for text in texts]
    is_shuffled = shuffle.flag() if shuffle else not any(map(_NAMES_LETTERS.search, texts))
    wholes = [chosen(answer.value, texts)] if isinstance(answer.value, str) else []
    found = wholes if any(wholes) else [chosen(entry, texts) for entry in _entries(answer)]
    if not found or not all(found) or any(_is_stray_word(x, texts) for x in _entries(answer)):
        shown = shortened(", ".join(_entries(answer)))
        raise answer.refusal(
            f"{shown} is not among the options", "Give the right one's text or letter."
        )
    for entry in _entries(answer):
        if re.fullmatch("[A-Za-z]", entry) and chosen(f"({entry})", texts) not in (
            [],
            chosen(entry, texts),
        ):
            raise answer.refusal(
                f"{entry} is the letter of one option and the text of another",
                "Put a letter in brackets, as (A), or a text between dollar signs, as $A$.",
            )
    return {
        "options": texts,
        "correct": sorted({i for own in found for i in own}),
        "shuffle": is_shuffled,
    }


def _require_one_separator(options: Field, typed: str) -> None:
    """In `[1,000, 2,500]` or `[可分，且有限, 不可分]`, some commas belong to an option."""
    inside = typed.strip().strip("[]［］【】")
    if "\n" in inside and inside == typed.strip():
        return
    marked = re.sub(r"(?<=\d),(?=\d{3}\b)", "，", inside)
    if all(split_outside_brackets(marked, comma)[1:] for comma in ",，"):
        raise options.refusal(
            "it is not clear which commas separate the options",
            "Write one to a line, each after a dash.",
        )


def _is_stray_word(text: str, options: list[str]) -> bool:
    """`bad` is no option's text, and does not mean B, A and D."""
    is_word = re.fullmatch("[A-Za-z][a-z]+", text) and [*text.lower()] != sorted(text.lower())
    return bool(is_word) and simplified(text) not in map(simplified, options)


def chosen(text: str, options: list[str]) -> list[int]:
    """The options that a text names: one by its words, or any by their letters or words."""
    for form in (str.strip, simplified):
        if found := [i for i, option in enumerate(options) if form(option) == form(text)]:
            return found * (len(found) == 1)
    letters = re.sub(r"^(选|OPTION )|\bAND\b|[\s,;.()\[\]、。和]", "", plain(text).upper())
    if (
        letters
        and len(set(letters)) == len(letters)
        and set(letters) <= set(ascii_uppercase[: len(options)])
    ):
        return sorted(map(ascii_uppercase.index, letters))
    if (label := _LETTERED.match(text)) and chosen(label[1], options) == chosen(
        text[label.end() :], options
    ):
        return chosen(label[1], options)
    pieces = split_outside_brackets(text, ",，;；、")
    each = [chosen(piece, options) for piece in pieces] if pieces[1:] else [[]]
    return sorted({i for own in each for i in own}) if all(each) else []


def _fillings(answer: Field, count: int) -> list[list[str]]:
    """For each blank, what may go in it."""
    entries = _entries(answer)
    if count == 1 and isinstance(answer.value, str) and entries[1:]:
        entries = [answer.value]
    for separators in (";；", ",，、"):
        if len(entries) == 1 < count:
            entries = split_outside_brackets(entries[0], separators)
    if len(entries) != count or not all(entries):
        cause = f"the text has {count} blanks, but there are {len(entries)} answers"
        raise answer.refusal(cause, "Write one to a line, with | between alternatives.")
    return [[checked_text(answer, x) for x in _alternatives(entry)] for entry in entries]


def _alternatives(text: str) -> list[str]:
    """The bars of `2|x|` separate nothing."""
    pieces = split_outside_brackets(text, "|｜")
    return pieces if all(pieces) else re.split(r"\s+[|｜]\s+", text)


def _point(entry: str, field: Field) -> tuple[str, Fraction]:
    if not (found := _WORTH.search(entry)):
        return checked_text(field, entry), Fraction(1)
    number = next(filter(None, found.groups()))
    marks = read_marks(replace(field, value=number, source=number))
    return checked_text(field, entry[: found.start()] + entry[found.end() :]), marks


def dealt(written: Record, dice: Dice) -> Record:
    """With its options in one student's order. "None of the above" stays where it is."""
    own = {key: value for key, value in written.items() if key != "shuffle"}
    if not written.get("shuffle"):
        return own
    options = written["options"]
    free = iter(dice.shuffled([i for i, text in enumerate(options) if not _LAST.search(text)]))
    order = [i if _LAST.search(text) else next(free) for i, text in enumerate(options)]
    return own | {
        "options": [options[i] for i in order],
        "correct": sorted(map(order.index, written["correct"])),
    }
