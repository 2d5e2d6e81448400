"""What the notes have said so far, and which of it bears on a claim."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from derive.checking.functions import substituted
from derive.checking.indices import (
    bound_names,
    family,
    free_indices,
    matched,
    reindexed,
    with_index_names,
)
from derive.checking.reading import Statement
from derive.checking.sorts import letter
from derive.notation.syntax import Name, Syntax, names, nodes
from derive.prose import Turn

MOST_REMEMBERED = 60
MOST_CONDITIONS = 4
MOST_DEFINITIONS = 25
CASE_LIFETIME = 2
"""For so many display formulas a case such as "when Σ = I" holds. After that it is only open."""


@dataclass(frozen=True)
class Fact:
    """`assumed` comes from an `assume` line. `open` was stated but neither given nor proved,
    so it can stop a refutation but cannot support a proof.
    """

    statement: Statement
    standing: Literal["assumed", "definition", "condition", "open"]
    expires: int | None = None
    doubt: Turn | Literal["model"] = ""
    """Of a definition: it is a model or a sample value, or the prose may have left it behind."""
    is_special: bool = False
    """It defines a symbol for one case only, as "if Σ = I" and a value do."""

    @property
    def defined(self) -> Name | None:
        left, right = self.statement.sides
        is_definition = self.statement.sign == "=" and left not in names(right)
        return left if isinstance(left, Name) and is_definition else None


@dataclass
class Memory:
    assumed: list[Fact] = field(default_factory=list)
    definitions: dict[Name, Fact] = field(default_factory=dict)
    conditions: list[Fact] = field(default_factory=list)
    obscure: dict[Name, Syntax | None] = field(default_factory=dict)
    """Symbols whose definitions are beyond the kernel, or could not be read at all."""
    displays: int = 0

    def advance(self, is_display: bool, new_section: bool) -> None:
        def is_over(fact: Fact) -> bool:
            if fact.expires is not None:
                return new_section or fact.expires <= self.displays
            return new_section and (fact.standing == "condition" or not names(fact.statement.right))

        ended = [fact for fact in self.definitions.values() if is_over(fact)]
        self.definitions = {
            name: replace(fact, doubt="ended") if new_section else fact
            for name, fact in self.definitions.items()
            if not is_over(fact)
        }
        self.conditions = [
            Fact(fact.statement, "open") if is_over(fact) else fact
            for fact in [*self.conditions, *ended][-MOST_REMEMBERED:]
        ]
        self.displays += is_display

    def leave(self, turn: Turn, is_meant: Callable[[Name], bool] | None = None) -> None:
        """The prose turns away from what it said of some symbols, or from every special case."""
        for name, fact in self.definitions.items():
            is_left = is_meant(name) if is_meant else fact.is_special or turn == "replaced"
            if is_left and turn and fact.doubt in ("", "moved"):
                self.definitions[name] = replace(fact, doubt=turn)
        self.conditions = [
            fact
            if is_meant and not any(map(is_meant, names(*fact.statement.sides)))
            else Fact(fact.statement, "open")
            for fact in self.conditions
        ]

    def end_cases(self) -> None:
        """The prose has moved on to another claim."""
        self.displays += CASE_LIFETIME
        self.advance(is_display=False, new_section=False)

    def forget(self, is_meant: Callable[[Name], bool]) -> None:
        """A symbol that is declared again starts afresh."""

        def stays(fact: Fact) -> bool:
            return not any(map(is_meant, names(*fact.statement.sides)))

        self.assumed = list(filter(stays, self.assumed))
        self.conditions = list(filter(stays, self.conditions))
        self.definitions = {n: fact for n, fact in self.definitions.items() if stays(fact)}
        self.obscure = {n: meaning for n, meaning in self.obscure.items() if not is_meant(n)}

    def forget_meanings_with(self, name: Name) -> None:
        """Its own definition, and those that use its present value."""
        self.definitions = {
            defined: fact
            for defined, fact in self.definitions.items()
            if name not in names(*fact.statement.sides)
        }

    def define(
        self, name: Name, meaning: Syntax | None, is_case: bool, is_model: bool, is_supposed: bool
    ) -> None:
        self.definitions.pop(name, None)
        self.obscure.pop(name, None)
        if meaning is None:
            self.obscure[name] = None
            return
        expires = self.displays + CASE_LIFETIME if is_case else None
        is_supposed |= is_case or not set(names(meaning)) - {Name("I")}
        statement = Statement(name, "=", meaning)
        fact = Fact(statement, "definition", expires, "model" if is_model else "", is_supposed)
        self.definitions[name] = fact

    def note(self, statement: Statement, is_granted: bool, is_case: bool = False) -> None:
        self.conditions = [
            f for f in self.conditions if set(f.statement.sides) != set(statement.sides)
        ]
        expires = self.displays + CASE_LIFETIME if is_case and is_granted else None
        self.conditions.append(Fact(statement, "condition" if is_granted else "open", expires))

    def grants(self, statement: Statement) -> bool:
        return any(f.statement == statement and f.standing == "condition" for f in self.conditions)

    def constrains(self, name: Name) -> bool:
        """Whether `assume` lines say more of the symbol than that it has a second name."""
        return any(
            family(name) in map(family, names(*fact.statement.sides))
            and not (
                isinstance(fact.statement.left, Name)
                and fact.statement.right == name != fact.statement.left
            )
            for fact in self.assumed
        )

    def bearing_on(self, parts: Sequence[Syntax], with_definitions: bool) -> list[Fact]:
        """The assumed facts that are connected with these parts, and the definitions they use."""
        variables = differentiated(parts)
        found: list[Fact] = []
        waiting, reached = names(*parts), set[Name]()
        variables |= bound_names(*parts)
        while waiting and len(found) < MOST_DEFINITIONS:
            if (name := waiting.pop(0)) in reached:
                continue
            reached.add(name)
            facts = [
                f for f in self.assumed if family(name) in map(family, names(*f.statement.sides))
            ]
            if with_definitions and name not in variables:
                facts += filter(None, [self._definition(name)])
            for fact in facts:
                if fact not in found:
                    found.append(fact)
                    sides = fact.statement.sides
                    waiting += [n for n in names(*sides) if n not in bound_names(*sides)]
        return found

    def _definition(self, name: Name) -> Fact | None:
        """The latest that fits: of x_1 itself, of x_i, or of x with its subscripts put in."""
        for defined, fact in reversed(self.definitions.items()):
            meaning = fact.statement.right
            if (indices := matched(defined, name)) is not None:
                is_captured = {n.stem for n in bound_names(meaning)} & set(indices.values())
                # μ_k = NP names one thing; it says nothing of μ_1.
                is_general = defined == name or indices.keys() <= free_indices(meaning)
                if is_general and not is_captured:
                    return replace(
                        fact, statement=Statement(name, "=", reindexed(meaning, indices))
                    )
            elif name.bold and name.subscript and defined == Name(name.stem, label=name.label):
                inputs = [
                    n for n in names(meaning) if n.bold and letter(n) == "x" and not n.subscript
                ]
                if inputs and family(name) != name:
                    sample = replace(inputs[0], subscript=name.subscript)
                    applied = substituted(meaning, {inputs[0]: sample})
                    return replace(fact, statement=Statement(name, "=", applied))
        return None

    def meanings_behind(
        self, parts: Sequence[Syntax], but: Name | None = None
    ) -> dict[Name, Syntax]:
        """What their symbols stand for, and so on down, even where the kernel cannot follow."""
        given = {f.defined: f.statement.right for f in self.assumed if not f.statement.index}
        found: dict[Name, Syntax] = {}
        waiting = with_index_names(*parts)
        for name in waiting:
            fact = self._definition(name)
            obscure = (
                x for defined, x in self.obscure.items() if matched(defined, name) is not None
            )
            meaning = fact.statement.right if fact else next(obscure, given.get(name))
            if meaning and name != but and len(found) < MOST_REMEMBERED:
                found[name] = meaning
                waiting += [n for n in with_index_names(meaning) if n not in waiting]
        return found

    def leaves(self, parts: Sequence[Syntax], variables: Collection[Name] = ()) -> set[Name]:
        """The free symbols that are left when definitions are written out."""
        meanings = {f.defined: f.statement.right for f in self.bearing_on(parts, True) if f.defined}
        found, waiting, seen = set[Name](), list(parts), set[Name]()
        while waiting:
            part = waiting.pop()
            for name in set(names(part)) - bound_names(part) - seen:
                seen.add(name)
                if name in meanings and name not in variables:
                    waiting.append(meanings[name])
                elif name.stem not in ("I", r"\pi"):
                    found.add(family(name) if _is_summed(name, part) else name)
        return found

    def conditions_on(self, parts: Sequence[Syntax]) -> list[Fact]:
        """The latest conditions that speak only of what these parts speak of."""
        variables = differentiated(parts)
        known = {family(name) for name in self.leaves(parts) | set(names(*parts))}
        found = []
        for fact in reversed(self.conditions):
            mentioned = set(names(*fact.statement.sides))
            if mentioned & variables or not known & set(map(family, mentioned)):
                continue
            if set(map(family, self.leaves(fact.statement.sides))) <= known:
                found.append(fact)
        return found[:MOST_CONDITIONS]


def differentiated(parts: Iterable[Syntax]) -> set[Name]:
    """The variables of gradients, which vary whatever has been said of them."""
    gradients = (node for node in nodes(*parts) if node.kind == "gradient")
    return {name for node in gradients for name in names(*node.children[1:])}


def _is_summed(name: Name, part: Syntax) -> bool:
    return bool({n.stem for n in bound_names(part)} & set(name.subscript + name.label))
