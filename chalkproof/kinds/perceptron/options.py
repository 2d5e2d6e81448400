"""The options that a problem, an exam and a lab read alike."""

from collections.abc import Mapping, Sequence

from chalkproof.input.fields import Field
from chalkproof.kinds.perceptron.training import Contest
from derive.algebra.exact import ONE, Number, sign
from derive.algebra.linear import Vector

Options = Mapping[str, Field]


def has_bias(options: Options) -> bool:
    return "bias" not in options or options["bias"].flag()


def is_batch(options: Options) -> bool:
    return "mode" in options and options["mode"].choice(("online", "batch")) == "batch"


def read_contest(options: Options, sizes: Sequence[int]) -> Contest:
    rivals = options["rivals"].choice(("best", "all")) if "rivals" in options else "best"
    ties = options["ties"].choice(("mistake", "first", "last")) if "ties" in options else "mistake"
    owners = tuple(own for own, size in enumerate(sizes) for _ in range(size))
    return Contest(rivals if sizes[2:] else "best", ties, owners)


def read_rate(options: Options) -> Number:
    if sign(rate := options["rate"].number() if "rate" in options else ONE) <= 0:
        raise options["rate"].refusal(f"{rate} is not positive", "Use a rate such as 1 or 0.5.")
    return rate


def read_start(field: Field, size: int, vectors: int, remedy: str) -> Vector:
    rows = field.points(size) if vectors > 1 else (field.vector(),)
    if len(rows) != vectors or len(rows[0]) != size:
        several = f"{vectors} rows of {size} weights are needed"
        raise field.refusal(several if vectors > 1 else f"{size} weights are needed", remedy)
    return tuple(entry for row in rows for entry in row)


def read_order(options: Options, count: int) -> tuple[int, ...]:
    if "order" not in options:
        return tuple(range(count))
    field = options["order"]
    numbers = field.vector()
    if not all(n.is_Integer for n in numbers) or sorted(numbers) != list(range(1, count + 1)):
        cause = f"each of the points 1 to {count} must appear once"
        raise field.refusal(cause, "Number the points in file order, through all the classes.")
    return tuple(int(number) - 1 for number in numbers)
