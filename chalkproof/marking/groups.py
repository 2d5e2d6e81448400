"""A k-means assignment typed as its clusters, such as `{x1, x3}, {x2}`."""

import re
from typing import Any

from sympy import Integer

from chalkproof.input.numbers import plain
from chalkproof.marking.expressions import LONGEST_EXPRESSION, Unreadable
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
