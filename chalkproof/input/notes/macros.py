"""A file's own macros. Each token of an expansion keeps the position of the call that made it."""

import re
from dataclasses import dataclass

from chalkproof import limits
from chalkproof.input.notes.pieces import brace_pairs
from derive.notation.spellings import commands

DEFINER = (
    r"\\(?:(?:new|renew|provide)command|DeclareRobustCommand|DeclareMathOperator"
    r"|DeclarePairedDelimiter|g?def|let)(?![A-Za-z])\*?"
)

Token = tuple[str, int]

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|%[^\n]*|#[1-9]|.", re.DOTALL)
_HEAD = re.compile(
    rf"(?P<definer>{DEFINER})\s*(?P<brace>\{{\s*)?(?P<name>\\(?:[A-Za-z]++(?!@)|[^A-Za-z\s@]))"
    r"(?(brace)\s*\})\s*(?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^\]\n]{0,200})\]\s*)?"
    r"|(?P<parameters>(?:#\d){1,9})\s*)?"
)
_BARE_BODY = re.compile(r"\s*(\\[A-Za-z]+|\\?[^\s{\\])")
_ALIASED = re.compile(r"=?\s*(\\[A-Za-z@]+|\\.)")
_INTERNAL = re.compile(r"\\[A-Za-z]*@[A-Za-z@]|\\math(?:choice|char|palette)")
_BOXING = re.compile(r"\\(?:sbox|resizebox|scalebox|adjustbox)\b")


class TooMuchExpansion(Exception):
    """The macros pass a limit, as one that calls itself does."""


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: str | None = None
    is_alias: bool = False
    """From \\let: the body is a command as it was then, whatever it is redefined to be."""


# These only colour or reveal their last argument, whose braces do not show.
_TRANSPARENT = {
    **dict.fromkeys(commands("ensuremath alert structure uncover visible onslide"), Macro("#1", 1)),
    **dict.fromkeys(commands("xspace pause"), Macro("")),
    r"\textcolor": Macro("#3", 3, default=""),
}


def read_definition(text: str, start: int, braces: dict[int, int]) -> tuple[str, Macro, int] | None:
    """The name, meaning and end of the definition at `start`, if it has a form that is read."""
    head = _HEAD.match(text, start)
    if head and head["definer"] == r"\let":
        aliased = _ALIASED.match(text, head.end())
        return aliased and (head["name"], Macro(aliased[1], is_alias=True), aliased.end())
    if not head or not (group := _group(text, head.end(), braces)):
        return None
    body, end = group
    if "Operator" in head["definer"]:
        return head["name"], Macro(rf"\operatorname{{{body}}}"), end
    if "Paired" in head["definer"]:
        right = _group(text, end, braces)
        return right and (head["name"], Macro(rf"\left{body} #1 \right{right[0]}", 1), right[1])
    if head["definer"].endswith("def") and text[head.end()] != "{":
        return None
    count = int(head["count"] or len(head["parameters"] or "") // 2)
    if count == 1 and _BOXING.search(body):
        body = "#1"  # It only fits its argument to the page.
    return head["name"], Macro(body, count, head["default"]), end


class Macros:
    def __init__(self) -> None:
        self._known = dict(_TRANSPARENT)
        self._allowance = limits.MACRO_TOKENS_IN_FILE

    def define(self, text: str, start: int, braces: dict[int, int]) -> int:
        """Learn the definition at `start`, and return its end; `start` if it is not read."""
        if not (defined := read_definition(text, start, braces)):
            return start
        name, macro, end = defined
        if _INTERNAL.search(macro.body):
            # A package rebuilds a command from TeX's own parts, and it keeps its usual meaning.
            self._known.pop(name, None)
        elif name not in self._known or not text.startswith(r"\provide", start):
            self._known[name] = self._known.get(macro.body, macro) if macro.is_alias else macro
        return end

    def expand(self, text: str) -> list[Token]:
        """The tokens of `text`, without its comments and with the definitions in it learnt."""
        waiting = self._tokens(text)[::-1]
        done: list[Token] = []
        allowance = limits.MACRO_TOKENS_IN_FORMULA
        while waiting:
            word, origin = waiting.pop()
            macro = self._known.get(word)
            if not macro or macro.is_alias:
                done.append((macro.body if macro else word, origin))
                continue
            if len(macro.body) > min(allowance, self._allowance):
                raise TooMuchExpansion
            arguments = _arguments(macro, waiting, origin)
            parts = [arguments.get(part, [(part, origin)]) for part in _words(macro.body)]
            cost = 1 + len(macro.body) + sum(map(len, (*parts, *arguments.values())))
            allowance, self._allowance = allowance - cost, self._allowance - cost
            if min(allowance, self._allowance) < 0:
                raise TooMuchExpansion
            waiting += [token for part in parts for token in part][::-1]
        return done

    def _tokens(self, text: str) -> list[Token]:
        braces = brace_pairs(text)
        tokens: list[Token] = []
        position = 0
        while found := _TOKEN.match(text, position):
            end = self.define(text, position, braces) if len(found[0]) > 3 else position
            if end == position and found[0][0] != "%":
                tokens.append((found[0], position))
            position = max(end, found.end())
        return tokens


def _words(body: str) -> list[str]:
    return [word for word in _TOKEN.findall(body) if word[0] != "%"]


def _group(text: str, start: int, braces: dict[int, int]) -> tuple[str, int] | None:
    if start in braces:
        return text[start + 1 : braces[start] - 1], braces[start]
    bare = _BARE_BODY.match(text, start)
    return (bare[1], bare.end()) if bare else None


def _arguments(macro: Macro, waiting: list[Token], origin: int) -> dict[str, list[Token]]:
    arguments = {}
    if macro.body.startswith(r"\left") and waiting and waiting[-1][0] == "*":
        waiting.pop()  # The starred form of a paired delimiter differs only in size.
    for number in range(1, macro.arguments + 1):
        while waiting and waiting[-1][0].isspace():
            waiting.pop()
        first = waiting[-1][0] if waiting else ""
        if number == 1 and macro.default is not None:
            default = [(word, origin) for word in _words(macro.default)]
            argument = _enclosed(waiting, "]") if first == "[" else default
        elif first == "{":
            argument = _enclosed(waiting, "}")
        else:
            # A missing argument stays visible, so that the formula is not read without it.
            argument = [waiting.pop() if waiting else (f"#{number}", origin)]
        arguments[f"#{number}"] = argument
    return arguments


def _enclosed(waiting: list[Token], closer: str) -> list[Token]:
    opener = waiting.pop()
    tokens: list[Token] = []
    depth = 0
    while waiting:
        token = waiting.pop()
        if token[0] == closer and depth == 0:
            return tokens
        depth += (token[0] == "{") - (token[0] == "}")
        tokens.append(token)
    return [opener, *tokens]
