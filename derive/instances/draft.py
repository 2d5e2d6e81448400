"""A candidate that draws each value when an evaluation first asks for it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from derive.instances.pools import Pool
from derive.kernel import balls
from derive.kernel.balls import Matrix
from derive.kernel.definitions import Definition
from derive.kernel.evaluate import Evaluator, Scope
from derive.kernel.terms import Symbol
from derive.kernel.verdicts import Instance


class Draft(Evaluator):
    """`read` lists the values that evaluations have used since `forget`.

    `bounds` gives the bound symbol that runs over the set with each name.
    """

    def __init__(
        self,
        dimensions: Mapping[str, int],
        definitions: list[Definition],
        outcomes: int,
        pool: Pool,
        bounds: Mapping[str, Symbol],
        spectral: bool,
    ) -> None:
        super().__init__(dimensions, {}, definitions, outcomes)
        self.pool, self._bounds, self._spectral = pool, bounds, spectral
        self.read: dict[Symbol, None] = {}
        self._seen: set[Symbol] = set()

    def forget(self) -> None:
        self.computed.clear()
        self.read.clear()

    @contextmanager
    def trying(self, change: Mapping[Symbol, list[Matrix]]) -> Iterator[None]:
        before = {key: self.values[key] for key in change}
        self.values.update(change)
        self.forget()
        try:
            yield
        finally:
            self.values.update(before)

    def draw(self, key: Symbol) -> list[Matrix]:
        if "set" not in key.traits:
            return [self._one(key) for _ in range(self.outcomes if "random" in key.traits else 1)]
        count = (2, 3, 2, 4, 3, 1)[(self.pool.rank + len(self.values)) % 6]
        bound = self._bounds.get(key.name)
        if bound is None or "integer" in bound.traits:
            return [balls.scalar(k) for k in sorted(self.pool.random.sample(range(1, 5), count))]
        drawn = [self._one(bound) for _ in range(count)]
        return [a for k, a in enumerate(drawn) if a not in drawn[:k]]

    def _one(self, symbol: Symbol) -> Matrix:
        rows, columns = map(self.size, symbol.shape)
        return self.pool.draw(rows, columns, symbol.traits, self._spectral)

    def stored(self, key: Symbol) -> list[Matrix]:
        if key not in self.values:
            self.values[key] = self.draw(key)
        self.read[key] = None
        return self.values[key]

    def lookup(self, key: Symbol, outcome: int) -> Matrix:
        """A symbol whose meaning lacks its traits gets a value, and an equation to be solved."""
        found = super().lookup(key, outcome)
        if key not in self.values and key not in self._seen:
            self._seen.add(key)
            if not self.fits(found, key):
                self.values[key] = self.draw(key)
                return super().lookup(key, outcome)
        return found

    def admitted(self, symbol: Symbol, a: Matrix) -> Matrix:
        """A solver may step outside the traits. They are checked on the finished instance."""
        return a

    def members(self, holder: Symbol, bound: Symbol, scope: Scope) -> list[Matrix]:
        found = super().members(holder, bound, scope)
        if not all(self.fits(a, Symbol(bound.name, bound.shape)) for a in found):
            raise balls.Undefined(f"the members of {holder.name} have another shape")
        return found

    def instance(self) -> Instance:
        """Defined symbols are listed too, unless they are irrational."""
        values = dict(self.values)
        for key in dict.fromkeys(key for key, _ in self.computed):
            outcomes = range(self.outcomes if "random" in key.traits else 1)
            found = [self.lookup(key, outcome) for outcome in outcomes]
            if all(map(balls.is_exact, found)):
                values[key] = found
        listed = {key: tuple(map(balls.to_entries, found)) for key, found in values.items()}
        return Instance(dict(self.dimensions), listed)
