"""CPU time and peak memory of whole commands, beside `python -c "import sympy"`.

Usage: python benchmarks/commands.py [WORD...]   (only the rows whose name has one of the words)
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

STARTERS = Path(__file__).parent.parent / "chalkproof" / "starters"
LECTURE = str(STARTERS / "lecture.yaml")
ROUNDS = 5

BASELINE = ["-c", "import sympy"]
COMMANDS: dict[str, tuple[list[str], float]] = {
    "--help": (["--help"], 0.5),
    "solve to HTML": (["solve", LECTURE, "-o", "page.html"], 3),
    "solve to PDF": (["solve", LECTURE, "-o", "page.pdf"], 4),
    "derive, whole catalogue": (["derive"], 5),
}


def measure(arguments: list[str]) -> tuple[float, float]:
    """Seconds of CPU, children included, and the peak memory in MB of the largest process."""
    with tempfile.TemporaryDirectory() as folder:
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


def main(words: list[str]) -> None:
    print("| Command | CPU seconds | × import sympy | Target | Peak MB |\n|---|---|---|---|---|")
    for name, (arguments, target) in COMMANDS.items():
        if words and not any(word in name for word in words):
            continue
        # Alternating the two makes a slow spell of the machine fall on both.
        runs = [
            (measure(BASELINE), measure(["-m", "chalkproof", *arguments])) for _ in range(ROUNDS)
        ]
        baseline = statistics.median(base[0] for base, _ in runs)
        seconds = statistics.median(run[0] for _, run in runs)
        memory = max(run[1] for _, run in runs)
        print(f"| {name} | {seconds:.2f} | {seconds / baseline:.2f} | {target} | {memory:.0f} |")


if __name__ == "__main__":
    main(sys.argv[1:])
