"""The verdicts of a check in words: as a compiler's messages, and as an annotated page."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from chalkproof.input.notes.reading import Formula, OtherFile
from chalkproof.input.notes.sources import Origin
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Filling, Wording
from derive.checking.findings import ERRORS, UNDECIDED, VERDICTS, Finding, Link
from reports import document as model
from reports.document import Code, Document, Emphasis, Math, Strong, Text
from reports.errors import RenderError
from reports.maths import mathml
from reports.maths.unicode import to_unicode
from reports.plain_text import printable

_LONGEST_QUOTE = 90
_MOST_LISTED = 10
"""More undecided links than this are summed up by cause."""
_MOST_CAUSES = 4
_MOST_PLACES = 6
_ALARMS = (*ERRORS, "suspect")


class Judged(NamedTuple):
    formula: Formula
    finding: Finding


class CheckedFile(NamedTuple):
    """A named file with all that it includes. `left_out` are the files that could not be."""

    name: str
    opened: Collection[Path]
    formulas: list[Judged]
    left_out: list[OtherFile]
    passed_over: list[tuple[Origin, int]]


class _Step(NamedTuple):
    formula: Formula
    link: Link

    @property
    def at(self) -> tuple[Origin, int]:
        return self.formula.origin, self.formula.line_at(self.link.offset)


def outcome(link: Link) -> str:
    return link.evidence or link.verdict


def place(origin: Origin, line: int | None = None) -> str:
    """As a compiler writes it: `notes.md:3`, or in a notebook `notes.ipynb:cell 2:3`."""
    return ":".join(
        map(str, filter(None, (origin.file, origin.cell and f"cell {origin.cell}", line)))
    )


def message(link: Link, words: Wording) -> Text:
    fillings: dict[str, Filling] = {
        name: value if name == "text" else Math(value) for name, value in link.details.items()
    }
    file = {"notes": "check", "evidence": "evidence"}.get(link.reason.partition("-")[0], "reasons")
    said = words(f"{file}.{link.reason}", **fillings)
    return tuple(_maths(part.latex) if isinstance(part, Math) else part for part in said)


def plain(text: Text) -> str:
    """One line, with no character that a terminal would act on."""
    return printable(" ".join("".join(map(_plain_part, text)).split()))


def warnings(file: CheckedFile, words: Wording) -> list[tuple[Origin, int | None, Text]]:
    """What was not checked, each with its line if it has one."""
    found: list[tuple[Origin, int | None, Text]] = []
    for other in file.left_out:
        cause = words(f"check.left-out-{other.obstacle}")
        text = words("check.left-out", file=Code(other.name), cause=cause)
        found.append((other.origin, other.line, text))
    by_file: dict[str, list[tuple[Origin, int]]] = {}
    for origin, line in file.passed_over:
        by_file.setdefault(origin.file, []).append((origin, line))
    for places in map(sorted, by_file.values()):
        listed = _places(places, places[0][0], words)
        found.append((*places[0], words("check.passed-over", n=len(places), places=listed)))
    if not file.formulas:
        found.append((Origin(file.name), None, words("check.no-formulas")))
    return found


def messages(files: Sequence[CheckedFile], words: Wording, *, strict: bool, brief: bool) -> str:
    lines = []
    steps = _steps(files)
    for step in _alarms(steps):
        lines += _entry(step, words)
    for file in files:
        for origin, number, text in warnings(file, words):
            lines.append(_labelled(place(origin, number), "warning", text, words))
    if strict or (not brief and _are_few(steps)):
        # Under `strict` a tested link fails, like any other that is not proved.
        listed = (*UNDECIDED, *["tested"] * strict)
        lines += [x for step in steps if outcome(step.link) in listed for x in _entry(step, words)]
    elif not brief:
        for verdict in UNDECIDED:
            causes, others = _causes(steps, verdict)
            for first, *rest in causes:
                lines += _entry(first, words)
                lines += [f"    {plain(_alike(first, rest, words))}"] if rest else []
            lines += [plain(_others(others, verdict, words))] if others else []
    for file in () if brief else files:
        if guessed := _guesses(file, words, all_links=_are_few(steps)):
            lines.append(_labelled(file.name, "note", guessed, words))
    return "\n".join([*lines, *[""] * bool(lines), *map(plain, _counts(files, words))])


def _steps(files: Sequence[CheckedFile]) -> list[_Step]:
    judged = (each for file in files for each in file.formulas)
    return [_Step(formula, link) for formula, finding in judged for link in finding.links]


def _alarms(steps: Sequence[_Step]) -> list[_Step]:
    """The errors, then the suspects."""
    found = (step for step in steps if outcome(step.link) in _ALARMS)
    return sorted(found, key=lambda step: step.link.verdict not in ERRORS)


def _are_few(steps: Sequence[_Step]) -> bool:
    return sum(outcome(step.link) in UNDECIDED for step in steps) <= _MOST_LISTED


def _causes(steps: Sequence[_Step], verdict: str) -> tuple[list[list[_Step]], int]:
    """The steps of the commonest causes, and how many steps have another."""
    causes: dict[tuple[str, ...], list[_Step]] = {}
    for step in steps:
        if outcome(step.link) == verdict:
            # One macro that is not known leaves many links unread, and is mended once.
            details = step.link.details.values() if verdict == "unread" else ()
            causes.setdefault((step.link.reason, *details), []).append(step)
    ranked = sorted(causes.values(), key=len, reverse=True)
    return ranked[:_MOST_CAUSES], sum(map(len, ranked[_MOST_CAUSES:]))


def _alike(first: _Step, rest: Sequence[_Step], words: Wording) -> Text:
    places = _places([step.at for step in rest], first.formula.origin, words)
    return words("check.alike", n=len(rest), places=places)


def _others(count: int, verdict: str, words: Wording) -> Text:
    flags = {"strict": Code("--strict"), "json": Code("--json")}
    return words("check.other-causes", n=count, verdict=words(f"check.{verdict}"), **flags)


def _places(places: Sequence[tuple[Origin, int]], home: Origin, words: Wording) -> Text:
    """The first few. Those in the file of `home` go without its name."""
    distinct = list(dict.fromkeys(places))
    named = [_where(origin, line, home.file, words) for origin, line in distinct[:_MOST_PLACES]]
    return words.joined([*named, *[("…",)] * bool(distinct[_MOST_PLACES:])], "common.semicolon")


def _where(origin: Origin, line: int, home: str, words: Wording) -> Text:
    if origin.file != home:
        return (Code(place(origin, line)),)
    if origin.cell:
        return words("check.cell", cell=origin.cell, line=line)
    return words("check.line", line=line)


def _entry(step: _Step, words: Wording) -> list[str]:
    formula, link = step
    head = _labelled(place(*step.at), outcome(link), message(link, words), words)
    return [head, *(f"    {line}" for line in _under_message(link, formula, words))]


def _labelled(where: str, label: str, text: Text, words: Wording) -> str:
    return plain((f"{where}: ", *words(f"check.{label}"), ": ", *text))


def document(files: Sequence[CheckedFile], lang: str, *, strict: bool) -> Document:
    page = Page(lang)
    words, steps = page.words, _steps(files)
    home = "" if files[1:] else files[0].name
    alarms = _alarms(steps)
    page.heading(words("check.to-look-at"))
    if not alarms:
        page.say("check.no-alarm")
    for formula, run in groupby(alarms, lambda step: step.formula):
        _annotate(formula, [step.link for step in run], home, page)
    for file in files:
        for origin, line, text in warnings(file, words):
            page.blocks.append(model.Box((Code(f"{place(origin, line)}:"), " ", *text)))
    page.heading(words("check.summary"))
    page.blocks.append(model.Box(words.joined(_counts(files, words))))
    page.note(words("check.meaning"))
    in_full = strict or _are_few(steps)
    for verdict in () if in_full else UNDECIDED:
        _sum_up(steps, verdict, home, page)
    _list_the_rest(files, home, page, in_full=in_full)
    title = words("check.titles" if files[1:] else "check.title", file=Path(files[0].name).name)
    return page.document(plain(title))


def _sum_up(steps: Sequence[_Step], verdict: str, home: str, page: Page) -> None:
    causes, others = _causes(steps, verdict)
    words, items = page.words, []
    for first, *rest in causes:
        remark = _remark(first, home, words)
        items.append(words.joined([remark, _alike(first, rest, words)]) if rest else remark)
    if items:
        page.items([*items, *[_others(others, verdict, words)] * bool(others)])


def _list_the_rest(files: Sequence[CheckedFile], home: str, page: Page, *, in_full: bool) -> None:
    shown = ("proved", "tested", *("assumed", *UNDECIDED) * in_full)
    for file in files:
        for formula, finding in file.formulas:
            links = [link for link in finding.links if outcome(link) in shown]
            if links or (in_full and not finding.links):
                if page.first_time("the rest"):
                    page.heading(page.words("check.other-steps" if in_full else "check.confirmed"))
                _annotate(formula, links, home, page)
        if guessed := _guesses(file, page.words, all_links=in_full):
            page.note((Code(f"{file.name}:"), " ", *guessed) if files[1:] else guessed)


def _annotate(formula: Formula, links: Sequence[Link], home: str, page: Page) -> None:
    """The formula with some of its links. The label claims nothing of the others."""
    words = page.words
    verdict = outcome(links[0]) if links else "no-claim"
    is_alarm = verdict in _ALARMS
    label = _label(formula.origin, formula.line, verdict * (is_alarm or not links), home, words)
    if is_alarm:
        page.blocks.append(model.Heading(label, 2))
    else:
        page.paragraph((Strong(label),))
    if isinstance(_maths(formula.latex), Math):
        page.blocks.append(model.Formula(formula.latex))
    else:
        page.paragraph((Code(" ".join(formula.source.split())),))
    remarks = [_remark(_Step(formula, link), home, words) for link in links]
    if is_alarm:
        page.blocks += map(model.Box, remarks)
    elif remarks:
        page.items(remarks)


def _label(origin: Origin, line: int, verdict: str, home: str, words: Wording) -> Text:
    where = _where(origin, line, home, words)
    if isinstance(where[0], str):
        where = (where[0].capitalize(), *where[1:])
    return (
        words("check.place", place=where, verdict=words(f"check.{verdict}")) if verdict else where
    )


def _remark(step: _Step, home: str, words: Wording) -> Text:
    link = step.link
    verdict = _label(*step.at, outcome(link), home, words)
    stop = words.plain("common.stop")
    said = message(link, words)
    sentences = [(Strong((*verdict, stop)),), said, *_evidence(link, words)]
    ended = (s if plain(s).endswith((".", "。", "?", "？")) else (*s, stop) for s in sentences)
    return words.joined(ended)


def _under_message(link: Link, formula: Formula, words: Wording) -> list[str]:
    if outcome(link) in _ALARMS:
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
        edit = "suspect" if link.evidence else link.repair.edit
        yield words(f"check.repair-{edit}", maths=_given(link.repair.latex))
    if link.would_settle:
        yield _settlement(link, words)


def _settlement(link: Link, words: Wording) -> Text:
    if not link.would_settle:
        return ()
    lines = (Code(f"assume: {line}") for line in link.would_settle)
    return words("check.settle", lines=words.listing(lines))


def _guesses(file: CheckedFile, words: Wording, *, all_links: bool) -> Text:
    links = (link for _, link in _steps([file]) if all_links or outcome(link) not in UNDECIDED)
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
    evidence = Counter(outcome(link) for finding in findings for link in finding.links)
    totals = [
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
    kinds = (kind for kind in ("suspect", "tested") if evidence[kind])
    return [*totals, *(words(f"check.count-{kind}", n=evidence[kind]) for kind in kinds)]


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
