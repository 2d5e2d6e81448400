"""Output as a data frame, whose library is imported only if it is asked for."""

import sys
from importlib import import_module
from typing import Any

from numeric._arrays import Floats, Labels

OUTPUTS = ("default", "pandas", "polars")


def check_output(output: object) -> None:
    if output not in OUTPUTS:
        raise ValueError(f"transform must be one of {OUTPUTS} or None, not {output!r}.")


def global_output() -> str:
    """What `sklearn.set_config` asks for, if the caller has loaded scikit-learn."""
    sklearn = sys.modules.get("sklearn")
    return str(sklearn.get_config()["transform_output"]) if sklearn else "default"


def as_frame(values: Floats, columns: Labels, source: object, library: str) -> Any:
    """A pandas frame keeps the index of the frame that it was computed from."""
    check_output(library)
    frame = import_module(library).DataFrame
    if library == "polars":
        return frame(values, schema=columns.tolist(), orient="row")
    index = source.index if isinstance(source, frame) else None
    return frame(values, index=index, columns=columns, copy=False)
