"""Training a perceptron, and whether it can ever stop."""

from chalkproof.confirming.perceptron import confirm
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.kinds.perceptron.draw import GENERATOR
from chalkproof.lab.rules import Rule, highest_score
from chalkproof.mistakes.perceptron import MISTAKES
from chalkproof.writing.perceptron import conventions, explain, reason
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import ZERO, sign
from derive.algebra.linear import Vector
from derive.solvers.margins import weight_rows
from derive.solvers.perceptron import MODES, Task, Trained, perceptron
from reports.document import Text

PASSES, MOST_PASSES, FUTILE_PASSES = 1_000, 10_000, 3
VISITS, MOST_VISITS = 20_000, 100_000
MOST_WEIGHTS = 40


def read(request: Request) -> Task:
    request = request.on_training_points()
    request.require_classes()
    request.require_class_points()
    data, sides = request.data, len(request.data.classes)
    count = sum(len(group.points) for group in data.classes)
    bias = request.option("bias", "true").flag()
    start = _start(request, data.dimension + bias, sides if sides > 2 else 1)
    rate_field = request.option("rate", "1")
    if sign(rate := rate_field.number()) <= 0:
        raise rate_field.refusal(f"{rate} is not positive", "Use a rate such as 1 or 0.5.")
    passes, futile = min(PASSES, max(FUTILE_PASSES, VISITS // count)), FUTILE_PASSES
    if "passes" in request.options:
        most = min(MOST_PASSES, max(FUTILE_PASSES, MOST_VISITS // count))
        passes = futile = request.options["passes"].integer(1, most)
    mode = request.option("mode", "online").choice(MODES)
    return Task(data, bias, start, rate, mode, _order(request, count), passes, futile)


def _start(request: Request, size: int, vectors: int) -> Vector:
    if size * vectors > MOST_WEIGHTS:
        cause = f"there are {size * vectors} weights, and the limit is {MOST_WEIGHTS}"
        raise request.entry.refusal(cause, "Use fewer classes or features.")
    if "start" not in request.options:
        return (ZERO,) * (size * vectors)
    field = request.options["start"]
    rows = field.points(size) if vectors > 1 else (field.vector(),)
    if len(rows) != vectors or len(rows[0]) != size:
        several = f"{vectors} rows of {size} weights are needed"
        remedy = "Give a weight for each coordinate, then the bias unless `bias: false`."
        raise field.refusal(several if vectors > 1 else f"{size} weights are needed", remedy)
    return tuple(entry for row in rows for entry in row)


def _order(request: Request, count: int) -> tuple[int, ...]:
    if "order" not in request.options:
        return tuple(range(count))
    field = request.options["order"]
    numbers = field.vector()
    if not all(n.is_Integer for n in numbers) or sorted(numbers) != list(range(1, count + 1)):
        cause = f"each of the points 1 to {count} must appear once"
        raise field.refusal(cause, "Number the points in file order, through all the classes.")
    return tuple(int(number) - 1 for number in numbers)


def question(task: Task, sheet: Sheet) -> Text:
    extra = [sheet.words("margins.ask-query")] * bool(task.data.queries)
    return sheet.words.joined([sheet.words("perceptron.ask"), *extra])


def rules(task: Task, result: Trained) -> list[Rule]:
    rows = weight_rows(result.weights, task.sides)
    return [highest_score((row[:-1], row[-1]) if task.bias else (row, ZERO) for row in rows)]


KIND = Kind(
    name="perceptron",
    options=("bias", "start", "rate", "mode", "order", "passes"),
    read=read,
    solve=perceptron,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("perceptron-constraint", "perceptron-risk"),
    reason=reason,
    rules=rules,
    trains_on_points=lambda _: True,
    generator=GENERATOR,
    mistakes=MISTAKES,
)
