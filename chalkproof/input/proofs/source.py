"""A proof's file as Markdown in which a numbered slot stands for each formula."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.input.files import read_text
from chalkproof.input.notes import latex, markdown
from chalkproof.input.notes.macros import read_definition
from chalkproof.input.notes.pieces import Definition, Inclusion, Maths, brace_pairs
from chalkproof.input.notes.reading import Assumption, Formula, read_document

SLOT = re.compile("\ue000(\\d+)\ue001")
REFERENCE = re.compile("\ue002(.*?)\ue003")

_CLOSER = re.compile(r"\$\$|\\[\])]|\\end\{[^{}]*\}|\s*(?:```+|~~~+)|\\[A-Za-z]+")
_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)
_HEADING = re.compile(r"\A\s*(?:#+ +(.+?)[ #]*|(.+)\n=+ *)$", re.MULTILINE)
_NOT_A_TITLE = re.compile(r"(?i)\W*(proof|solution|claim|证明|解答?|命题)\W*")
_GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_AS_MARKDOWN = (
    (r"(?<!\\)%.*\n?[ \t]*", ""),
    (r"(?m)^[ \t]+", ""),
    (r"``|''", '"'),
    (r"(?<![\\a-z])[*`]", r"\\\g<0>"),
    (r"\\begin\{(?:proof|solution)\}(?:\[[^\]]*\])?", "\n\nProof.\n\n"),
    (r"\\begin\{(?:theorem|lemma|proposition|claim|corollary)\*?\}(?:\[[^\]]*\])?", "\n\n"),
    (rf"\\(?:(?:sub)*section|paragraph|frametitle)\*?{_GROUP}", r"\n\n## \1\n\n"),
    (rf"\\textbf{_GROUP}", r"**\1**"),
    (rf"\\(?:emph|textit){_GROUP}", r"*\1*"),
    (rf"\\(?:label|title|author|date|[hv]space\*?){_GROUP}", ""),
    (r"\((\\ref\{[^{}]*\})\)", r"\1"),
    (r"\\(?:eq|[cC]|auto)?ref\{([^{}]*)\}", "\ue002\\1\ue003"),
    (r"\\item\b *", "\n- "),
    (r"\\(?:begin|end)\{[^{}]*\}|\\par\b|\\\\", "\n\n"),
    (r"\\(?:maketitle|noindent|(?:small|med|big)skip|newpage|qed(?:here)?|hfill|centering)\b", ""),
    (r"\\l?dots\b", "…"),
    (r"\\[A-Za-z]+\*?(?=\{)|(?<!\\)[{}]", ""),
    (r"(?<!\\)~|\\[ ,;]|\\q?quad\b", " "),
    (r"---", "—"),
    (r"--", "–"),
)


@dataclass(frozen=True)
class Source:
    """Slot n of `text` stands for the formula `entries[n]`."""

    file: str
    title: str
    text: str
    entries: tuple[Assumption | Formula, ...]


def read_source(path: Path, encoding: str) -> Source:
    typed = re.sub("[\ue000-\ue003]", " ", read_text(path, encoding, limits.PROOF_BYTES))
    is_latex = path.suffix.lower() in (".tex", ".ltx")
    notes = read_document(path, encoding)
    if notes.passed_over:
        line = notes.passed_over[0][1]
        remedy = "Write it between dollar signs in the text, or remove it."
        raise InputError("this formula stands where it is not read", remedy, str(path), line)
    entries = tuple(each for each in notes.entries if isinstance(each, Assumption | Formula))
    text, title = _slotted(typed, is_latex, entries, str(path)), None
    if is_latex:
        title = re.search(rf"(?m)^[^%\n]*\\title{_GROUP}", text)
        text = _as_markdown(text.split(r"\begin{document}")[-1].split(r"\end{document}")[0])
    elif front := _FRONT_MATTER.match(text):
        title, text = re.search(r"(?m)^title: *[\"']?(.*?)[\"']? *$", front[1]), text[front.end() :]
    text = re.sub(r"(?s)<!--.*?-->", "", text)
    name = _as_markdown(title[1]) if title and is_latex else title[1] if title else ""
    if not name and (heading := _HEADING.match(text)) and not _NOT_A_TITLE.fullmatch(heading[0]):
        name, text = heading[1] or heading[2], text[heading.end() :]
    return Source(str(path), name.strip(), text.strip(), entries)


def _slotted(
    typed: str, is_latex: bool, entries: tuple[Assumption | Formula, ...], file: str
) -> str:
    starts = [0, *(found.end() for found in re.finditer("\n", typed))]
    if picture := re.search(r"(?m)^[^%\n]*(?:!\[[^\]]*\]\(|\\includegraphics)", typed):
        line = bisect_right(starts, picture.start())
        raise InputError("a proof holds no picture", "Remove it.", file, line)
    slots = {each.start: n for n, each in enumerate(entries) if isinstance(each, Formula)}
    text, position, braces = "", 0, brace_pairs(typed)
    for piece in latex.scan(typed, latex.Shorthands()) if is_latex else markdown.scan(typed):
        if isinstance(piece, Inclusion) and piece.role == "text":
            line = bisect_right(starts, piece.start)
            raise InputError("a proof is one file", "Copy in what it needs.", file, line)
        if isinstance(piece, Definition) and (found := read_definition(typed, piece.start, braces)):
            text, position = text + typed[position : piece.start], found[2]
        elif isinstance(piece, Maths):
            text, position = (
                text + typed[position : piece.start],
                piece.body_start + len(piece.body),
            )
            closer = _CLOSER.match(typed, position)
            is_dollar = typed[piece.start : piece.body_start] == "$"
            position = closer.end() if closer and not is_dollar else position + is_dollar
            # Maths that only defines macros is no formula.
            if piece.start in slots:
                text += f"\ue000{slots[piece.start]}\ue001"
    return text + typed[position:]


def _as_markdown(prose: str) -> str:
    for pattern, replacement in _AS_MARKDOWN:
        prose = re.sub(pattern, replacement, prose)
    return prose
