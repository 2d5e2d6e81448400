"""A file's content, or a refusal that says why there is none."""

from pathlib import Path
from typing import Literal

from chalkproof.errors import InputError, shortened

_OFFICE_SUFFIXES = (".xlsx", ".xls", ".ods", ".et", ".numbers", ".docx", ".doc", ".rtf")


def read_text(path: Path, encoding: str, most_bytes: int, option: str = "gbk") -> str:
    """`option` is a value of --encoding that would reach this file; with none, it must be UTF-8."""
    if path.suffix.lower() in _OFFICE_SUFFIXES:
        remedy = "Use Save As: 'CSV UTF-8' for a spreadsheet, and plain text for a document."
        raise InputError(f"a {path.suffix} file is not plain text", remedy, str(path))
    try:
        with path.open(encoding=encoding) as file:
            text = file.read(most_bytes + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise _unreadable(path, error) from None
    except UnicodeError:
        raise _other_encoding(path, encoding, option) from None
    except LookupError:
        cause = f"there is no encoding {shortened(encoding)}"
        raise InputError(cause, "Give --encoding a name such as gbk or utf-16.") from None
    if max(len(text), path.stat().st_size) > most_bytes:
        raise _too_large(path, most_bytes)
    if "\0" in text:
        raise _other_encoding(path, encoding, option)
    return text.removeprefix("\ufeff")


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(content) > most_bytes:
        raise _too_large(path, most_bytes)
    return content


def _unreadable(path: Path, error: OSError) -> InputError:
    cause = f"cannot be read: {error.strerror}"
    return InputError(cause, "Check the name and the folder.", str(path))


def _too_large(path: Path, most_bytes: int) -> InputError:
    cause = f"the file is past the limit of {most_bytes:,} bytes"
    return InputError(cause, "Split it into smaller files.", str(path))


def _other_encoding(path: Path, encoding: str, option: str) -> InputError:
    if encoding.lower() != "utf-8":
        remedy = "--encoding holds for all files of a sort, so save them alike, best as UTF-8."
        return InputError(f"the file is not {encoding} text", remedy, str(path))
    naming = f", or name its encoding (gbk, utf-16, cp1252, …): --encoding {option}" * bool(option)
    return InputError(f"the file is not {encoding} text", f"Save it as UTF-8{naming}.", str(path))


def for_csv_alone(option: str) -> str:
    """Where YAML and CSV are both read, a bare name is the CSV's: editors save UTF-8, Excel not."""
    return option if "=" in option else f"csv={option}"


def encoding_of(sort: Literal["yaml", "csv"], option: str) -> str:
    """From the value of --encoding, which is like `gbk` or like `yaml=utf-16,csv=gbk`."""
    if "=" not in option:
        return option
    pairs = (pair.partition("=") for pair in option.lower().replace(" ", "").split(","))
    named = {key: name for key, _, name in pairs}
    if named.keys() - {"yaml", "csv"}:
        remedy = "Write --encoding gbk, or --encoding yaml=utf-16,csv=gbk."
        raise InputError(f"the encoding {shortened(option)} is not understood", remedy)
    return named.get(sort, "utf-8")
