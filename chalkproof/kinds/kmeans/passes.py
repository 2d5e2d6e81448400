"""The clustering in brief: a row for each iteration."""

from chalkproof.engine.work import Step
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from chalkproof.writing.wording import Filling


def show_passes(step: Step, sheet: Sheet) -> None:
    run, words = step.scope.work.scope, sheet.words
    if not sheet.first_time("passes", id(run.work)):
        return
    is_listed = len(run["points"]) <= LONGEST_TABLE
    rows: list[list[Filling]] = [
        [
            number,
            *[", ".join(map(str, clusters))] * is_listed,
            words.joined(map(sheet.point, means), "common.pause"),
        ]
        for number, (clusters, means) in enumerate(
            zip(run["clusters"], run["means"], strict=True), 1
        )
    ]
    columns = ("iteration", *["clusters"] * is_listed, "centres")
    sheet.table((words(f"kmeans.column-{name}") for name in columns), rows)
