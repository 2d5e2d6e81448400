"""Exact values in floating point, for the witnesses and for figures."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

import numpy as np
from sympy import Expr, I

from derive.algebra.exact import as_rational
from derive.formulas.arrays import Family, leaves
from numeric.witnesses.witness import Floats

__all__ = ["Floats", "InFloats", "floats", "in_floats"]


def floats(exact: Any) -> Floats:
    return np.array(_converted(exact), dtype=float)


def _converted(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_converted(entry) for entry in value]
    if value.is_Rational:
        return value.p / value.q
    if value.has(I):
        return complex(*map(_converted, value.as_real_imag()))
    return float(value if value.is_Float else as_rational(value))


def in_floats(value: Any) -> Any:
    """A family is a dict by its labels, and a record keeps its attributes."""
    if isinstance(value, Family):
        return {m.label: in_floats(x) for m, x in zip(value.members, value, strict=True)}
    if isinstance(first := next(leaves(value), None), Expr) and first.is_number:
        return np.array(_converted(value)) if isinstance(value, tuple) else _converted(value)
    if isinstance(value, tuple):
        return tuple(map(in_floats, value))
    return InFloats(value) if is_dataclass(value) else value


class InFloats:
    """The attributes of a record, or the entries of a mapping, each converted when it is read."""

    def __init__(self, exact: Any) -> None:
        self._exact = exact

    def __getattr__(self, name: str) -> Any:
        exact = self._exact
        value = in_floats(exact[name] if isinstance(exact, Mapping) else getattr(exact, name))
        setattr(self, name, value)
        return value
