"""The verdicts of a check in words: as a compiler's messages, and as an annotated page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from chalkproof.input.notes.reading import Formula, OtherFile
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Filling, Wording
from derive.checking.findings import ERRORS, VERDICTS, Finding, Link
from reports import document as model
from reports.document import Code, Document, Emphasis, Math, Strong, Text
from reports.errors import RenderError
from reports.maths import mathml
from reports.maths.unicode import to_unicode
from reports.plain_text import printable

_LONGEST_QUOTE = 90


class Judged(NamedTuple):
    formula: Formula
    finding: Finding


class CheckedFile(NamedTuple):
    """`left_out` are the files that it reads in and that are not being checked."""

    name: str
    formulas: list[Judged]
    left_out: list[OtherFile]


def message(link: Link, words: Wording) -> Text:
    fillings: dict[str, Filling] = {
        name: value if name == "text" else Math(value) for name, value in link.details.items()
    }
    file = "check" if link.reason.startswith("notes-") else "reasons"
    said = words(f"{file}.{link.reason}", **fillings)
    return tuple(_maths(part.latex) if isinstance(part, Math) else part for part in said)


def plain(text: Text) -> str:
    """One line, with no character that a terminal would act on."""
    return printable(" ".join("".join(map(_plain_part, text)).split()))


def warnings(file: CheckedFile, words: Wording) -> list[tuple[int | None, Text]]:
    """What was not checked, each with its line if it has one."""
    found: list[tuple[int | None, Text]] = [
        (other.line, words("check.left-out", file=Code(other.name))) for other in file.left_out
    ]
    return found if file.formulas else [*found, (None, words("check.no-formulas"))]


def messages(
    files: Sequence[CheckedFile], shown: Sequence[str], words: Wording, *, guesses: bool
) -> str:
    lines = []
    for file in files:
        for formula, finding in file.formulas:
            for link in finding.links:
                if link.verdict in shown:
                    place = f"{file.name}:{formula.line_at(link.offset)}"
                    lines.append(_labelled(place, link.verdict, message(link, words), words))
                    lines += [f"    {line}" for line in _under_message(link, formula, words)]
        for number, text in warnings(file, words):
            place = f"{file.name}:{number}" if number else file.name
            lines.append(_labelled(place, "warning", text, words))
        if guesses and (guessed := _guesses(file.formulas, words)):
            lines.append(_labelled(file.name, "note", guessed, words))
    return "\n".join([*lines, *[""] * bool(lines), *map(plain, _counts(files, words))])


def _labelled(place: str, label: str, text: Text, words: Wording) -> str:
    return plain((f"{place}: ", *words(f"check.{label}"), ": ", *text))


def document(files: Sequence[CheckedFile], lang: str) -> Document:
    page = Page(lang)
    words = page.words
    page.blocks.append(model.Box(words.joined(_counts(files, words))))
    for file in files:
        if files[1:]:
            page.heading((file.name,))
        page.blocks += [model.Box(text) for _, text in warnings(file, words)]
        if guessed := _guesses(file.formulas, words):
            page.note(guessed)
        for judged in file.formulas:
            _annotate(judged, page)
    page.note(words("check.meaning"))
    title = words("check.titles" if files[1:] else "check.title", file=Path(files[0].name).name)
    return page.document(plain(title))


def _annotate(judged: Judged, page: Page) -> None:
    formula, finding = judged
    words = page.words
    verdict = words(f"check.{finding.verdict}" if finding.links else "check.no-claim")
    label = words("check.place", line=formula.line, verdict=verdict)
    if finding.verdict in ERRORS:
        page.blocks.append(model.Heading(label, 2))
    else:
        page.paragraph((Strong(label),))
    if isinstance(_maths(formula.latex), Math):
        page.blocks.append(model.Formula(formula.latex))
    else:
        page.paragraph((Code(" ".join(formula.source.split())),))
    remarks = [_remark(link, formula, words) for link in finding.links]
    pairs = list(zip(finding.links, remarks, strict=True))
    for is_error, run in groupby(pairs, lambda pair: pair[0].verdict in ERRORS):
        if is_error:
            page.blocks += [model.Box(remark) for _, remark in run]
        else:
            page.items(remark for _, remark in run)


def _remark(link: Link, formula: Formula, words: Wording) -> Text:
    line = formula.line_at(link.offset)
    verdict = words("check.place", line=line, verdict=words(f"check.{link.verdict}"))
    stop = words.plain("common.stop")
    said = message(link, words)
    sentences = [(Strong((*verdict, stop)),), said, *_evidence(link, words)]
    ended = (s if plain(s).endswith((".", "。", "?", "？")) else (*s, stop) for s in sentences)
    return words.joined(ended)


def _under_message(link: Link, formula: Formula, words: Wording) -> list[str]:
    if link.verdict in ERRORS:
        return [*map(plain, _evidence(link, words))]
    reading = plain((_maths(link.read_as),)) if link.read_as else plain((formula.source,))
    if len(reading) > _LONGEST_QUOTE:
        reading = reading[: _LONGEST_QUOTE - 1] + "…"
    return ["   ".join(filter(None, (reading, plain(_settlement(link, words)))))]


def _evidence(link: Link, words: Wording) -> Iterator[Text]:
    if link.read_as:
        yield words("check.read-as", maths=_maths(link.read_as))
    if link.assumptions:
        yield words(
            "check.under", given=words.joined(map(_given, link.assumptions), "common.semicolon")
        )
    if link.counterexample:
        values = ((_maths(name), " = ", _maths(value)) for name, value in link.counterexample)
        yield words("check.counterexample", values=words.joined(values, "common.semicolon"))
    if link.repair:
        yield words(f"check.repair-{link.repair.edit}", maths=_given(link.repair.latex))
    if link.would_settle:
        yield _settlement(link, words)


def _settlement(link: Link, words: Wording) -> Text:
    if not link.would_settle:
        return ()
    lines = (Code(f"assume: {line}") for line in link.would_settle)
    return words("check.settle", lines=words.listing(lines))


def _guesses(formulas: Sequence[Judged], words: Wording) -> Text:
    links = (link for judged in formulas for link in judged.finding.links)
    kinds: dict[str, list[str]] = {}
    for line in dict.fromkeys(guess for link in links for guess in link.guesses):
        symbol, _, kind = line.rpartition(":")
        kinds.setdefault(kind.strip(), []).append(symbol.strip())
    lines = [Code(f"{', '.join(symbols)}: {kind}") for kind, symbols in kinds.items()]
    return words("check.guesses", lines=words.joined(lines, "common.semicolon")) if lines else ()


def _counts(files: Sequence[CheckedFile], words: Wording) -> list[Text]:
    findings = [judged.finding for file in files for judged in file.formulas]
    if not findings:
        return [words("check.nothing")]
    counts: dict[str, Counter[str]] = {
        "formulas": Counter(finding.verdict for finding in findings),
        "links": Counter(link.verdict for finding in findings for link in finding.links),
    }
    return [
        words(
            f"check.{subject}",
            total=count.total(),
            counts=words.joined(
                (words("check.count", n=count[v], verdict=words(f"check.{v}")) for v in VERDICTS),
                "common.pause",
            ),
        )
        for subject, count in counts.items()
    ]


def _given(line: str) -> Text:
    """A relation as maths, or a declaration as its symbol and the name of its kind."""
    symbol, colon, kind = line.rpartition(": ")
    if colon and kind.replace(" ", "").isalnum():
        return (_maths(symbol), colon, kind)
    return (_maths(line),)


def _maths(latex: str) -> Math | Code:
    try:
        mathml.check_typed(latex)
        readable = to_unicode(latex)
    except RenderError:
        readable = ""
    return Math(latex) if readable else Code(" ".join(latex.split()))


def _plain_part(part: model.Inline) -> str:
    match part:
        case Math(latex):
            return to_unicode(latex)
        case Code(source):
            return source
        case Strong(text) | Emphasis(text):
            return plain(text)
    return part
