"""How much of given notes `check` reads and confirms, its CPU time, and every alarm.

    python benchmarks/notes.py FILE...

A formula is read if none of its links is `unread`. A step is a link that is not `assumed`.
Each file is checked by itself, with all that it includes, so name no file that another includes.
"""

import sys
import time
from collections import Counter

from chalkproof import InputError, check

ALARMS = ("ill-formed", "refuted", "suspect")
COLUMNS = ("formulas", "read", "steps", "proved", "tested", "either", "alarms", "warnings", "CPU s")


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def row(name: str, count: Counter[str]) -> str:
    cells = (
        count["formulas"],
        share(count["read"], count["formulas"]),
        count["steps"],
        count["proved"],
        count["tested"],
        share(count["proved"] + count["tested"], count["steps"]),
        sum(count[alarm] for alarm in ALARMS),
        count["warnings"],
        f"{count['ms'] / 1000:.2f}",
    )
    return "".join(f"{cell:>9}" for cell in cells) + f"  {name}"


def measure(name: str) -> tuple[Counter[str], list[str]]:
    start = time.process_time()
    report = check(name).to_json()
    count = Counter(ms=round(1000 * (time.process_time() - start)))
    count.update(formulas=len(report["formulas"]), warnings=len(report["warnings"]))
    alarms = []
    for formula in report["formulas"]:
        count["read"] += all(link["verdict"] != "unread" for link in formula["links"])
        for link in formula["links"]:
            outcome = link["evidence"] or link["verdict"]
            count.update([outcome, *["steps"] * (outcome != "assumed")])
            if outcome in ALARMS:
                cell = f"cell {formula['cell']}:" if formula["cell"] else ""
                alarms.append(
                    f"{formula['file']}:{cell}{link['line']}: {outcome}: {link['message']}\n"
                    f"  source:  {' '.join(formula['source'].split())}\n"
                    f"  read as: {link['read_as']}\n"
                    f"  repair:  {link['repair'] or 'none'}"
                )
    return count, alarms


def main(names: list[str]) -> None:
    total: Counter[str] = Counter()
    every_alarm = []
    print("".join(f"{column:>9}" for column in COLUMNS))
    for name in names:
        try:
            count, alarms = measure(name)
        except InputError as error:
            print(f"refused, and in no total: {error}")
            continue
        print(row(name, count), flush=True)
        total += count
        every_alarm += alarms
    print(row("in all", total))
    print("Links:", ", ".join(f"{total[x]} {x}" for x in (*ALARMS, "unread", "unknown", "assumed")))
    print("CPU time leaves out importing chalkproof.", *every_alarm, sep="\n\n")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
