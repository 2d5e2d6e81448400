"""Reasons not to report a refutation: it may rest on a guess, or on ignorance of the prose."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import Any

from derive.checking.findings import Setting
from derive.checking.implicit_hypotheses import Facts, habitual, two_valued, worded
from derive.checking.indices import bound_names, family, free_indices, has_stray_index, marks
from derive.checking.meaning import Beyond, split_power
from derive.checking.memory import Fact, differentiated
from derive.checking.notebook import is_zero
from derive.checking.reading import Statement, Unsure
from derive.checking.related_symbols import are_related, may_be_case_of
from derive.checking.sorts import SORTS, Sort
from derive.checking.trial import Attempt, Question, Trial, gradient_bodies
from derive.kernel.terms import ShapeError
from derive.notation.echo import spelled
from derive.notation.syntax import Name, Node, Sign, Syntax, names, nodes

_STRONGER = {
    "matrix": ("symmetric", "spd", "orthogonal", "positive diagonal"),
    "scalar": ("positive",),
}
_REVERSED: dict[Sign, Sign] = {"<": ">=", "<=": ">=", ">": "<=", ">=": "<=", "!=": "="}
_MOST_SUGGESTIONS = 8


@dataclass(frozen=True)
class Doubt:
    reason: str
    would_settle: tuple[str, ...] = ()
    details: dict[str, str] = field(default_factory=dict)


@dataclass
class Refutation:
    """`is_step`: the link continues a calculation, so it is not a condition standing alone."""

    trial: Trial
    question: Question
    refuted: Attempt
    setting: Setting
    is_step: bool

    def doubt(self) -> Doubt | None:
        """The first reason to think that the author may be right all the same."""
        question, refuted, memory = self.question, self.refuted, self.trial.memory
        leaves = memory.leaves(question.parts)
        is_informal = bool(refuted.guessed) or self.setting.in_prose
        if found := self._other_dimension() or self._other_base():
            return found
        if lines := self._settling(habitual(question, refuted)) if is_informal else ():
            return Doubt("prose", lines)
        if refuted.reading.is_loose or leaves & memory.obscure.keys():
            return Doubt("loose")
        if is_informal and (any(map(has_stray_index, question.parts)) or self._may_count_steps()):
            return Doubt("loose")
        if self._is_order and any(fact.expires is not None for fact in refuted.facts):
            return Doubt("prose")
        if not leaves:
            return Doubt("prose") if self._supposes_other_values() else None
        if not is_informal:
            return None
        if not self._has_related_sides() or self._may_be_a_condition(leaves):
            return Doubt("prose", (question.conclusion.latex,))
        return self._stronger_sorts(refuted.guessed) or self._one_solution()

    def doubt_from_words(self, is_slip: bool) -> Doubt | None:
        """A link that no one edit would prove is likelier to rest on the prose than a slip is."""
        question, refuted = self.question, self.refuted
        leaves, itself = self.trial.memory.leaves, (question.conclusion.latex,)
        if not self.setting.in_prose or not leaves(question.parts):
            return None
        if qualifier := self.setting.qualifier:
            if stronger := self._stronger_sorts(list(refuted.reading.sorts)):
                return Doubt("worded", stronger.would_settle, {"text": qualifier})
            if lines := self._settling(two_valued(qualifier, refuted)):
                return Doubt("worded", lines, {"text": qualifier})
            if not is_slip:
                lines = self._settling(worded(refuted)) or itself
                return Doubt("worded", lines, {"text": qualifier})
        if is_slip:
            return None
        if any(fact.is_distant for fact in refuted.facts):
            return Doubt("outdated")
        left, right = (leaves([side]) for side in question.conclusion.sides)
        is_equation = self._stands_alone and left != right
        # Dividing an inequality by a symbol takes its sign for granted.
        divisors = (n.children[1] for n in nodes(*question.parts) if n.kind == "divide")
        needs_signs = self._is_order and bool(names(*divisors))
        return Doubt("prose", itself) if is_equation or needs_signs else None

    def doubt_from_names(self, is_slip: bool) -> Doubt | None:
        """An instance gives w_1 and w unrelated values, and likewise w_{ij} and w_{jk}."""
        memory, known, used = self.trial.memory, self.trial.sorts, self.refuted.reading.sorts
        parts = [*self.question.parts]
        parts += [side for fact in self.refuted.facts for side in fact.statement.sides]
        defined = {fact.defined for fact in self.refuted.facts}
        free = [name for name in used if name not in defined]
        # A slip stands, whatever is known of a whole that the link does not mention.
        others = {} if is_slip else {**known.learnt, **known.declared}
        sorts = {
            name: sort
            for name, sort in others.items()
            if sort.traits or name in memory.definitions or memory.constrains(name)
        } | dict(used)
        for first, second in product(free, sorts):
            if are_related(first, second, sorts, parts):
                return Doubt("kin", details={"first": spelled(first), "second": spelled(second)})
        granted = [f for f in memory.conditions if f.standing == "condition" and not is_slip]
        for fact in [*memory.assumed, *granted]:
            if self._has_other_cases(fact, is_slip):
                return Doubt("other-indices", details={"part": fact.statement.latex})
        return None

    def _has_other_cases(self, fact: Fact, is_slip: bool) -> bool:
        """Whether the link uses indices at which the kernel does not apply the fact."""
        sides = fact.statement.sides
        indices, own = free_indices(*sides), names(*sides)
        is_general = fact.standing == "assumed" and len(indices) == 1
        is_summed = any(name.stem in indices for name in bound_names(*self.question.parts))
        if len(indices) > 1 and is_summed and fact in self.refuted.facts:
            return True
        return any(
            may_be_case_of(name, pattern, by_any_letter=not is_slip)
            and not (is_general and family(name) == family(pattern))
            for pattern in own
            if indices.intersection(marks(pattern))
            for name in self.refuted.reading.sorts
            if name not in own
        )

    @property
    def _stands_alone(self) -> bool:
        question = self.question
        return not (
            self.is_step or question.premises or gradient_bodies([question.conclusion.left])
        )

    @property
    def _is_order(self) -> bool:
        return self.question.conclusion.sign not in ("=", "approx")

    def _may_count_steps(self) -> bool:
        """In zⁱ = zⁱ⁻¹ the superscripts are no powers."""
        (left, step), (right, other) = map(split_power, self.question.conclusion.sides)
        return isinstance(left, Name) and left == right and bool(step and other and names(step))

    def _supposes_other_values(self) -> bool:
        """As the boundary wᵀx = 0 does, after an example has given w and x."""
        conclusion, setting = self.question.conclusion, self.setting
        is_general = is_zero(conclusion.right) or all(map(names, conclusion.sides))
        is_supposed = is_general or (setting.inline and (setting.conditional or self._is_order))
        has_example = any(fact.standing == "definition" for fact in self.refuted.facts)
        return is_supposed and has_example and setting.in_prose and self._stands_alone

    def _has_related_sides(self) -> bool:
        question, leaves = self.question, self.trial.memory.leaves
        if question.premises:
            left = leaves([side for premise in question.premises for side in premise.sides])
            right = leaves(question.conclusion.sides)
        else:
            variables = differentiated(question.parts)
            left, right = (leaves([side], variables) for side in question.conclusion.sides)
        if self.refuted.guessed:
            is_gradient = bool(gradient_bodies([question.conclusion.left]))
            return left == right or (is_gradient and bool(right) and right < left)
        return bool(left & right) and (left <= right or right <= left or self.is_step)

    def _may_be_a_condition(self, leaves: set[Name]) -> bool:
        """An equation in one unknown, or a bound, which mostly rests on what is known of a case."""
        question, guessed = self.question, self.refuted.guessed
        if question.premises:
            return False
        if self._is_order:
            reverse = replace(question.conclusion, sign=_REVERSED[question.conclusion.sign])
            return self._stands_alone or bool(guessed) or not self._proves(Question(reverse))
        has_definitions = any(fact.defined for fact in self.refuted.facts)
        return self._stands_alone and bool(guessed) and len(leaves) == 1 and not has_definitions

    def _proves(
        self, question: Question, facts: Sequence[Fact] | None = None, **changes: Any
    ) -> bool:
        with suppress(Beyond, ShapeError, Unsure):
            return self.trial.attempt(question, facts or self.refuted.facts, **changes).is_proved
        return False

    def _settling(self, candidates: Iterable[Facts]) -> tuple[str, ...]:
        """The first of these that proves the claim, as `assume` lines."""
        kept = [fact for fact in self.refuted.facts if fact.standing in ("assumed", "definition")]
        for statements in islice(candidates, _MOST_SUGGESTIONS):
            if self._proves(self.question, [*kept, *(Fact(s, "condition") for s in statements)]):
                return tuple(statement.latex for statement in statements)
        return ()

    def _stronger_sorts(self, symbols: list[Name]) -> Doubt | None:
        for forced in self._strengthened(symbols):
            if self._proves(self.question, forced=forced):
                for name in list(forced):
                    fewer = {other: sort for other, sort in forced.items() if other != name}
                    if fewer and self._proves(self.question, forced=fewer):
                        forced = fewer
                lines = tuple(f"{spelled(name)}: {sort.word}" for name, sort in forced.items())
                return Doubt("guess", lines)
        return None

    def _strengthened(self, symbols: list[Name]) -> Iterator[dict[Name, Sort]]:
        sorts = self.refuted.reading.sorts
        for word, stronger in _STRONGER.items():
            chosen = [name for name in symbols if sorts[name].word == word]
            for sort in stronger if chosen else ():
                yield dict.fromkeys(chosen, SORTS[sort])
        plain = [n for n in self.refuted.guessed if not n.bold and sorts[n].form != "scalar"]
        if plain and not any(n.kind in ("transpose", "norm") for n in nodes(*self.question.parts)):
            yield dict.fromkeys(plain, SORTS["scalar"])

    def _other_dimension(self) -> Doubt | None:
        """An integer such as the n of tr I = n may be the dimension."""
        parts, sorts = self.question.parts, self.refuted.reading.sorts
        if not any(node.text in ("tr", "det") or node.kind == "bars" for node in nodes(*parts)):
            return None
        square = next((spelled(name) for name, sort in sorts.items() if sort.form == "matrix"), "I")
        for name in dict.fromkeys(names(*parts)):
            is_size = name.stem in "dDnNmpk" and name == Name(name.stem)
            if is_size and self._proves(self.question, dimension=name.stem):
                return Doubt("guess", (f"{square}: matrix {name.stem} x {name.stem}",))
        return None

    def _other_base(self) -> Doubt | None:
        """A log with no base is read as natural, but entropies are often in bits."""
        conclusion = self.question.conclusion
        for base in ("2", "10"):
            left, right = (_in_base(side, base) for side in conclusion.sides)
            other = replace(self.question, conclusion=Statement(left, conclusion.sign, right))
            if other != self.question and self._proves(other):
                return Doubt("other-base", details={"base": rf"\log_{{{base}}}"})
        return None

    def _one_solution(self) -> Doubt | None:
        """W Λ Wᵀ = I ⇒ W = Λ^(-1/2) is false as logic, but is how a choice is usually written."""
        conclusion = self.question.conclusion
        if self.question.joint != "implies" or not isinstance(conclusion.left, Name):
            return None
        for premise in self.question.premises:
            converse = Question(premise, (conclusion,), "implies")
            if conclusion.left in names(*premise.sides) and self._proves(converse):
                return Doubt("one-solution")
        return None


def _in_base(syntax: Syntax, base: str) -> Syntax:
    if not isinstance(syntax, Node):
        return syntax
    text = f"log{base}" if (syntax.kind, syntax.text) == ("function", "log") else syntax.text
    return Node(syntax.kind, tuple(_in_base(child, base) for child in syntax.children), text)
