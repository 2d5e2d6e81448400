"""Building terms while their sizes are still being found."""

from dataclasses import replace
from itertools import count

from derive.kernel import terms
from derive.kernel.terms import SCALAR, Apply, Constant, Dimension, Numeral, Shape, ShapeError, Term


class Shapes:
    """A size whose name starts with ? is open: it may become any size but 1."""

    def __init__(self) -> None:
        self._same: dict[Dimension, Dimension] = {}
        self._serial = count()

    def open(self) -> Dimension:
        return f"?{next(self._serial)}"

    def of(self, term: Term) -> Shape:
        return self._found(term.shape[0]), self._found(term.shape[1])

    def _found(self, size: Dimension) -> Dimension:
        while size in self._same:
            size = self._same[size]
        return size

    def join(self, first: Dimension, second: Dimension) -> None:
        """Make two sizes one if they can be. If not, building the term will say so."""
        first, second = self._found(first), self._found(second)
        for one, other in ((first, second), (second, first)):
            if str(one).startswith("?") and other not in (1, one):
                self._same[one] = other
                return

    def alike(self, *operands: Term) -> list[Term]:
        """Terms that must have one shape. A plain 0 takes the shape of the others."""
        model = next((x for x in operands if x.shape != SCALAR), operands[0])
        for operand in operands:
            self.join(operand.shape[0], model.shape[0])
            self.join(operand.shape[1], model.shape[1])
        return [terms.zero(model.shape) if _is_zero(x) else x for x in operands]

    def apply(self, operator: terms.Operator, *operands: Term) -> Term:
        if operator in ("add", "dot"):
            operands = tuple(self.alike(*operands))
        elif operator in ("pow", "det", "trace"):
            self.join(*operands[0].shape)
        stand_ins = (Constant("zero", self.of(operand)) for operand in operands)
        return Apply(operator, operands, terms.apply(operator, *stand_ins).shape)

    def product(self, factors: list[Term]) -> Term:
        """In A xᵀy, the inner product is taken first."""
        if any(map(_is_zero, factors)) and any(x.shape != SCALAR for x in factors):
            return terms.number(0)  # the 0 of wᵀ0 may have any shape
        taken: list[Term] = []
        shape, rest = SCALAR, list(factors)
        while rest:
            factor = rest.pop(0)
            if factor.shape[0] == 1 != factor.shape[1] and shape[1] != 1:
                ends = [i for i, x in enumerate(rest) if x.shape[1] == 1 != x.shape[0]]
                if ends:
                    factor, rest = self.product([factor, *rest[: ends[0] + 1]]), rest[ends[0] + 1 :]
            if SCALAR not in (shape, factor.shape):
                self.join(shape[1], factor.shape[0])
            shape = self.apply("mul", Constant("zero", shape), factor).shape
            taken.append(factor)
        return Apply("mul", tuple(taken), shape) if taken[1:] else taken[0]

    def settled_shape(self, shape: Shape, default: str) -> Shape:
        rows, columns = (default if str(s := self._found(x)).startswith("?") else s for x in shape)
        return rows, columns

    def settled(self, term: Term, default: str) -> Term:
        """With every size that is still open set to `default`."""
        if isinstance(term, Numeral):
            return term
        shape = self.settled_shape(term.shape, default)
        if isinstance(term, Apply):
            return Apply(term.head, tuple(self.settled(x, default) for x in term.operands), shape)
        return replace(term, shape=shape)

    def named(self, error: ShapeError, default: str) -> ShapeError:
        return ShapeError(error.operator, *(self.settled_shape(s, default) for s in error.shapes))


def _is_zero(term: Term) -> bool:
    return isinstance(term, Numeral) and term.value == 0 and not term.places
