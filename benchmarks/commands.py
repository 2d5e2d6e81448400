"""CPU time and peak memory of whole commands, beside `python -c "import sympy"`.

Usage: python benchmarks/commands.py [WORD...]   (only the rows whose name has one of the words)

`check` runs on the Markdown file that CHALKPROOF_NOTES names, or else on what `derive` writes.
"""

import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

STARTERS = Path(__file__).parent.parent / "chalkproof" / "starters"
LECTURE = str(STARTERS / "lecture.yaml")
EXAM = ["exam", str(STARTERS / "exam.yaml"), "-o", "exam", "--seed", "1", "--variants"]
ROUNDS = int(os.environ.get("ROUNDS", "5"))

BASELINE = ["-c", "import sympy"]
COMMANDS: dict[str, tuple[list[str], float]] = {
    "--help": (["--help"], 0.5),
    "solve to HTML": (["solve", LECTURE, "-o", "page.html"], 3),
    "solve to PDF": (["solve", LECTURE, "-o", "page.pdf"], 4),
    "derive, whole catalogue": (["derive"], 5),
    "exam to Moodle": ([*EXAM, "100", "--to", "moodle"], 6.6),
    "exam to HTML": ([*EXAM, "100", "--to", "html"], 6.6),
    "exam to PDF": ([*EXAM, "100", "--to", "pdf"], 14),
    "exam to HTML, 500 variants": ([*EXAM, "500", "--to", "html"], 33),
    "mark 300 students": (["mark", "../sat", "../answers.csv", "-o", "grades.csv"], 10),
    "check": (["check", "../notes.md"], 8),
    "check, ten times the text": (["check", "../notes-tenfold.md"], 80),
}


def write_notes(folder: Path) -> None:
    notes = folder / "notes.md"
    if source := os.environ.get("CHALKPROOF_NOTES"):
        notes.write_bytes(Path(source).read_bytes())
    else:
        measure(["-m", "chalkproof", "derive", "-o", str(notes)], folder)
    (folder / "notes-tenfold.md").write_bytes((notes.read_bytes() + b"\n\n") * 10)


def write_scripts(folder: Path) -> None:
    """Each answer is the key's, but for one in ten, which is the next student's."""
    import chalkproof

    exam = chalkproof.exam(STARTERS / "exam.yaml", folder / "sat", variants=300, seed=1, to="md")
    keys = []
    for variant in exam.to_json()["variants"]:
        parts = enumerate((p for q in variant["questions"] for p in q["parts"]), 1)
        keys.append({f"{n}.{k}": v for n, part in parts for k, v in part["results"].items()})
    with open(folder / "sat" / "answers.csv", encoding="utf-8-sig") as blank:
        header = next(csv.reader(blank))
    chance = random.Random(0)
    with open(folder / "answers.csv", "w", newline="", encoding="utf-8") as sheet:
        writer = csv.writer(sheet)
        writer.writerow(header)
        for i in range(len(keys)):
            values = (keys[(i + (chance.random() < 0.1)) % len(keys)][c] for c in header[1:])
            writer.writerow([i + 1, *(str(value).replace("'", "") for value in values)])


def measure(arguments: list[str], parent: Path) -> tuple[float, float]:
    """Seconds of CPU, children included, and the peak memory in MB of the largest process."""
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"failed: {arguments}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(words: list[str], folder: Path) -> None:
    chosen = [name for name in COMMANDS if not words or any(word in name for word in words)]
    if any(name.startswith("check") for name in chosen):
        write_notes(folder)
    if any(name.startswith("mark") for name in chosen):
        write_scripts(folder)
    print("| Command | CPU seconds | × import sympy | Target | Peak MB |\n|---|---|---|---|---|")
    for name in chosen:
        arguments, target = COMMANDS[name]
        # Alternating the two makes a slow spell of the machine fall on both.
        runs = [
            (measure(BASELINE, folder), measure(["-m", "chalkproof", *arguments], folder))
            for _ in range(ROUNDS)
        ]
        baseline = statistics.median(base[0] for base, _ in runs)
        seconds = statistics.median(run[0] for _, run in runs)
        memory = max(run[1] for _, run in runs)
        print(f"| {name} | {seconds:.2f} | {seconds / baseline:.2f} | {target} | {memory:.0f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:], Path(scratch))
