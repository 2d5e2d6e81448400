"""The starter files."""

from pathlib import Path

from chalkproof.errors import InputError, shortened, suggestion

STARTERS = Path(__file__).parents[1] / "starters"


def starters() -> dict[str, Path]:
    return {path.stem: path for path in sorted(STARTERS.glob("*.*"))}


def example(name: str | None = None) -> str:
    """The text of a starter file or, with no name, a list of them all."""
    files = starters()
    if name is None:
        width = max(map(len, files))
        return "".join(f"{stem:{width}}  {_summary(path)}\n" for stem, path in files.items())
    if name.lower() not in files:
        raise InputError(f"there is no example {shortened(name)}", suggestion(name, files))
    return files[name.lower()].read_text(encoding="utf-8")


def _summary(path: Path) -> str:
    return path.read_text(encoding="utf-8").partition("\n")[0].strip("#<!-> ")
