"""One query's neighbours, their votes and the outcome for each k."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from chalkproof.engine.sentences import position
from chalkproof.engine.work import Scope, Step
from chalkproof.kinds.common.metrics import power_symbol, substituted
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from chalkproof.writing.wording import Filling
from derive.algebra.exact import Number, by_size, compare
from reports.document import Math, Text

_MOST_NEIGHBOURS = 7
_MOST_SETTINGS = 3


def listed(ks: Iterable[Number]) -> Math:
    return Math("k = " + ", ".join(map(str, ks)))


def show_neighbours(step: Step, sheet: Sheet) -> None:
    query, words, metric = step.scope, sheet.words, step.scope["metric"]
    found = (
        (power, point, place, own["C"])
        for place, own in enumerate(query.each("C in classes"))
        for power, point in zip(own["powers"], own["points"], strict=True)
    )
    # Equidistant points go by class and coordinates, so that the order of rows never shows.
    ranked = sorted(found, key=lambda x: (by_size(x[0]), x[2], *map(by_size, x[1])))
    needed = max(sum(vote.certain + vote.level) for vote in query["vote"])
    shown = ranked if len(ranked) <= LONGEST_TABLE else ranked[: needed + 1]
    key = "knn.sorted" if len(shown) == len(ranked) else "knn.nearest"
    if len(shown) > 2 * LONGEST_TABLE:
        key, shown = "knn.first", shown[:LONGEST_TABLE]
    sheet.say(key, query=sheet.query(position(query)), count=len(shown))
    rows: list[list[Filling]] = []
    counts = Counter(power for power, *_ in ranked)
    is_short = query["dimension"] <= (2 if metric.form else 3)
    for power, level in groupby(shown, key=lambda x: x[0]):
        first, count = len(rows) + 1, counts[power]
        rank = f"{first}–{first + count - 1}" if count > 1 else first
        length = [sheet.value(metric.length(power))] * query["has_root"]
        for _, point, _, name in level:
            sums = is_short and substituted(point, query["q"], query, sheet)
            working = sheet.stated(sums, sheet.tex(power)) if sums else sheet.value(power)
            rows.append([rank, sheet.point(point), name, working, *length])
    header = [words("knn.rank"), words("common.point"), words("common.class-header")]
    sheet.table([*header, *map(Math, dict.fromkeys((power_symbol(metric), "d")))], rows)


def show_votes(step: Step, sheet: Sheet) -> None:
    words, names = sheet.words, sheet.data.names
    rows: list[list[Filling]] = []
    sentences, harmless = [], []
    for own in step.scope.each("k in ks"):
        k, vote = int(own["k"]), own["vote"]
        spans = [sorted({vote.least(i), vote.most(i)}) for i in range(len(names))]
        rows.append([k, *("–".join(map(str, span)) for span in spans), _outcome(own, sheet)])
        if own["tie"] == "distance":
            count, seats = sum(vote.level), vote.seats
            sentences.append(words("knn.choice-matters", k=k, count=count, seats=seats))
        elif any(span[1:] for span in spans):
            harmless.append(k)
    votes = (words("knn.votes", name=name) for name in names)
    sheet.table([Math("k"), *votes, words("knn.outcome")], rows)
    if harmless:
        sentences.append(words("knn.choice-harmless", k=listed(harmless)))
    if broken := [own["k"] for own in step.scope.each("k in ks") if own["is_broken"]]:
        sentences.append(words("knn.broken", k=listed(broken)))
    if "vote" in step.scope["tie"]:
        sentences.append(words("knn.still-tied" if step.scope["by_nearest"] else "knn.vote-tie"))
    if sentences:
        sheet.paragraph(*sentences)


def show_left_out(step: Step, sheet: Sheet) -> None:
    """Each point's neighbours up to the largest k, and its class by their vote for each k."""
    run, words = step.scope, sheet.words
    points = [x for own in run["points"] for x in own]
    settings, deepest = list(run.each("k in ks")), int(max(run["ks"]))
    rows: list[list[Filling]] = []
    for i, (point, ((_, name), *others)) in enumerate(zip(points, run["rankings"], strict=True)):
        winners = [own["guesses"][i] for own in settings]
        if len(points) > LONGEST_TABLE and all(x == (name,) for x in winners):
            continue
        near = [x for x in others[: _MOST_NEIGHBOURS + 1] if _within(x[0], others[deepest - 1][0])]
        cells: list[Filling] = [
            words("knn.neighbour", name=own, power=sheet.math(sheet.tex(power)))
            for power, own in near[:_MOST_NEIGHBOURS]
        ]
        cells += ["…"] * (len(near) > _MOST_NEIGHBOURS)
        marked = [
            words("knn.right" if x == (name,) else "knn.wrong", outcome=sheet.verdict(x))
            for x in winners
        ]
        rows.append([sheet.point(point), name, words.joined(cells, "common.comma"), *marked])
    if len(points) > LONGEST_TABLE:
        sheet.say("knn.only-missed")
    power = Math(power_symbol(run["metric"]))
    header = [words("common.point"), words("common.class-header"), words("knn.near", power=power)]
    for start in range(0, len(settings) * bool(rows), _MOST_SETTINGS):
        end = start + _MOST_SETTINGS
        sheet.table(
            [*header, *(listed([own["k"]]) for own in settings[start:end])],
            ([*row[:3], *row[3:][start:end]] for row in rows),
        )


def _within(power: Number, rim: Number) -> bool:
    return compare(power, rim) <= 0


def _outcome(own: Scope, sheet: Sheet) -> Text:
    last = "common.or" if own["tie"] == "distance" else "common.and"
    return sheet.words(f"knn.tie-{own['tie']}", names=sheet.words.listing(own["decision"], last))


def outcomes(query: Scope, sheet: Sheet) -> Text:
    grouped: dict[Text, list[Number]] = {}
    for own in query.each("k in ks"):
        grouped.setdefault(_outcome(own, sheet), []).append(own["k"])
    clauses = (sheet.words("knn.for", outcome=text, k=listed(ks)) for text, ks in grouped.items())
    return sheet.words.joined(clauses, "common.semicolon")
