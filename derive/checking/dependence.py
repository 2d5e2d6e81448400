"""Symbols that a gradient, sum or expectation holds fixed, though they may vary with it.

The kernel takes two names for two unrelated things, and knows only the definitions put to it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from derive.checking.functions import Functions
from derive.checking.indices import bound_names, family, is_index, marks, matched, template
from derive.checking.memory import Memory
from derive.checking.reading import Reading, is_average
from derive.checking.sorts import Sort, Sorts, is_inverse, letter
from derive.notation.echo import spelled
from derive.notation.syntax import Name, Node, Syntax, names, nodes

Pair = tuple[Name, Name]

_USUALLY_FUNCTIONS = {*"fghpqJLQ", r"\ell"}
_RANKS = {"scalar": 0, "vector": 1, "row": 1, "matrix": 2, "rectangle": 2}
_BINDER = re.compile(r"\\(?:sum|prod|int)|arg|max|min|sup|inf")


@dataclass
class Dependence:
    """In one claim and its hypotheses, which together have these `parts`."""

    parts: Sequence[Syntax]
    reading: Reading
    sorts: Sorts
    memory: Memory
    functions: Functions

    def hidden(self, is_proof: bool) -> Pair | None:
        """A symbol that was held fixed, and the one with which it may vary."""
        pairs = (pair for node in nodes(*self.parts) for pair in self._in(node, is_proof))
        return next(pairs, None)

    @cached_property
    def _meanings(self) -> dict[Name, Syntax]:
        return self.memory.meanings_behind(self.parts)

    @cached_property
    def _sorts(self) -> dict[Name, Sort]:
        options = self.sorts.options([*self.parts, *self._meanings.values()])
        likeliest = {name: found[0] for name, found in options.items()}
        return {**self.sorts.known("declared"), **likeliest, **self.reading.sorts}

    def _in(self, node: Node, is_proof: bool) -> Iterator[Pair]:
        if node.kind == "gradient":
            body, variable = node.children
            assert isinstance(variable, Name)
            yield from ((name, variable) for name in self._moving(body, variable))
        elif node.kind == "sum":
            for variable in map(_running, names(*node.children[1:2])):
                yield from ((name, variable) for name in self._summed(node, variable))
        elif is_average(node) and is_proof:
            yield from self._random(node)
        elif is_inverse(node):  # A_{ij}^{-1} may be an entry of the inverse
            entries = (n for n in node.children if isinstance(n, Name) and self._is_entry(n))
            yield from ((entry, Name(entry.stem)) for entry in entries)

    def _is_entry(self, name: Name) -> bool:
        has_place = len(name.subscript) == 2 and all(map(is_index, name.subscript))
        return has_place and name.stem != name.stem.lower() and self._sorts[name].form == "scalar"

    def _moving(self, body: Syntax, variable: Name) -> Iterator[Name]:
        behind = self.memory.meanings_behind([body], but=variable)
        inside = [body, *behind.values()]
        bound = bound_names(*inside)
        for name in dict.fromkeys(names(*inside)):
            if name != variable and (
                self._are_tied(name, variable)
                or self._has_as_parameter(name, variable)
                or self._is_obscure_in(name, variable)
                or self._is_reparametrised(name, variable)
                or _may_run_through(name, variable, bound)
            ):
                yield name

    def _summed(self, total: Node, variable: Name) -> Iterator[Name]:
        body, written, *over = total.children
        is_member = len(over) == 1 and written == variable and not is_index(variable.stem)
        for name in names(body):
            if variable.stem in marks(name):
                # The a_{rst} of a sum over s is read as a word, and the α_x of x ∈ D as one name.
                if is_member or variable.stem not in template(name, [variable.stem])[1]:
                    yield name
            elif name != variable and any(
                _carries(other, variable) or (is_member and self._are_tied(other, variable))
                for other in self._free(name)
            ):
                yield name
        for node in nodes(body):
            if (node.kind, node.text) == ("transpose", variable.stem):  # wᵗ in a sum over t
                yield from names(node)

    def _random(self, average: Node) -> Iterator[Pair]:
        inside = [name for name in names(average) if name != Name("E")]
        random = [name for name, sort in self._sorts.items() if "random" in sort.traits]
        averaged = {family(name): name for name in inside if name in random}
        for name in inside if averaged else ():
            if name in random and name in self.reading.sorts:
                continue
            free, first = self._free(name), next(iter(averaged.values()))
            is_estimate = name.stem.startswith((r"\hat", r"\widehat"))
            is_drawn = any("random" in self.sorts.record(other).traits for other in free)
            if is_drawn or (is_estimate and name in self.reading.guessed):
                yield name, first
            for other in sorted(free, key=spelled):
                yield from ((name, r) for r in random if r == other or self._are_tied(other, r))
            if name in self._meanings and not any(map(is_average, nodes(self._meanings[name]))):
                terms = map(family, names(self._meanings[name]))
                yield from ((name, averaged[t]) for t in terms if t in averaged)

    def _are_tied(self, first: Name, second: Name) -> bool:
        is_mean = is_mean_of(first, second) or is_mean_of(second, first)
        parts = [*self.parts, *self._meanings.values()]
        return is_mean or are_related(first, second, self._sorts, parts)

    def _has_as_parameter(self, name: Name, variable: Name) -> bool:
        """As p_θ(x) has θ, x_t has t, and f has x after f(x) = x². The w of S_w is only a label."""
        if any(f.head.name == name and variable in f.parameters for f in self.functions.defined):
            return True
        is_function = name in self.reading.functions or letter(name) in _USUALLY_FUNCTIONS
        return variable.stem in marks(name) and (is_function or is_index(variable.stem))

    def _is_obscure_in(self, name: Name, variable: Name) -> bool:
        """Whether a definition that the kernel was not given may use the variable."""
        for defined, meaning in self.memory.obscure.items():
            if matched(defined, name) is None:
                continue
            if meaning is None:
                return True
            if not any("arg" in node.text for node in nodes(meaning)):  # arg min binds it
                used = names(meaning, *self.memory.meanings_behind([meaning]).values())
                return family(variable) in map(family, used)
        return False

    def _is_reparametrised(self, name: Name, variable: Name) -> bool:
        """After v = σ², σ moves with v. But x = μ is a point at which to take the gradient."""
        meaning = self._meanings.get(variable)
        is_scalar = self._sorts[name].form == self._sorts[variable].form == "scalar"
        return isinstance(meaning, Node) and set(names(meaning)) == {name} and is_scalar

    def _free(self, start: Name) -> set[Name]:
        """It and the symbols that its definition leaves free, however indirectly."""
        found = [start]
        for name in found:
            if name in self._meanings:
                found += _free_in(self._meanings[name]) - set(found)
            indices = set(map(Name, filter(is_index, marks(name))))
            found += (indices & self._meanings.keys()) - set(found)
        return set(found)


def _free_in(syntax: Syntax) -> set[Name]:
    if isinstance(syntax, Name):
        return {syntax}
    if is_average(syntax) or (syntax.kind == "beyond" and _BINDER.search(syntax.text)):
        return set()
    found = set[Name]().union(*map(_free_in, syntax.children))
    if syntax.kind != "sum":
        return found
    variables = names(*syntax.children[1:2])
    return {n for n in found if variables and not _carries(n, _running(variables[0]))}


def _running(variable: Name) -> Name:
    """A sum over x_i ∈ C runs over i."""
    return next((Name(token) for token in marks(variable) if token.isalpha()), variable)


def _carries(name: Name, variable: Name) -> bool:
    return name == variable or variable.stem in marks(name)


def _may_run_through(name: Name, variable: Name, bound: set[Name]) -> bool:
    """Whether a summed x_{j+1}, or a summed x, may be x_i in one term. The kernel sees x_j."""
    if name.stem != variable.stem or not marks(variable) or family(name) == family(variable):
        return False
    is_summed = any(_carries(name, _running(other)) for other in bound)
    return is_summed and _words(name) == _words(variable)


def _words(name: Name) -> set[str]:
    """What tells w^{old} and w^* from w, whatever their indices."""
    return {token for token in marks(name) if token == "*" or token.startswith("\\")}


def are_related(
    first: Name, second: Name, sorts: Mapping[Name, Sort], parts: Sequence[Syntax]
) -> bool:
    """Whether one may be a part of the other, in a formula with these `parts`."""
    return {first, second} <= sorts.keys() and any(
        _is_named_after(part, whole)
        and _RANKS[sorts[part].form] < _RANKS[sorts[whole].form]
        and not _is_bias(part, whole, parts)
        for part, whole in ((first, second), (second, first))
    )


def is_mean_of(mean: Name, sample: Name) -> bool:
    has_bar = mean.stem.startswith((r"\bar", r"\overline"))
    return has_bar and letter(mean) == sample.stem and len(marks(sample)) > len(marks(mean))


def _is_named_after(part: Name, whole: Name) -> bool:
    own = {token for token in marks(whole) if not (is_index(token) or token.isdigit())}
    has_more = len(marks(part)) > len(marks(whole)) and own <= set(marks(part))
    return part.stem in (whole.stem, whole.stem.lower()) and has_more


def _is_bias(part: Name, whole: Name, parts: Sequence[Syntax]) -> bool:
    """The w_0 of wᵀx + w_0 is no entry of w."""
    if not "".join(part.subscript).endswith("0"):
        return False
    return any(
        node.kind == "add"
        and not {part, Node("neg", (part,))}.isdisjoint(node.children)
        and any(whole in names(term) and len(set(names(term))) > 1 for term in node.children)
        for node in nodes(*parts)
    )
