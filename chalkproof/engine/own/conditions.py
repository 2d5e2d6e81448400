"""Where a teacher's condition is one truth, where one for each entry, and where a number."""

from derive.formulas.syntax import BY_ENTRY, COMPARISONS, LOGIC, Node, ungrouped

_ARITHMETIC = ("+", "-", "*", "/", "⋅", "@", "beside", "negate", "sum", "mean", "dot")
_OF_TRUTHS = ("count", "any", "all", "indicator")


def with_truths(node: Node, is_by_entry: bool = False) -> Node:
    """`u == v` compares whole vectors, but `count(u == v)` and `mean(u == v)` their entries."""
    op, args, text = node
    name = text if op == "call" else op
    if name in _ARITHMETIC:
        args = tuple(Node("call", (x,), "indicator") if _is_condition(x) else x for x in args)
    if is_by_entry and op in ("==", "!=", *LOGIC):
        text = BY_ENTRY
    # A choice of words is about the whole, as in if(w == w_new, "stop", "go on").
    chooses = name == "if" and ungrouped(args[1]).op != "label"
    is_inner = name in _OF_TRUTHS or (is_by_entry and op in ("group", *LOGIC))
    inside = (with_truths(x, is_inner or (chooses and not i)) for i, x in enumerate(args))
    return Node(op, tuple(inside), text)


def _is_condition(node: Node) -> bool:
    return ungrouped(node).op in (*COMPARISONS, *LOGIC)
