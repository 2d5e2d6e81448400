"""How typed answers are read: python benchmarks/typed_answers.py [first] [second]"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from typed_answers import columns, verdicts


def measure(name: str, folder: str) -> None:
    counts: Counter[str] = Counter()
    for (problem, column), answers in columns(name).items():
        found = verdicts(problem, column, [text for text, _ in answers], folder)
        for (text, meant), verdict in zip(answers, found, strict=True):
            fault = "unreadable" if verdict == "unreadable" else "misread"
            counts["as meant" if verdict == meant else fault] += 1
            if verdict != meant:
                print(f"{column}: {text!r} is {verdict}, not {meant}")
    print(name, counts.total(), dict(counts))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for listed in sys.argv[1:] or ("first", "second"):
            measure(listed, scratch)
