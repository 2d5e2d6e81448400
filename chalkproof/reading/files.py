"""A file's text, or a refusal that says why there is none."""

from pathlib import Path

from chalkproof.errors import InputError, shortened


def read_text(path: Path, encoding: str, most_bytes: int) -> str:
    try:
        if (size := path.stat().st_size) > most_bytes:
            cause = f"the file has {size:,} bytes, and the limit is {most_bytes:,}"
            raise InputError(cause, "Split it into smaller files.", str(path))
        return path.read_text(encoding=encoding).removeprefix("\ufeff")
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
        raise InputError(cause, "Check the name and the folder.", str(path)) from None
    except UnicodeError:
        remedy = "Save it as UTF-8, or name its encoding: --encoding gbk, --encoding utf-16."
        raise InputError(f"the file is not {encoding} text", remedy, str(path)) from None
    except LookupError:
        cause = f"there is no encoding {shortened(encoding)}"
        raise InputError(cause, "Give --encoding a name such as gbk or utf-16.") from None
