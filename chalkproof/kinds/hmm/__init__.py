"""A hidden Markov model: the forward and backward algorithms, and Viterbi's."""

from collections.abc import Iterator
from itertools import islice

from sympy import Integer

from chalkproof.engine.givens import family, givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.input.fields import Field
from chalkproof.kinds.hmm.draw import GENERATOR
from derive.algebra.linear import Matrix, Vector
from derive.formulas.arrays import Family, Member
from numeric.witnesses.hmm import confirm

MOST_STATES, MOST_SYMBOLS, LONGEST = 20, 50, 100
MOST_NAMED_PATHS = 6


def read(request: Request) -> Givens:
    field = request.required("start", "[0.6, 0.4]")
    (start,) = _distributions(field, (field.vector(),))
    if not 2 <= (count := len(start)) <= MOST_STATES:
        cause = f"the limit is 2 to {MOST_STATES} states, not {count}"
        raise field.refusal(cause, "Give a probability for each state, such as [0.6, 0.4].")
    field = request.required("transitions", "[[0.7, 0.3], [0.4, 0.6]]")
    moves = _for_each_state(field, field.matrix(), count)
    field = request.required("emissions", "[[0.9, 0.1], [0.2, 0.8]]")
    emits = _for_each_state(field, field.points(), count)
    observed = _observed(request.required("observed", "[1, 2, 1]"), start, moves, emits)
    times = [Member(Integer(t), str(t), str(t)) for t in range(1, len(observed) + 1)]
    states = [Member(Integer(i), str(i), str(i)) for i in range(1, count + 1)]
    emitted = tuple(tuple(row[int(o) - 1] for row in emits) for o in observed)
    return givens(
        request.data,
        start=start,
        A=moves,
        B=emits,
        observed=observed,
        T=len(times),
        times=lambda run: times,
        backwards=family(times[::-1]),
        before=Family.of((family(times[:t][-1:]) for t in range(len(times))), times, "t"),
        after=Family.of((family(times[t + 1 : t + 2]) for t in range(len(times))), times, "t"),
        states=family(states),
        state=Family.of((m.label for m in states), states, "j"),
        into=Family.of(zip(*moves, strict=True), states, "j"),
        b=Family.of(emitted, times, "t"),
        emitted=emitted,
        is_listed=len(times) * count <= 24 and count <= 5,
        has_backward=request.option("backward", "false").flag(),
        first_greatest=lambda values: Integer(values.index(max(values)) + 1),
        best_paths=lambda deltas: tuple(islice(_best_paths(deltas, moves), MOST_NAMED_PATHS)),
    )


def _distributions(field: Field, rows: Matrix) -> Matrix:
    for number, row in enumerate(rows, 1):
        for value in (x for x in row if not (x.is_Rational and 0 <= x <= 1)):
            raise field.refusal(f"{value} is not a rational probability", "Use 0.3 or 1/3.")
        if sum(row) != 1 and rows[1:]:
            cause = f"the probabilities in row {number} sum to {sum(row)}, not 1"
            raise field.refusal(cause, "Give each state a row, not a column, that sums to 1.")
        if sum(row) != 1:
            raise field.refusal(f"they sum to {sum(row)}, not 1", "Write thirds as 1/3, not 0.33.")
    return rows


def _for_each_state(field: Field, rows: Matrix, count: int) -> Matrix:
    if len(rows) != count:
        cause = f"there are {count} states, but the number of rows is {len(rows)}"
        raise field.refusal(cause, "Give each state a row, not a column, that sums to 1.")
    if len(rows[0]) > MOST_SYMBOLS:
        raise field.refusal(f"the limit is {MOST_SYMBOLS} symbols", "Merge those that are unseen.")
    return _distributions(field, rows)


def _observed(field: Field, start: Vector, moves: Matrix, emits: Matrix) -> Vector:
    observed = field.vector()
    if not 0 < len(observed) <= LONGEST:
        cause = f"the limit is 1 to {LONGEST} observations, not {len(observed)}"
        raise field.refusal(cause, "List the symbols' numbers, such as [1, 2, 1].")
    reached = {i for i, chance in enumerate(start) if chance}
    for time, symbol in enumerate(observed, 1):
        if not (symbol.is_Integer and 1 <= symbol <= len(emits[0])):
            remedy = f"Use a whole number from 1 to {len(emits[0])}."
            raise field.refusal(f"{symbol} is out of range", remedy)
        if not (possible := {i for i in reached if emits[i][int(symbol) - 1]}):
            cause = f"observation {time} is impossible, so the sequence has probability 0"
            raise field.refusal(cause, "Change it, or the zeros in the model.")
        reached = {j for i in possible for j, chance in enumerate(moves[i]) if chance}
    return observed


def _best_paths(deltas: Matrix, moves: Matrix, tail: Vector = ()) -> Iterator[Vector]:
    """Traced back from the end, through the lower-numbered state first."""
    if len(tail) == len(deltas):
        yield tail
        return
    row = deltas[-1 - len(tail)]
    scores = [x * moves[i][int(tail[0]) - 1] for i, x in enumerate(row)] if tail else row
    best = max(scores)
    for i in (i for i, score in enumerate(scores, 1) if score == best):
        yield from _best_paths(deltas, moves, (Integer(i), *tail))


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={"paths": lambda run, sheet: sheet.words.listing(map(sheet.point, run["best"]))},
)
