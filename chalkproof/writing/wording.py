"""The sentences of templates/wording/, where each has its English beside its Chinese.

`common.and` is the entry `and` of common.yaml, and `med.rule` is in the kind's own kind.yaml.
In a sentence, `$…$` is maths and `{{name}}` is filled in. What is filled in is never markup.
Under the name of a convention, such as `bias first`, an entry has its wording in that notation.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

import reports
from chalkproof.input.notation import CONVENTIONS
from chalkproof.writing.course import course
from reports.document import Inline, Math, Text

FOLDER = Path(reports.__file__).parent.parent / "templates" / "wording"
KINDS = Path(__file__).parents[1] / "kinds"

Filling = Inline | int | Text

_GROUPS = ("steps", "mistakes", "words")
_SLOT = re.compile(r"\{\{(\w+)\}\}")


@cache
def entries(file: str) -> dict[str, dict[str, Any]]:
    if not _kind_path(file).is_file():
        return _loaded(FOLDER / f"{file}.yaml")
    found = (x for x in _sentences(_keyed(file), "") if x[1]["key"].startswith(f"{file}."))
    return {entry["key"].partition(".")[2]: entry for _, entry in found if "en" in entry}


@cache
def kind_file(name: str, conventions: tuple[str, ...] = ()) -> dict[str, Any]:
    """What a mapping in it has under the name of one of the `conventions` overrules the rest."""
    return _overruled(_keyed(name), conventions)


def _overruled(node: Any, conventions: tuple[str, ...]) -> Any:
    if isinstance(node, list):
        return [_overruled(entry, conventions) for entry in node]
    if not isinstance(node, dict):
        return node
    own = {name: entry for name, entry in node.items() if name not in CONVENTIONS}
    # A sentence keeps its key, and `Wording` picks its text.
    for convention in () if "en" in node else conventions:
        own = own | node.get(convention, {})
    return {name: _overruled(entry, conventions) for name, entry in own.items()}


@cache
def _keyed(name: str) -> dict[str, Any]:
    """Each sentence in it is given its `key`, unless it has one: `{key: moments.divisor-n}`."""
    file, keys = _loaded(_kind_path(name)), set()
    for usual, entry in _sentences(file, ""):
        key = entry.get("key", usual)
        entry["key"] = key if "." in key and "en" not in entry else f"{name}.{key}"
        if "en" in entry:
            assert key not in keys, f"{name} has two sentences with the key {key}"
            keys.add(key)
    return file


def _kind_path(name: str) -> Path:
    return KINDS / name.replace("-", "_") / "kind.yaml"


def _loaded(path: Path) -> dict[str, Any]:
    text = path.read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _sentences(node: Any, key: str, *above: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """With the key of its place: `asked-STEP`, `say-STEP`, `mistake-NAME` or `word-VALUE`."""
    if isinstance(node, list):
        for number, entry in enumerate(node, 1):
            yield from _sentences(entry, f"{key}-{number}", *above)
    elif isinstance(node, dict) and ("en" in node or "key" in node):
        yield key, node
    elif isinstance(node, dict):
        for name, entry in node.items():
            if name in CONVENTIONS:
                yield from _sentences(entry, key, *above)
                continue
            if above[:1] == ("mistakes",):
                own = f"mistake-{key}"
            elif above[:1] == ("steps",) and name != "words":
                own = f"{'asked' if name in ('ask', 'label') else name}-{key}"
            else:
                own = name if key != "words" or above == ("",) else f"word-{name}"
            yield from _sentences(entry, name if name in _GROUPS else own, key, *above)


@lru_cache(maxsize=4096)
def slots(text: str) -> frozenset[tuple[str, int]]:
    """Each slot, and whether it is inside maths."""
    pieces = enumerate(text.split("$"))
    return frozenset((slot, i % 2) for i, piece in pieces for slot in _SLOT.findall(piece))


@dataclass(frozen=True)
class Wording:
    lang: str

    def __call__(self, key: str, /, **fillings: Filling) -> Text:
        return filled(self.plain(key), fillings)

    def plain(self, key: str) -> str:
        worded = course().worded
        if (sentence := worded.get((key, self.lang))) is None:
            sentence = worded[key, self.lang] = self._worded(key)
        return sentence

    def _worded(self, key: str) -> str:
        file, _, name = key.partition(".")
        own, entry = course(), entries(file)[name]
        convention = next((x for x in own.notation.conventions if x in entry), "")
        theirs = own.sentences.get((key, convention, self.lang))
        return own.lettered(theirs or own.termed(entry.get(convention, entry)[self.lang]))

    def listing(self, items: Iterable[Filling], last: str = "common.and") -> Text:
        *others, final = items
        if not others:
            return as_text(final)
        separator = "common.pause" if last == "common.while" else "common.comma"
        return (*self.joined(others, separator), self.plain(last), *as_text(final))

    def joined(self, items: Iterable[Filling], separator: str = "common.space") -> Text:
        gap = self.plain(separator)
        return tuple([part for item in items for part in (gap, *as_text(item))][1:])


def filled(sentence: str, fillings: Mapping[str, Filling]) -> Text:
    text: list[Inline] = []
    for fixed, slot, maths in _pieces(sentence):
        text += fixed
        if slot:
            text += as_text(fillings[slot])
        elif maths:
            latex = [_latex(fillings[x]) if i % 2 else x for i, x in enumerate(maths)]
            text.append(Math("".join(latex)))
    return tuple(text)


@lru_cache(maxsize=4096)
def _pieces(sentence: str) -> list[tuple[Text, str, list[str]]]:
    """Each is fixed text, and then a slot or a formula that is LaTeX and slots in turn."""
    found: list[tuple[Text, str, list[str]]] = []
    fixed: Text = ()
    for position, piece in enumerate(sentence.split("$")):
        parts = _SLOT.split(piece)
        if position % 2 and parts[1:]:
            found.append((fixed, "", parts))
            fixed = ()
        elif position % 2:
            fixed += (Math(piece),)
        else:
            for prose, slot in zip(parts[::2], [*parts[1::2], ""], strict=True):
                fixed += (prose,) * bool(prose)
                if slot:
                    found.append((fixed, slot, []))
                    fixed = ()
    return [*found, (fixed, "", [])] if fixed else found


def as_text(filling: Filling) -> Text:
    if isinstance(filling, tuple):
        return filling
    return (str(filling) if isinstance(filling, int) else filling,)


def _latex(filling: Filling) -> str:
    if isinstance(filling, Math):
        return filling.latex
    if isinstance(filling, int):
        return str(filling)
    raise TypeError(f"text cannot go into a formula: {filling!r}")
