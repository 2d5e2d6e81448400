"""A teacher's own derivation on the page, from a record that needs its file no more."""

import re
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from chalkproof.errors import InputWarning
from chalkproof.input.proofs.reading import Proof
from chalkproof.input.proofs.steps import ARROWS, Step, status
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Wording, entries
from reports.document import Chain, Formula, Math, Paragraph, Scored, Strong, Text
from reports.from_markdown import read_markdown

Record = dict[str, Any]

_DECLARATION = re.compile(
    r"(.+?)\s*[:：](?!=)\s*([A-Za-z][A-Za-z -]*?)(?:\s+(\S+?)\s*[x×]\s*(\S+))?"
)


def proof_record(proof: Proof) -> Record:
    is_stated = proof.goals or re.search(
        r"(?i)\b(show|prove|derive|find|verify|claim)\b|证|求|推导|命题", proof.statement
    )
    return {
        "statement": proof.statement,
        "granted": list(proof.granted),
        "goal": "" if is_stated else reached(proof.steps),
        "used": [line for line in proof.used if line not in proof.granted],
        "steps": [
            {key: getattr(step, key) for key in ("text", "left", "sign", "right", "reason")}
            | {"continues": step.continues, "status": label(step)}
            for step in proof.steps
        ],
        "closing": proof.closing,
    }


def label(step: Step) -> str:
    if step.is_premise and not step.links:
        return "premise"
    is_definition = step.links and all(link.reason == "definition" for link in step.links)
    return "definition" if is_definition and step.status == "assumed" else step.status


def reached(steps: Sequence[Step]) -> str:
    """The last chain, from its first member to its last."""
    last = steps[-1]
    if last.sign in ARROWS.values():
        return last.right
    left, signs = last.left, {last.sign}
    for step, before in zip(steps[::-1], steps[-2::-1], strict=False):
        joins = step.continues or step.left == before.right
        if not joins or before.sign in ARROWS.values() or len((signs | {before.sign}) - {"="}) > 1:
            break
        left, signs = before.left, signs | {before.sign}
    return f"{left} {min(signs - {'='}, default='=')} {last.right}".strip()


def warn_of_unproved(proof: Proof, lang: str) -> None:
    words = Wording(lang)
    found = [
        (step.line, words(f"own-proof.warn-{step.status}", step=str(number)))
        for number, step in enumerate(proof.steps, 1)
        if label(step) not in ("proved", "definition", "premise")
    ]
    found += [
        (line, words("own-proof.warn-aside", status=words(f"own-proof.{status(link)}")))
        for line, link in proof.asides
        if link.verdict not in ("proved", "assumed")
    ]
    for line, said in sorted(dict.fromkeys(found), key=lambda pair: pair[0]):
        message = f"{proof.source.file}:{line}: {''.join(map(str, said))}"
        warnings.warn(message, InputWarning, stacklevel=1)


def show_statement(record: Record, page: Page) -> None:
    page.blocks += read_markdown(record["statement"])
    show_hypotheses(record["granted"], "granted", page)
    if record.get("goal"):
        page.say("own-proof.goal")
        page.blocks.append(Formula(record["goal"]))


def show_hypotheses(lines: Sequence[str], key: str, page: Page) -> None:
    if lines:
        clauses = (_hypothesis(line, page.words) for line in lines)
        page.say(f"own-proof.{key}", clauses=page.words.joined(clauses, "common.semicolon"))


def _hypothesis(line: str, words: Wording) -> Text:
    """An `assume` line as a student would read it."""
    if not (found := _DECLARATION.fullmatch(line.strip())):
        return (Math(line),)
    names, kind = found[1].replace("_*", "_i"), "-".join(found[2].lower().split())
    key = f"{'are' if ',' in names else 'is'}-{kind}"
    if found[3] or key not in entries("own-proof"):
        size = Math(rf"{found[3]} \times {found[4]}")
        return (Math(names), ": ", size if found[3] else found[2])
    return words(f"own-proof.{key}", names=Math(names))


def show_steps(
    record: Record, page: Page, margins: Sequence[str] = (), is_slides: bool = False
) -> None:
    """With `margins`, each step has a line of its own for its marks."""
    words, start = page.words, len(page.blocks)
    show_hypotheses(record["used"], "used", page)
    for run in _runs(record["steps"]):
        lead = list(read_markdown(run[0][1]["text"]))
        reasons = {
            number: (f"({number})\N{NO-BREAK SPACE}", *inline(step["reason"]))
            for number, step in run
            if step["reason"]
        }
        if is_slides and reasons:
            # Only the paragraph just before a display stays on its slides.
            said = [x.text for x in lead[-1:] if isinstance(x, Paragraph)]
            listed = words.joined(reasons.values(), "common.semicolon")
            lead[len(lead) - len(said) :] = [Paragraph(words.joined([*said, listed]))]
        page.blocks += [*lead, _display(run, words)]
        if margins:
            page.blocks += [
                Scored(reasons.get(n) or words("proof-questions.step", step=n), margins[n - 1])
                for n, _ in run
            ]
        elif not is_slides:
            page.blocks += map(Paragraph, reasons.values())
    page.blocks += read_markdown(record["closing"])
    opening = [x.text for x in page.blocks[start : start + 1] if isinstance(x, Paragraph)]
    label = (Strong(words("own-proof.proof")),)
    page.blocks[start : start + len(opening)] = [Paragraph(words.joined([label, *opening]))]


def _display(run: Sequence[tuple[int, Record]], words: Wording) -> Chain | Formula:
    first = run[0][1]
    left = "" if first["sign"] in ARROWS.values() else first["left"]
    links = tuple((step["sign"], step["right"]) for _, step in run if step["sign"])
    tags = tuple(f"({n}) {words.plain('own-proof.' + step['status'])}" for n, step in run)
    if not left and links:
        # After an arrow that opens the line, a minus would be spaced as a difference.
        left, links = re.sub(r"^(\\\w+) -", r"\1 {-}", " ".join(links[0])), links[1:]
    return Chain(left, links, tags) if run[1:] else Formula(left, links, tags)


def inline(markdown: str) -> Text:
    blocks = read_markdown("\u200b" + markdown) if markdown else ()
    parts = (part for block in blocks if isinstance(block, Paragraph) for part in block.text)
    return tuple(x.lstrip("\u200b") if isinstance(x, str) else x for x in parts)


def _runs(steps: Sequence[Record]) -> Iterator[list[tuple[int, Record]]]:
    """Numbered steps, in the runs that share a display."""
    run: list[tuple[int, Record]] = []
    for number, step in enumerate(steps, 1):
        is_plain = all(
            x["left"] and x["sign"] not in ARROWS.values() for x in (step, *dict(run).values())
        )
        if run and not (step["continues"] and is_plain and not step["text"]):
            yield run
            run = []
        run.append((number, step))
    yield run
