"""A k-means assignment typed as its clusters, such as `{x1, x3}, {x2}`."""

import re
from typing import Any

from sympy import Integer

from chalkproof.input.numbers import plain
from chalkproof.marking.expressions import LONGEST_EXPRESSION, Ambiguous, Unreadable
from chalkproof.marking.spellings import SUBSCRIPTS
from derive.matching import Partition, Typed

_GROUP = re.compile(
    r"(?:(?:[cωs]|cluster|簇|类)?(\d{1,4})[=:])?"
    r"\{((?:x?\d{1,4}(?:[,、]|(?=[x}])))*)\}(?:[,;、和]|and)?"
)


def read_groups(text: str, count: int) -> Any:
    """None if the text is no list of sets. Sets without numbers may come in any order."""
    if len(text) > LONGEST_EXPRESSION:
        return None
    text = re.sub(r"_\{(\d+)\}", r"\1", plain(text).translate(SUBSCRIPTS).casefold())
    text = re.sub(r"第([1-9一二三四五六七八九])[类簇组]", _as_number, text)
    text = re.sub(r"[\s_$\\]", "", re.sub(r"(?<=\d)\s+(?=\d)", ",", text))
    groups = _GROUP.findall(text)
    if len(groups) < 2 or _GROUP.sub("", text):
        return None
    numbers = [int(number) for number, _ in groups if number]
    members = sorted(
        (int(point), cluster)
        for cluster, (_, points) in zip(numbers or range(1, len(groups) + 1), groups, strict=False)
        for point in re.findall(r"\d+", points)
    )
    is_each_once = [point for point, _ in members] == list(range(1, count + 1))
    if not is_each_once or (numbers and len(set(numbers)) != len(groups)):
        raise Unreadable("groups")
    labels = tuple(Integer(cluster) for _, cluster in members)
    return tuple(map(Typed, labels)) if numbers else Partition(labels)


def _as_number(found: re.Match[str]) -> str:
    return "c" + found[1].translate(str.maketrans("一二三四五六七八九", "123456789"))


def cluster_numbers(text: str) -> str:
    """`C1, C1, C2` is 1, 1, 2. A list with a 0 in it may count the clusters from there."""
    if "=" not in text:
        text = re.sub(r"(?i)(?<![^\W\d])(?:[cω]|cluster ?|簇|类)_?(?=\d)", "", text)
    if re.fullmatch(r"[\d\s,;()\[\]]{1,2000}", text) and re.search(r"\b0\b", text):
        shifted = re.sub(r"\b\d{1,4}\b", lambda found: str(int(found[0]) + 1), text)
        raise Ambiguous("labels", (shifted,), "wrong")
    return text
