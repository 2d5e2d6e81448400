"""What is assumed of a symbol, in the words of an `assume:` line."""

from derive.kernel.terms import SCALAR, Symbol
from derive.notation.printing import plain_name


def sort_of(symbol: Symbol) -> str:
    traits, (rows, columns) = symbol.traits, symbol.shape
    if "set" in traits:
        return "set"
    if columns == 1 and "random" in traits:
        return "random scalar" if rows == 1 else "random vector"
    if symbol.shape == SCALAR:
        return next((trait for trait in ("integer", "positive") if trait in traits), "scalar")
    if columns == 1:
        return "vector"
    if rows != columns:
        return f"matrix {rows} x {columns}"
    if "positive" in traits:
        return "positive diagonal" if "diagonal" in traits else "spd"
    special = ("orthogonal", "diagonal", "symmetric", "invertible")
    return next((trait for trait in special if trait in traits), "matrix")


def declarations(symbol: Symbol) -> list[str]:
    """A symbol with a named index is declared for every subscript."""
    is_family = not all(index.isdigit() for index in symbol.indices)
    name = f"{symbol.name.partition('_')[0]}_*" if is_family else plain_name(symbol)
    lines = [f"{name}: {sort_of(symbol)}"]
    if {"integer", "positive"} <= symbol.traits:
        lines.append(f"{plain_name(symbol)} > 0")
    return lines
