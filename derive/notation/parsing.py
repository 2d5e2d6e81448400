"""One expression of LaTeX as syntax, or a refusal that says where."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

import lark

from derive.notation.spellings import KNOWN, STEM_COMMANDS
from derive.notation.structure import FullTerminals
from derive.notation.syntax import Kind, Name, Node, Syntax, names
from derive.notation.terminals import Terminal, Terminals
from derive.notation.tokens import MAX_NESTING, Token, Tokens, Unread, flattened, tokenised

__all__ = ["MAX_LENGTH", "Unread", "read_expression", "read_structure", "read_tokens"]

_FUNCTION = re.compile(r"[pPqfg]|\\Gamma|\\text\{.*")
MAX_LENGTH = 4000
MAX_HEIGHT = 100  # of the syntax: a run of signs, sums or primes nests without a bracket


def read_expression(latex: str, writer: type[Terminals] = Terminals) -> Syntax:
    if len(latex) > MAX_LENGTH:
        raise Unread(0, f"characters > {MAX_LENGTH}")
    return read_tokens(tokenised(latex), latex, writer)


def read_structure(latex: str) -> Syntax:
    """The expression in full, as `Side.structure` has it."""
    return read_expression(latex, FullTerminals)


def read_tokens(tokens: Tokens, latex: str, writer: type[Terminals] = Terminals) -> Syntax:
    if not tokens:
        raise Unread(0, "∅")
    whole = Token("", tokens[0].start, tokens[-1].end)
    if whole.end - whole.start > MAX_LENGTH:
        raise Unread(whole.start, f"characters > {MAX_LENGTH}")
    _check_vocabulary(tokens)
    terminals = writer(latex)
    terminals.expression(tokens, whole)
    parser = _parser().parse_interactive("")
    source = whole
    try:
        for terminal in terminals.written:
            source = terminal.source
            token = lark.Token(terminal.type, "")
            token.value = terminal
            parser.feed_token(token)
        syntax: Syntax = parser.feed_token(lark.Token("$END", ""))
    except lark.UnexpectedToken:
        raise Unread(source.start, source.text or latex[source.start : source.end]) from None
    level = [syntax]
    for _ in range(MAX_HEIGHT):
        level = [child for item in level if isinstance(item, Node) for child in item.children]
        if not level:
            return syntax
    raise Unread(whole.start, f"nesting > {MAX_HEIGHT}")


def _check_vocabulary(tokens: Tokens) -> None:
    """Even what is not judged has only known commands, and brackets that close."""
    fonts = 0
    stream = list(flattened(tokens))
    for token in stream:
        fonts = fonts + 1 if token.text in STEM_COMMANDS else fonts * (token.text == "{")
        if token.depth > MAX_NESTING or fonts > MAX_NESTING:
            raise Unread(token.start, f"nesting > {MAX_NESTING}")
    for token in stream:
        is_command = token.text[1:].isalpha() and token.text[0] == "\\"
        if is_command and token.text not in KNOWN:
            raise Unread(token.start, token.text)
    for level in (tokens, *(token.inside for token in stream)):
        for token in level:
            is_bracket = token.text in "()[]{}" or token.text.startswith((r"\begin{", r"\end{"))
            if is_bracket and not token.closing:
                raise Unread(token.start, token.text)


@cache
def _parser() -> lark.Lark:
    return lark.Lark.open(
        "grammar.lark", rel_to=__file__, parser="lalr", lexer="basic", transformer=_Builder()
    )


def _terminal(token: lark.Token) -> Terminal:
    terminal: Terminal = token.value
    return terminal


def _filled(token: lark.Token, *children: Syntax) -> Node:
    node = _terminal(token).meaning
    assert isinstance(node, Node)
    return replace(node, children=children)


def _is(syntax: Syntax, *kinds: Kind) -> bool:
    return isinstance(syntax, Node) and syntax.kind in kinds


def _beside(factors: tuple[Syntax, ...]) -> Syntax:
    return factors[0] if len(factors) == 1 else Node("beside", factors)


def _is_call(factors: tuple[Syntax, ...]) -> bool:
    return len(factors) == 2 and isinstance(factors[0], Name) and _is(factors[1], "round", "beyond")


def _may_end_early(body: Syntax, variable: Syntax) -> bool:
    """Whether a product's last factor lacks the variable, and so may stand outside it."""
    if isinstance(body, Node) and body.kind == "such-that":
        return _may_end_early(body.children[0], variable)
    if not isinstance(body, Node) or body.kind not in ("beside", "cdot", "times"):
        return False
    letters = {part for name in names(variable) for part in (name.stem, *name.subscript)}

    def varies(factor: Syntax) -> bool:
        limits = factor.children[1:2] if isinstance(factor, Node) else ()
        if _is(factor, "sum", "product") and variable in limits:
            return False
        return any(letters & {x.stem, *x.subscript, *x.label} for x in names(factor))

    *others, last = body.children
    is_listed = isinstance(last, Node) and not _is(
        last.children[0] if last.children else last, "add"
    )
    is_argument = _is_call((others[-1], last)) and is_listed and varies(others[-1])
    return _may_end_early(last, variable) if varies(last) else not is_argument


