"""A formula as its clauses: chains of sides and signs, with the joints and words between them."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from derive.notation.layout import (
    GAPS,
    GROUP_END,
    GROUP_START,
    JOINTS,
    OPERATORS,
    ROW,
    has_sign,
    is_prose,
    unwrapped,
)
from derive.notation.parsing import read_tokens
from derive.notation.spellings import SIGNS
from derive.notation.structure import FullTerminals
from derive.notation.syntax import Clause, Side, Sign
from derive.notation.tokens import Token, Tokens, Unread, flattened, text_at, tokenised

MAX_FORMULA_LENGTH = 40_000

_QUANTIFIERS = (r"\forall", r"\exists")
_PUNCTUATION = {",", ";", ".", ":", "?"}
_STOPS = {ROW, GROUP_START, GROUP_END, *JOINTS, *_QUANTIFIERS}
_SIGNS_AS_BRACKETS = re.compile(r"(?:^|[=+]) ?(<[^<>=,]{1,40},[^<>=,]{1,40}>)")
_INDEX_RANGE = re.compile(r"[a-z](,[a-z])*(=\w+,(\w+,?)*(\\dots,?[\w+-]+)?|=\w+\\dots\w+)")


@dataclass
class _Draft:
    tokens: list[Token] = field(default_factory=list)
    joint: str = "none"
    joint_offset: int = 0
    words: list[str] = field(default_factory=list)


@lru_cache(maxsize=1024)  # Both judges read each formula, and notes repeat their symbols.
def read_clauses(latex: str) -> tuple[Clause, ...]:
    """Never raises: what is not understood is an unread side."""
    if len(latex) > MAX_FORMULA_LENGTH:
        return _unread(latex, f"characters > {MAX_FORMULA_LENGTH}")
    if angled := _SIGNS_AS_BRACKETS.search(latex):
        return _unread(latex, angled[1])
    drafts = _Splitter(unwrapped(tokenised(latex)), latex).drafts()
    return tuple(_clause(draft, latex) for draft in drafts)


def _unread(latex: str, trouble: str) -> tuple[Clause, ...]:
    return (Clause((Side(None, 0, len(latex), trouble),), (), ()),)


class _Splitter:
    """Decides at each row, gap, comma or word whether the statement before it has ended."""

    def __init__(self, tokens: list[Token], latex: str) -> None:
        self._tokens = tokens
        self._latex = latex
        self._done: list[_Draft] = []
        self._draft = _Draft()
        self._is_grouped = False
        self._starts_row = True

    def drafts(self) -> list[_Draft]:
        at = 0
        while at < len(self._tokens):
            at = self._step(at)
        self._end()
        if self._done and self._draft.joint not in ("none", "and"):
            self._done.append(self._draft)
        elif self._done:
            self._done[-1].words += self._draft.words
        return self._done

    def _end(self) -> None:
        tokens = self._draft.tokens
        while tokens and tokens[-1].text in _PUNCTUATION:
            tokens.pop()
        if tokens:
            self._done.append(self._draft)
            self._draft = _Draft(joint="and" if self._is_grouped else "none")
            self._draft.joint_offset = tokens[-1].end if self._is_grouped else 0

    def _step(self, at: int) -> int:
        token, held = self._tokens[at], self._draft.tokens
        text = token.text
        if (end := self._remark_end(at)) > at:
            return self._remark(at, end)
        if text in JOINTS or (text == r"\to" and self._joins(at)):
            self._end()
            self._draft.joint = JOINTS.get(text, "implies")
            self._draft.joint_offset = token.start
        elif text in (GROUP_START, GROUP_END):
            self._end()
            self._is_grouped = text == GROUP_START
            if text == GROUP_END and self._draft.joint == "and":
                self._draft.joint, self._draft.joint_offset = "none", 0
        elif text == ROW:
            self._starts_row = True
            if not self._continues(at + 1):
                self._end()
        elif text in GAPS:
            if text != r"\;" and self._is_complete() and self._starts_statement(at + 1):
                self._end()
        elif text in _PUNCTUATION and self._separates(at):
            if not self._continues(at + 1) or text_at(self._tokens, at + 1) != ROW:
                self._end()
        elif held or text not in (",", ";", ":"):
            held.append(token)
            self._starts_row = False
        return at + 1

    def _is_complete(self) -> bool:
        held = self._draft.tokens
        return has_sign(held[::-1]) and held[-1].text not in SIGNS.keys() | OPERATORS | {","}

    def _ahead(self, at: int, *stops: str) -> list[Token]:
        """The tokens up to the next row, joint, word or one of `stops`."""
        tokens, found = self._tokens, []
        for place in range(at, min(len(tokens), at + 400)):
            text = tokens[place].text
            if text in _STOPS or text in stops or is_prose(tokens, place):
                break
            found.append(tokens[place])
        return found

    def _solid(self, at: int, *stops: str) -> list[Token]:
        return [token for token in self._ahead(at, *stops) if token.text not in GAPS]

    def _starts_statement(self, at: int) -> bool:
        ahead = self._solid(at, ",")
        first = text_at(ahead, 0)
        return has_sign(ahead) and first not in SIGNS and first not in OPERATORS

    def _continues(self, at: int) -> bool:
        """Whether the row that starts here carries on the one before."""
        held = self._draft.tokens
        if held and (held[-1].text in SIGNS or held[-1].text in OPERATORS):
            return True
        while text_at(self._tokens, at) == ROW:
            at += 1
        ahead = self._solid(at)
        first = text_at(ahead, 0)
        # In a system of equations, −x + y = 2 is a row of its own.
        is_own_row = has_sign(ahead) and (self._is_grouped or self._tokens[at].text not in GAPS)
        return first in SIGNS or (first in OPERATORS and not (first == "-" and is_own_row))

    def _joins(self, at: int) -> bool:
        held = self._draft.tokens
        ahead = self._solid(at + 1, ",", r"\to")
        return (not held or has_sign(held)) and has_sign(ahead)

    def _separates(self, at: int) -> bool:
        text, following = self._tokens[at].text, text_at(self._tokens, at + 1)
        ahead = self._solid(at + 1, ",", ";")
        if text == ".":
            return not following.isdigit()
        if not ahead or text == ";" or (text == ":" and has_sign(ahead)):
            return True
        return has_sign(self._draft.tokens) and (has_sign(ahead) or following == r"\quad")

    def _remark_end(self, at: int) -> int:
        """The end of the words, quantifier, index range or aside that starts here, else `at`."""
        tokens = self._tokens
        token, before = tokens[at], text_at(tokens, at - 1)
        if is_prose(tokens, at):
            return at + 1
        if token.text in _QUANTIFIERS:
            return self._quantifier_end(at)
        if not (
            self._is_complete() if token.text == "(" else self._done and not self._draft.tokens
        ):
            return at
        if token.text == "(":
            texts = [item.text for item in token.inside]
            is_last = not [t for t in self._solid(at + 1, ",") if t.text not in _PUNCTUATION]
            is_tag = bool(re.fullmatch(r"[\d.*]+", "".join(texts))) and before in (r"\quad", "&")
            says = has_sign(token.inside) or any(
                text in _QUANTIFIERS or is_prose(token.inside, place) or text.startswith(r"\text")
                for place, text in enumerate(texts)
            )
            is_apart = before in GAPS or (r"\dots" in texts and "=" in texts)
            return at + 1 if is_last and is_apart and (is_tag or says) else at
        ahead = self._ahead(at, r"\quad", ";")
        typed = "".join(item.text for item in flattened(ahead) if item.text not in GAPS)
        is_range = len(typed) < 60 and _INDEX_RANGE.fullmatch(typed.rstrip(".,"))
        return at + len(ahead) if is_range and token.text in "ijklmnt" else at

    def _quantifier_end(self, at: int) -> int:
        """∀ i, j and ∀ i = 1, …, n reach past a comma, but not into the next statement."""
        end = at + 1
        while True:
            end += len(self._ahead(end, ",", ":", ";", r"\quad", "&"))
            following = self._solid(end + 1, ",", ":", r"\quad")
            is_member = text_at(following, 1) == r"\in" and not has_sign(self._tokens[at:end])
            if text_at(self._tokens, end) != "," or (has_sign(following) and not is_member):
                return end
            end += 1

    def _remark(self, at: int, end: int) -> int:
        tokens, draft = self._tokens, self._draft
        words = tokens[at].words
        if words is None:
            words = self._latex[tokens[at].start : tokens[end - 1].end]
        words = words.strip()
        if draft.tokens:
            draft.words.append(words)
            if self._solid(end, *_PUNCTUATION):
                self._end()
                self._draft.words.append(words)
        else:
            if self._done and not self._starts_row and draft.joint in ("none", "and"):
                self._done[-1].words.append(words)
            draft.words.append(words)
        return end


def _clause(draft: _Draft, latex: str) -> Clause:
    parts: list[list[Token]] = [[]]
    signs: list[Token] = []
    for token in draft.tokens:
        if token.text not in SIGNS or text_at(parts[-1], len(parts[-1]) - 1) in ("^", "_"):
            parts[-1].append(token)
        elif parts[-1] or not signs or signs[-1].text != token.text:
            # Otherwise the sign ends one row and is repeated on the next.
            signs.append(token)
            parts.append([])
    continues = bool(signs) and not parts[0]
    at = draft.joint_offset
    joint = Token(latex[at : at + 20].strip(), at, at)
    sides = [
        _side(part, before, latex) for part, before in zip(parts, [joint, *signs], strict=True)
    ]
    return Clause(
        sides=tuple(sides[continues:]),
        signs=tuple(cast(Sign, SIGNS[sign.text]) for sign in signs),
        offsets=tuple(sign.start for sign in signs),
        relations=tuple(sign.text for sign in signs),
        joint=cast(Any, draft.joint),
        joint_offset=draft.joint_offset,
        continues=continues,
        words=" ".join(dict.fromkeys(draft.words)),
    )


def _side(tokens: Tokens, before: Token, latex: str) -> Side:
    if not tokens:
        return Side(None, before.end, before.end, before.text)
    start, end = tokens[0].start, tokens[-1].end
    try:
        syntax = read_tokens(tokens, latex)
    except Unread as refusal:
        return Side(None, start, end, refusal.trouble)
    try:
        return Side(syntax, start, end, structure=read_tokens(tokens, latex, FullTerminals))
    except Unread:
        return Side(syntax, start, end)
