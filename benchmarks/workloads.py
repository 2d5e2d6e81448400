"""Input of a chosen size. Each function writes it and returns the arguments that use it.

chalkproof is run and not imported: a child's peak memory would start from that of this process.
"""

import csv
import json
import os
import random
import subprocess
import sys
from pathlib import Path

STARTERS = Path(__file__).parent.parent / "chalkproof" / "starters"
CLASSIFIERS = "ask: [med, knn: {k: 1..8}, micd]\n"


def _chalkproof(*arguments: object) -> None:
    command = [sys.executable, "-m", "chalkproof", *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)


def problem(points: int, folder: Path) -> list[str]:
    draw, path = random.Random(0).randint, folder / "problem.yaml"
    first, second = (
        [[draw(0, 12) + shift, draw(0, 6) + shift] for _ in range(points // 2)] for shift in (0, 4)
    )
    path.write_text(f"classes:\n  A: {first}\n  B: {second}\nquery: (8,5)\n{CLASSIFIERS}")
    return ["solve", str(path), "-o", "page.pdf"]


def lab(rows: int, folder: Path) -> list[str]:
    """Three classes in four dimensions, with one decimal place."""
    draw, path = random.Random(0).gauss, folder / "lab.yaml"
    lines = ([f"{draw(i % 3, 1):.1f}" for _ in range(4)] + ["ABC"[i % 3]] for i in range(rows))
    (folder / "lab.csv").write_text("a,b,c,d,class\n" + "\n".join(map(",".join, lines)))
    path.write_text(f"data: {{file: lab.csv, label: class, split: 0.3}}\n{CLASSIFIERS}")
    return ["solve", str(path), "-o", "page.pdf"]


def digits(extension: str, folder: Path) -> list[str]:
    """scikit-learn's 1,797 handwritten digits, with 64 features."""
    script = (
        "import sys; from sklearn.datasets import load_digits; "
        "load_digits(as_frame=True).frame.astype(int).to_csv(sys.argv[1], index=False)"
    )
    subprocess.run([sys.executable, "-c", script, folder / "digits.csv"], check=True)
    path = folder / "digits.yaml"
    path.write_text("data: {file: digits.csv, label: target, split: 0.3}\nask: [med, knn: {k: 5}]")
    return ["solve", str(path), "-o", f"page.{extension}"]


def own_exam(folder: Path) -> list[str]:
    """The starter of an own question, with a fourth step."""
    text = (STARTERS / "own.yaml").read_text("utf-8") + "  loss: (dot(w_new, x) - t)^2 / 2\n"
    (folder / "own.yaml").write_text(text.replace("  - hand-sized\n", ""), "utf-8")
    (path := folder / "own-exam.yaml").write_text("questions: [{file: own.yaml}]\n")
    return [
        "exam",
        str(path),
        "-o",
        "exam",
        "--seed",
        "1",
        "--variants",
        "200",
        "--to",
        "md,moodle",
    ]


def notes(copies: int, folder: Path) -> list[str]:
    path = folder / "notes.md"
    if not (source := os.environ.get("CHALKPROOF_NOTES")):
        _chalkproof("derive", "-o", path)
    path.write_bytes((Path(source or path).read_bytes() + b"\n\n") * copies)
    return ["check", str(path)]


def scripts(students: int, folder: Path) -> list[str]:
    """Each answer is the key's, but for one in ten, which is the next student's."""
    sat, path = folder / f"sat-{students}", folder / "answers.csv"
    options = ("--variants", students, "--seed", 1, "--to", "md")
    _chalkproof("exam", STARTERS / "exam.yaml", "-o", sat, *options)
    keys = []
    for variant in json.loads((sat / "exam.json").read_bytes())["variants"]:
        parts = enumerate((p for q in variant["questions"] for p in q["parts"]), 1)
        keys.append({f"{n}.{k}": v for n, part in parts for k, v in part["results"].items()})
    with open(sat / "answers.csv", encoding="utf-8-sig") as blank:
        header = next(csv.reader(blank))
    chance = random.Random(0)
    with open(path, "w", newline="", encoding="utf-8") as sheet:
        writer = csv.writer(sheet)
        writer.writerow(header)
        for i in range(len(keys)):
            values = (keys[(i + (chance.random() < 0.1)) % len(keys)][c] for c in header[1:])
            writer.writerow([i + 1, *(str(value).replace("'", "") for value in values)])
    return ["mark", str(sat), str(path), "-o", "grades.csv"]