def _ambiguous(token: lark.Token) -> Unread:
    source = _terminal(token).source
    return Unread(source.start, source.text)


@lark.v_args(inline=True)
class _Builder(lark.Transformer[lark.Token, Syntax]):
    def add(self, first: Syntax, *rest: Any) -> Syntax:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        terms = (Node("neg", (term,)) if sign.type == "MINUS" else term for sign, term in pairs)
        return Node("add", (first, *terms))

    def negative(self, _: lark.Token, operand: Syntax) -> Syntax:
        return Node("neg", (operand,))

    def positive(self, _: lark.Token, operand: Syntax) -> Syntax:
        return operand

    def multiplied(self, left: Syntax, sign: lark.Token, right: Syntax) -> Syntax:
        return Node("cdot" if sign.type == "CDOT" else "times", (left, right))

    def run(self, *factors: Syntax) -> tuple[Syntax, ...]:
        return factors

    def product_of(self, factors: tuple[Syntax, ...]) -> Syntax:
        return _beside(factors)

    def slashed(self, top: Syntax, slash: lark.Token, bottom: tuple[Syntax, ...]) -> Syntax:
        first = bottom[0]
        names_function = isinstance(first, Name) and bool(_FUNCTION.fullmatch(first.stem))
        if len(bottom) > 1 and not (names_function and _is_call(bottom)):
            raise _ambiguous(slash)
        return Node("divide", (top, _beside(bottom)))

    def applied(self, function: lark.Token, *factors: Syntax) -> Syntax:
        """Without brackets: ln x, ln p(x), ln 2πσ² and tr AB, but not det A B."""
        node = _filled(function, _beside(factors))
        is_monomial = _is(factors[0], "number") and not any(_is(f, "round") for f in factors)
        if len(factors) > 1 and not (_is_call(factors) or is_monomial or node.text == "tr"):
            raise _ambiguous(function)
        return node

    def summed(self, sigma: lark.Token, *parts: Syntax) -> Syntax:
        *limits, body = parts
        node = _filled(sigma, body, *limits)
        if node.kind == "sum" and limits and not isinstance(limits[0], Name):
            raise _ambiguous(sigma)
        if node.kind == "product" and limits and _may_end_early(body, limits[0]):
            raise _ambiguous(sigma)
        return node

    def derivative(self, _: lark.Token, variable: Syntax, body: Syntax) -> Syntax:
        return Node("gradient", (body, variable))

    def nabla(self, nabla: lark.Token, *parts: Syntax) -> Syntax:
        """∇f(x)ᵀd and ∇f · d seldom mean the gradient of the whole product."""
        *variable, body = parts
        first = body
        while isinstance(first, Node) and first.kind in ("cdot", "times"):
            first = first.children[0]
        factors = first.children if isinstance(first, Node) and _is(first, "beside") else (first,)
        if first is not body or (len(factors) > 1 and not _is_call(factors)):
            heads = [
                f.children[0] if isinstance(f, Node) and _is(f, "transpose") else f
                for f in factors[1:2]
            ]
            if not variable or _is_call((factors[0], *heads)):
                raise _ambiguous(nabla)
        return _filled(nabla, body, *variable)

    def power(self, base: Syntax, exponent: Syntax) -> Syntax:
        return Node("power", (base, exponent))

    def postfixed(self, base: Syntax, mark: lark.Token) -> Syntax:
        return _filled(mark, base)

    def entry(self, holder: Syntax, index: Syntax) -> Syntax:
        return Node("entry", (holder, index))

    def leaf(self, token: lark.Token) -> Syntax:
        return _terminal(token).meaning

    def node(self, token: lark.Token, *children: Syntax) -> Syntax:
        return _filled(token, *children)
