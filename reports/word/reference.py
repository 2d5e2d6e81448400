"""The reference document from which pandoc takes styles, paper and footer."""

import re
from io import BytesIO
from pathlib import Path
from typing import Literal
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
# A small page in place of large type, since LibreOffice sets all equations in one size.
_SLIDE_TWIPS = (11040, 6210)
_MARGINS = {"top": 1134, "right": 1134, "bottom": 1247, "left": 1134, "edge": 567}
_SEALED_MARGINS = _MARGINS | {"left": 1644, "right": 794}
_SLIDE_MARGINS = {"top": 280, "right": 440, "bottom": 380, "left": 440, "edge": 140}


def reference(blank: bytes, document: Document, setup: PageSetup) -> bytes:
    """The user's reference with the styles that it lacks, or else `blank` with all of ours.

    Slides have a size of their own, so they take nothing from a reference.
    """
    ours = fill("docx/styles.xml", setup)
    width, height = _SLIDE_TWIPS if document.is_slides else _TWIPS[setup.paper]
    if setup.reference is None or document.is_slides:
        parts = _parts(blank)
        parts[_STYLES] = ours.encode()
        margins = _SEALED_MARGINS if document.seal else _MARGINS
        margins = _SLIDE_MARGINS if document.is_slides else margins
        section = fill("docx/section.xml", setup, width=width, height=height, margins=margins)
        parts[_BODY] = _SECTION.sub(section, parts[_BODY].decode()).encode()
    else:
        parts = _read(setup.reference)
    ours += fill("docx/paper.xml", setup, line=_line(parts[_BODY]), is_slides=document.is_slides)
    parts[_STYLES] = _completed(parts[_STYLES], ours)
    if b"footerReference" not in parts[_BODY]:
        text = xml_text(document.running_title if document.is_slides else document.footer)
        numbers = [xml_text(words.strip()) for words in document.page_numbers]
        _add(parts, "footer", fill("docx/footer.xml", setup, text=text, page_numbers=numbers))
    if seal := document.seal:
        labels, pieces = (list(map(xml_text, texts)) for texts in (seal.labels, seal.pieces))
        line = fill("docx/seal.xml", setup, labels=labels, pieces=pieces, height=height)
        _add(parts, "header", line)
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


def _line(body: bytes) -> int:
    """The width of the text in the last section."""
    root = ElementTree.fromstring(body)
    lengths = {"w": _TWIPS["a4"][0], "left": _MARGINS["left"], "right": _MARGINS["right"]}
    for element in (*root.iter(f"{_W}pgSz"), *root.iter(f"{_W}pgMar")):
        given = {name: element.get(_W + name, "") for name in (*lengths, "gutter")}
        lengths |= {name: int(twips) for name, twips in given.items() if twips.isdecimal()}
    return lengths.pop("w") - sum(lengths.values())


def _add(parts: dict[str, bytes], kind: Literal["header", "footer"], xml: str) -> None:
    parts[f"word/{kind}99.xml"] = xml.encode()
    name = {"footer": "rId999", "header": "rId998"}[kind]
    link = f'<Relationship Id="{name}" Type="{_RELATIONS}/{kind}" Target="{kind}99.xml"/>'
    end = b"</Relationships>"
    parts[_LINKS] = parts[_LINKS].replace(end, link.encode() + end)
    use = f'<w:{kind}Reference xmlns:r="{_RELATIONS}" w:type="default" r:id="{name}"/>'
    parts[_BODY] = re.sub(rb"<w:sectPr\b[^>/]*>", rb"\g<0>" + use.encode(), parts[_BODY])
