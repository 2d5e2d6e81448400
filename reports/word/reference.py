"""The reference document from which pandoc takes styles, paper and footer."""

import re
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from reports.document import Document
from reports.errors import RenderError
from reports.page_setup import PageSetup
from reports.plain_text import xml_text
from reports.templating import fill

_STYLES, _BODY, _LINKS = "word/styles.xml", "word/document.xml", "word/_rels/document.xml.rels"
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_STYLE = re.compile(r'<w:style .*?<w:name w:val="([^"]*)".*?</w:style>', re.DOTALL)
_SECTION = re.compile(r"<w:sectPr\b(?:[^>]*/>|.*?</w:sectPr>)", re.DOTALL)
_TWIPS = {"a4": (11906, 16838), "letter": (12240, 15840)}


def reference(blank: bytes, document: Document, setup: PageSetup) -> bytes:
    """The user's reference with the styles that it lacks, or else `blank` with all of ours."""
    ours = fill("docx/styles.xml", setup)
    if setup.reference is None:
        parts = _parts(blank)
        parts[_STYLES] = ours.encode()
        width, height = _TWIPS[setup.paper]
        section = fill("docx/section.xml", setup, width=width, height=height)
        parts[_BODY] = _SECTION.sub(section, parts[_BODY].decode()).encode()
    else:
        parts = _read(setup.reference)
        parts[_STYLES] = _completed(parts[_STYLES], ours)
    if b"footerReference" not in parts[_BODY]:
        _add_footer(parts, fill("docx/footer.xml", setup, text=xml_text(document.footer)))
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return package.getvalue()


def _parts(package: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(package)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _read(path: Path) -> dict[str, bytes]:
    remedy = "Give a .docx file saved by Word or LibreOffice."
    try:
        parts = _parts(path.read_bytes())
        for name in (_STYLES, _BODY, _LINKS):
            ElementTree.fromstring(parts[name].decode())
    except OSError as error:
        raise RenderError(f"Cannot read {path}: {error.strerror}", remedy) from None
    except (BadZipFile, KeyError, UnicodeDecodeError, ElementTree.ParseError):
        raise RenderError(f"{path} is not a Word document", remedy) from None
    return parts


def _completed(theirs: bytes, ours: str) -> bytes:
    # Names are the same in every language of Word; identifiers are not.
    known = {
        name.attrib[f"{_W}val"].lower(): style.get(f"{_W}styleId")
        for style in ElementTree.fromstring(theirs).iter(f"{_W}style")
        for name in style.iter(f"{_W}name")
    }
    missing = "".join(found[0] for found in _STYLE.finditer(ours) if found[1].lower() not in known)
    missing = missing.replace('basedOn w:val="Normal"', f'basedOn w:val="{known.get("normal")}"')
    return theirs.replace(b"</w:styles>", missing.encode() + b"</w:styles>")


def _add_footer(parts: dict[str, bytes], footer: str) -> None:
    parts["word/footer99.xml"] = footer.encode()
    link = f'<Relationship Id="rId999" Type="{_RELATIONS}/footer" Target="footer99.xml"/>'
    end = b"</Relationships>"
    parts[_LINKS] = parts[_LINKS].replace(end, link.encode() + end)
    use = f'<w:footerReference xmlns:r="{_RELATIONS}" w:type="default" r:id="rId999"/>'
    parts[_BODY] = re.sub(rb"<w:sectPr\b[^>/]*>", rb"\g<0>" + use.encode(), parts[_BODY])
