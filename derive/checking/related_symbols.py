"""What names say of each other: w_1 is an entry of w, and x_i a row or column of X."""

from collections.abc import Mapping, Sequence

from derive.checking.indices import is_index, marks
from derive.checking.sorts import Sort, letter
from derive.notation.syntax import Name, Node, Syntax, names, nodes

_RANKS = {"scalar": 0, "vector": 1, "row": 1, "matrix": 2, "rectangle": 2}


def are_related(
    first: Name, second: Name, sorts: Mapping[Name, Sort], parts: Sequence[Syntax]
) -> bool:
    """Whether one may be a part of the other, in a formula with these `parts`."""
    return {first, second} <= sorts.keys() and any(
        _is_named_after(part, whole)
        and _RANKS[sorts[part].form] < _RANKS[sorts[whole].form]
        and not _is_bias(part, whole, parts)
        for part, whole in ((first, second), (second, first))
    )


def is_mean_of(mean: Name, sample: Name) -> bool:
    has_bar = mean.stem.startswith((r"\bar", r"\overline"))
    return has_bar and letter(mean) == sample.stem and len(marks(sample)) > len(marks(mean))


def may_be_case_of(name: Name, pattern: Name, by_any_letter: bool) -> bool:
    """As a_{i+1} and a_{12} are of a_i and a_{ij}. The c of a_c may be an index or a label."""
    has_index = any(is_index(token) or token.isdigit() for token in marks(name))
    has_letter = any(len(token) == 1 and token.islower() for token in marks(name))
    return name.stem == pattern.stem and (has_index or (has_letter and by_any_letter))


def _is_named_after(part: Name, whole: Name) -> bool:
    own = {token for token in marks(whole) if not (is_index(token) or token.isdigit())}
    has_more = len(marks(part)) > len(marks(whole)) and own <= set(marks(part))
    return part.stem in (whole.stem, whole.stem.lower()) and has_more


def _is_bias(part: Name, whole: Name, parts: Sequence[Syntax]) -> bool:
    """The w_0 of wᵀx + w_0 is no entry of w."""
    if not "".join(part.subscript).endswith("0"):
        return False
    return any(
        node.kind == "add"
        and not {part, Node("neg", (part,))}.isdisjoint(node.children)
        and any(whole in names(term) and len(set(names(term))) > 1 for term in node.children)
        for node in nodes(*parts)
    )
