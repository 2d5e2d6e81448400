"""The version of the format of stored files and of JSON."""

from chalkproof.errors import InputError

FORMAT = 1


def require_known(stated: int, file: str, line: int | None = None) -> None:
    if stated > FORMAT:
        cause = f"the file has format {stated}, from a newer chalkproof; this one reads {FORMAT}"
        raise InputError(cause, "Upgrade chalkproof.", file, line)
