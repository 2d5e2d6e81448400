"""The kinds of question: each folder here that has a kind.yaml."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chalkproof.engine.kind import Kind


class _Kinds(Mapping[str, "Kind"]):
    """A kind is loaded when it is first used, so that more of them cost nothing at start-up."""

    _files = Path(__file__).parent.glob("*/kind.yaml")
    names = tuple(sorted(path.parent.name.replace("_", "-") for path in _files))

    def __getitem__(self, name: str) -> "Kind":
        if name not in self.names:
            raise KeyError(name)
        return import_module(f"{__name__}.{name.replace('-', '_')}").KIND

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


KINDS = _Kinds()
