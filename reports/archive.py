"""Zip archives whose bytes are repeatable."""

from zipfile import ZIP_DEFLATED, ZipInfo


def member(name: str) -> ZipInfo:
    """An entry of a zip archive that depends on neither the clock nor the system."""
    entry = ZipInfo(name)
    entry.compress_type = ZIP_DEFLATED
    entry.create_system = 3
    entry.external_attr = 0o644 << 16
    return entry
