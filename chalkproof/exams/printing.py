"""Writing the papers, keys and exports of a stored exam."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from fractions import Fraction
from importlib import import_module
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread

from chalkproof.exams import papers
from chalkproof.exams.folder import ANSWERS, BOOKLET, EXPORTS, FONT, PAGE_FOLDERS, PAGES
from chalkproof.exams.item import Item, Style
from chalkproof.exams.items import problem_item
from chalkproof.exams.records import Record, Solutions
from chalkproof.input.rosters import file_stem
from chalkproof.writing.files import spreadsheet
from chalkproof.writing.page import Page
from chalkproof.writing.wording import own_terms
from reports.page_setup import PageSetup
from reports.quizzes.quiz import Exercise, NumberGap, Quiz, Variant
from reports.render import render

FEWEST_FOR_PROCESSES = 24


@dataclass(frozen=True)
class Printed:
    """What the whole exam needs back from one variant."""

    title: str
    columns: tuple[str, ...]
    exported: tuple[Variant, ...]


@dataclass
class Printer:
    exam: Record
    formats: Sequence[str]
    setup: PageSetup
    folder: Path
    solutions: Solutions = field(default_factory=Solutions)

    def write(self, jobs: int, done: Callable[[], None]) -> None:
        pages = [name for name in self.formats if name in PAGES]
        for name in PAGE_FOLDERS if pages else ():
            (self.folder / name).mkdir()
        if "html" in pages:
            from reports.html import maths_font

            (self.folder / FONT).write_bytes(maths_font())
            self.setup = replace(self.setup, font_url=f"../{FONT}")
        printed = []
        for variant in self._each(jobs):
            printed.append(variant)
            done()
        self._answer_sheet(printed[0].columns)
        if "pdf" in pages:
            from reports.booklet import booklet

            paths = (self._path("papers", variant, "pdf") for variant in self.exam["variants"])
            (self.folder / BOOKLET).write_bytes(booklet(path.read_bytes() for path in paths))
        for name in EXPORTS.keys() & self.formats:
            content = import_module(f"reports.quizzes.{name}").render(self._quiz(printed))
            (self.folder / EXPORTS[name]).write_bytes(content)

    def _each(self, jobs: int) -> Iterator[Printed]:
        indices = range(len(self.exam["variants"]))
        if jobs < 2 or len(indices) < FEWEST_FOR_PROCESSES:
            yield from map(self.variant, indices)
            return
        pool = ProcessPoolExecutor(
            min(jobs, len(indices) // 12), initializer=_adopt, initargs=(self,)
        )
        try:
            yield from pool.map(_print, indices, chunksize=4)
        finally:
            pool.shutdown(cancel_futures=True)

    def __getstate__(self) -> dict[str, object]:
        # A process that is not forked solves the problems again: kinds hold lambdas.
        return self.__dict__ | {"solutions": Solutions()}

    def variant(self, index: int) -> Printed:
        exam, variant = self.exam, self.exam["variants"][index]
        pages = [name for name in self.formats if name in PAGES]
        is_exported = bool(EXPORTS.keys() & self.formats)
        with own_terms(self.setup.templates, exam["lang"]):
            items = [self._item(question, is_exported) for question in variant["questions"]]
            paper = papers.paper(exam, variant, items)
            documents = {"papers": paper, "keys": papers.key(exam, variant, items)} if pages else {}
            exported = [self._exported(item, variant) for item in items if is_exported]
        for extension in pages:
            for kind, document in documents.items():
                path = self._path(kind, variant, extension)
                path.write_bytes(render(document, extension, self.setup))
        return Printed(paper.title, tuple(_columns(items)), tuple(exported))

    def _path(self, kind: str, variant: Record, extension: str) -> Path:
        return self.folder / kind / f"{file_stem(variant['id'])}.{extension}"

    def _item(self, record: Record, with_gaps: bool) -> Item:
        lang = self.exam["lang"]
        if record["problem"] is None:
            from chalkproof.exams.proofs import proof_item

            return proof_item(
                record["derive"], Fraction(str(record["marks"])), lang, record.get("error")
            )
        solved = self.solutions[record["problem"]]
        return problem_item(record, solved, Style(lang, self.exam["digits"], "full", with_gaps))

    def _exported(self, item: Item, variant: Record) -> Variant:
        page = Page(self.exam["lang"])
        if any(isinstance(gap, NumberGap) for gap in item.gaps):
            page.note(page.words("exam.typing"))
        name = "".join(map(str, page.words("exam.variant", number=variant["number"])))
        return Variant(name, (*item.statement, *page.blocks), item.gaps, item.solution)

    def _quiz(self, printed: Sequence[Printed]) -> Quiz:
        exercises = []
        for position in range(len(printed[0].exported)):
            # A question that is the same for everyone goes in once.
            distinct: dict[object, Variant] = {}
            for variant in (each.exported[position] for each in printed):
                distinct.setdefault(variant.statement, variant)
            exercises.append(Exercise(f"Q{position + 1}", tuple(distinct.values())))
        return Quiz(printed[0].title, self.exam["lang"], tuple(exercises))

    def _answer_sheet(self, columns: Sequence[str]) -> None:
        rows = [[variant["id"], *[""] * len(columns)] for variant in self.exam["variants"]]
        (self.folder / ANSWERS).write_bytes(spreadsheet([["student", *columns], *rows]))


def _columns(items: Sequence[Item]) -> Iterator[str]:
    first = 1
    for item in items:
        yield from (
            f"{first + entry.part}.{entry.column}" for entry in item.entries if entry.column
        )
        first += item.parts


_printers: list[Printer] = []


def _adopt(printer: Printer) -> None:
    _printers.append(printer)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a killed run would go on writing, and then wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _print(index: int) -> Printed:
    return _printers[-1].variant(index)
