"""The section that compares a lab's classifiers: error rates, confusion matrices and regions."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from sympy import Rational

from chalkproof.input.lab import Lab, Tabled
from chalkproof.lab.regions import MOST_DRAWN, region_plot
from chalkproof.lab.scores import Confusion, Score
from chalkproof.writing.phrasing import as_label
from chalkproof.writing.sheet import Sheet
from chalkproof.writing.wording import Filling
from reports.document import Math, Text

MOST_SETTINGS_SHOWN = 3


def compare(lab: Lab, scores: Sequence[Score], methods: Mapping[int, Text], sheet: Sheet) -> None:
    """`methods` names each part that is a classifier, whether it has a score or not."""

    def name(score: Score) -> Text:
        setting = sheet.words("lab.setting", k=score.rule.k) if score.rule.k else ()
        return (*methods[score.part], *setting)

    words = sheet.words
    sheet.heading(words("lab.title"))
    sheet.paragraph(
        words("lab.counting"),
        *[words("lab.own-neighbour")] * any(score.rule.k for score in scores),
    )
    sets = ("training", "test") if lab.test else ("training",)
    header = [words(f"lab.{which}-{what}") for which in sets for what in ("errors", "ties")]
    rows = [[as_label(name(s)), *_cells(s.training), *_cells(s.test)] for s in scores]
    sheet.table([words("solution.method"), *header], rows)
    for part in sorted(methods.keys() - {score.part for score in scores}):
        sheet.note(words("lab.left-out", method=methods[part]))
    if lab.dimension > 2:
        key = "lab.no-regions-table" if isinstance(lab.source, Tabled) else "lab.no-regions"
        sheet.note(words(key, count=lab.dimension))
    shown = _representatives(scores)
    if len(shown) < len(scores):
        sheet.note(words("lab.some-settings"))
    for score in shown:
        sheet.subheading("lab.method", method=name(score))
        if lab.dimension <= 2:
            caption = [words("lab.figure", method=name(score))]
            if max(map(len, lab.training)) > MOST_DRAWN:
                caption.append(words("lab.thinned", count=MOST_DRAWN))
            sheet.figure(words.joined(caption), region_plot(lab, score.rule, sheet))
        _confusion("training", score.training, sheet)
        if score.test:
            _confusion("test", score.test, sheet)
    best = [score for score in scores if _misses(score) == min(map(_misses, scores))]
    total = (best[0].test or best[0].training).total
    key = f"lab.{'best' if scores[1:] else 'only'}-{sets[-1]}"
    right = total - _misses(best[0])
    sheet.conclude(words(key, methods=words.listing(map(name, best)), right=right, total=total))


def _misses(score: Score) -> int:
    counts = score.test or score.training
    return counts.errors + counts.ties


def _representatives(scores: Sequence[Score]) -> list[Score]:
    """Of a long range of settings: the first, the best and the last."""
    shown = []
    for _, group in groupby(scores, key=lambda score: score.part):
        own = list(group)
        chosen = (own[0], min(own, key=_misses), own[-1])
        shown += [score for score in own if len(own) <= MOST_SETTINGS_SHOWN or score in chosen]
    return shown


def _cells(counts: Confusion | None) -> list[Filling]:
    if counts is None:
        return []
    tenths = int(1000 * counts.error_rate + Rational(1, 2))
    sign = "=" if tenths == 1000 * counts.error_rate else r"\approx"
    rate = rf"{counts.errors}/{counts.total} {sign} {tenths // 10}.{tenths % 10}\%"
    return [Math(rate), counts.ties]


def _confusion(which: str, counts: Confusion, sheet: Sheet) -> None:
    names = sheet.data.names
    sheet.say(f"lab.{which}-confusion")
    rows: list[list[Filling]] = [[name, *row] for name, row in zip(names, counts.rows, strict=True)]
    sheet.table([sheet.words("lab.true-class"), *names, sheet.words("lab.tie")], rows)
