"""The starters and extra problems that tests/golden/ works through."""

from importlib.resources import files
from pathlib import Path

import chalkproof
from chalkproof.kinds import KINDS
from reports.document import Figure

GOLDEN = Path(__file__).parents[1] / "golden"
STARTERS = {
    path.name: chalkproof.example(Path(path.name).stem)
    for path in sorted(files("chalkproof").joinpath("starters").iterdir(), key=str)
} | {f"{name}.yaml": chalkproof.example(name) for name in KINDS}
_YAML = {Path(name).stem: text for name, text in STARTERS.items() if name.endswith(".yaml")}
EXAMS = {name: text for name, text in _YAML.items() if "\nquestions:" in text}
PROBLEMS = {name: text for name, text in _YAML.items() if name not in EXAMS} | {
    path.stem: path.read_text(encoding="utf-8") for path in sorted(GOLDEN.glob("problems/*.yaml"))
}


def figures(report):
    return [block for block in report._document().blocks if isinstance(block, Figure)]
