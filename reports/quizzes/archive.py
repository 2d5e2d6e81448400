"""Text and archives for the formats that are made of XML."""

from zipfile import ZIP_DEFLATED, ZipInfo

from reports.pages import printable


def xml_text(text: str) -> str:
    """Text without the characters that XML cannot hold, even escaped."""
    return printable(text).replace("\ufffe", "?").replace("\uffff", "?")


def member(name: str) -> ZipInfo:
    """An entry of a zip archive that depends on neither the clock nor the system."""
    entry = ZipInfo(name)
    entry.compress_type = ZIP_DEFLATED
    entry.create_system = 3
    entry.external_attr = 0o644 << 16
    return entry
