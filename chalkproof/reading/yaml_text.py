"""YAML as people type it, read into fields that keep their text and line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.reading.fields import Field

PROSE_KEYS = ("title", "text")

_STRUCTURAL = str.maketrans("：，、［］【】｛｝\u3000\u00a0\t", ":,,[][]{}   ")
_LINE = re.compile(r"""(\s*)(- )?\s*(?:([^\s:：#'"\[{［【｛][^:：]*?)\s*[:：])?(.*)""")
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
_HOW = "Check the indentation and brackets, and put text that holds ': ' or '#' in quotes."


def read_yaml(text: str, file: str) -> Field:
    text = "\n".join(_repaired(text.split("\n")))
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark if "flow" in (error.context or "") else None
        mark = unclosed or error.problem_mark
        line = mark.line + 1 if mark else None
        raise InputError(f"this is not valid YAML: {error.problem}", _HOW, file, line) from None
    except yaml.YAMLError:
        remedy = "Save it as plain UTF-8 text, or name its encoding with --encoding."
        raise InputError("the file holds control characters", remedy, file) from None
    except RecursionError:
        raise InputError(f"nesting is past the limit of {limits.NESTING}", _HOW, file) from None
    if root is None:
        remedy = "Start from an example: chalkproof example lecture."
        raise InputError("the file is empty", remedy, file, 1)
    return _Converter(text, file).field("", root, root.start_mark.line, root.end_mark.index, 0)


def _repaired(lines: list[str]) -> Iterator[str]:
    """Mend tabs, full-width punctuation and a colon with no space, but leave prose as it is."""
    prose_indent = None
    for line in lines:
        parts = _LINE.fullmatch(line)
        assert parts
        indent, dash, key, rest = (part or "" for part in parts.groups())
        indent = indent.expandtabs(4).replace("\u3000", "  ").replace("\u00a0", " ")
        if not line.strip() or (prose_indent is not None and len(indent) > prose_indent):
            yield indent + line.lstrip()
            continue
        is_prose = key.lower() in PROSE_KEYS and not indent
        prose_indent = len(indent + dash) if is_prose else None
        rest = _prose(rest.strip()) if is_prose else _punctuated(rest)
        yield f"{indent}{dash}{key}{': ' if key else ''}{rest.strip()}"


def _prose(text: str) -> str:
    """Quote a line such as `Question 1: MED`, which YAML would refuse."""
    needs_quotes = text[:1] not in "\"'|>" and (": " in text or text[0] in "[{*&!%@`")
    return "'" + text.replace("'", "''") + "'" if needs_quotes else text


def _punctuated(text: str) -> str:
    pieces = _QUOTED.split(text)
    for i in range(0, len(pieces), 2):
        pieces[i] = re.sub(r"(?<=\w):(?![\s\\/])", ": ", pieces[i].translate(_STRUCTURAL))
    return "".join(pieces)


@dataclass
class _Converter:
    text: str
    file: str
    budget: int = limits.PROBLEM_BYTES

    def field(self, key: str, node: yaml.Node, line: int, end: int, depth: int) -> Field:
        # Aliases can make a short file stand for an endless one.
        self.budget -= 1
        if depth > limits.NESTING or self.budget < 0:
            cause = f"nesting is past the limit of {limits.NESTING}, or aliases repeat too much"
            raise InputError(cause, _HOW, self.file, line + 1)
        typed = re.sub(r"^&\S+|(?<=\s)#.*", "", self.text[node.start_mark.index : end])
        if isinstance(node, yaml.ScalarNode):
            value = node.value if end == node.end_mark.index else typed
            return Field(key, value, False, value if node.style else typed, self.file, line + 1)
        assert isinstance(node, yaml.CollectionNode)
        is_mapping = isinstance(node, yaml.MappingNode)
        entries = self._pairs(node) if is_mapping else [(key, n, n, n) for n in node.value]
        children = tuple(
            self.field(name, value, first.start_mark.line, last.end_mark.index, depth + 1)
            for name, value, first, last in entries
        )
        source = typed if node.flow_style else None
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
