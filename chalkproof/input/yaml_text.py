"""YAML as people type it, read into fields that keep their text and line."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.input.fields import Field
from chalkproof.input.files import encoding_of, for_csv_alone, read_text
from chalkproof.input.yaml_repair import mended

_HOW = (
    "Check the indentation and brackets, write options as `- knn: {k: 3}`, "
    "and put a name that holds ':' or '#', or starts with a symbol, in quotes."
)


def read_source(
    source: str | PathLike[str] | Mapping[str, Any], encoding: str
) -> tuple[Field, Path | None]:
    """From a mapping, YAML text of several lines, or a path, which is then returned too."""
    if isinstance(source, Mapping):
        return Field.of(source), None
    if isinstance(source, str) and "\n" in source:
        if len(source) > limits.PROBLEM_BYTES:
            cause = f"the text is past the limit of {limits.PROBLEM_BYTES:,} characters"
            raise InputError(cause, "Split it into smaller problems.")
        return read_yaml(source, "<problem>"), None
    path = Path(source)
    option = for_csv_alone(encoding) if _names_table(path) else encoding
    example = "yaml=gbk,csv=gbk" if "=" in option else "gbk"
    text = read_text(path, encoding_of("yaml", option), limits.PROBLEM_BYTES, example)
    return read_yaml(text, str(source)), path


def _names_table(path: Path) -> bool:
    """Whether the file has the key `data`, which decides what --encoding is for."""
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with path.open(encoding="ascii", errors="ignore") as file:
        return bool(re.search(r"(?mi)^data\b", file.read(limits.PROBLEM_BYTES)))


def read_yaml(text: str, file: str) -> Field:
    mixes_indents = re.search(r"(?m)^ *\t", text) and re.search(r"(?m)^ ", text)
    text = mended(text)
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark if "flow" in (error.context or "") else None
        mark = unclosed or error.problem_mark
        line = mark.line + 1 if mark else None
        if mark and text.startswith("```", mark.index):
            raise InputError(
                "this is a Markdown fence", "Remove both ``` lines.", file, line
            ) from None
        remedy = "Indent with spaces or with tabs, not both." if mixes_indents else _HOW
        raise InputError(f"this is not valid YAML: {error.problem}", remedy, file, line) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        remedy = "Save it as plain UTF-8 text, or name its encoding with --encoding."
        raise InputError("the file holds control characters", remedy, file, line) from None
    except RecursionError:
        raise InputError(f"nesting is past the limit of {limits.NESTING}", _HOW, file) from None
    if root is None:
        remedy = "Start from an example: chalkproof example lecture."
        raise InputError("the file is empty", remedy, file, 1)
    return _Converter(text, file).field("", root, root.start_mark.line, root.end_mark.index, 0)


@dataclass
class _Converter:
    text: str
    file: str
    budget: int = limits.YAML_VALUES

    def field(self, key: str, node: yaml.Node, line: int, end: int, depth: int) -> Field:
        # Aliases can make a short file stand for an endless one.
        self.budget -= 1
        if self.budget < 0:
            cause = f"with aliases written out, the limit is {limits.YAML_VALUES:,} values"
            raise InputError(cause, "Use fewer.", self.file, line + 1)
        if depth > limits.NESTING:
            cause = f"nesting is past the limit of {limits.NESTING}"
            raise InputError(cause, _HOW, self.file, line + 1)
        typed = re.sub(r"^&\S+|^>\S*", "", self.text[node.start_mark.index : end])
        if isinstance(node, yaml.ScalarNode):
            value = node.value if end == node.end_mark.index else typed
            # Folding, plain or with `>`, would join the rows of a table into one.
            numbers = typed if node.style in (None, ">") else value
            is_wrapped = not node.style and node.start_mark.line == line < node.end_mark.line
            return Field(key, value, False, numbers, self.file, line + 1, is_wrapped)
        assert isinstance(node, yaml.CollectionNode)
        is_mapping = isinstance(node, yaml.MappingNode)
        entries = self._pairs(node) if is_mapping else [(key, n, n, n) for n in node.value]
        children = tuple(
            self.field(name, value, first.start_mark.line, last.end_mark.index, depth + 1)
            for name, value, first, last in entries
        )
        has_quotes = not is_mapping and re.search(r"""[\[,]\s*["']""", typed)
        source = typed if node.flow_style and not has_quotes else None
        return Field(key, children, is_mapping, source, self.file, line + 1)

    def _pairs(
        self, node: yaml.CollectionNode
    ) -> list[tuple[str, yaml.Node, yaml.Node, yaml.Node]]:
        """Each key with its value and its first and last node, rejoining `{mean: (4,1)}`."""
        pairs: list[tuple[str, yaml.Node, yaml.Node, yaml.Node]] = []
        for key, value in node.value:
            name = key.value if isinstance(key, yaml.ScalarNode) else ""
            is_fragment = node.flow_style and value.value == "" and not name.isidentifier()
            if is_fragment and pairs:
                pairs[-1] = (*pairs[-1][:3], key)
            else:
                pairs.append((name, value, key, value))
        return pairs
