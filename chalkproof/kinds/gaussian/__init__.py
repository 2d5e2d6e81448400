"""The maximum a posteriori classifier for Gaussian classes."""

from chalkproof.confirming.gaussian import confirm
from chalkproof.engine.generators import Generator
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import require_few_boundaries
from chalkproof.floats import floats
from chalkproof.kinds.gaussian.draw import draw_gaussian, profile
from chalkproof.lab.rules import nearest_prototype
from chalkproof.mistakes import classifiers as slips
from chalkproof.mistakes.gaussian import PENALTY
from chalkproof.writing import boundaries, plots, prototypes
from chalkproof.writing.inverse import divisor_convention
from chalkproof.writing.mahalanobis import show_fit, show_regions, square_stages
from chalkproof.writing.sheet import Sheet, X
from derive.algebra.exact import ONE, Number, compare, total
from derive.data import Data
from derive.solvers.gaussian import Gaussian, gaussian, priors, simpler_rules
from reports.document import Text


def read(request: Request) -> Data:
    request.require_classes()
    require_few_boundaries(request)
    data = request.data
    request.require_covariances(data.classes)
    missing = [group.name for group in data.classes if group.prior is None]
    if 0 < len(missing) < len(data.classes):
        cause = f"class {missing[0]} has no prior, but another class has one"
        raise request.class_refusal(
            missing[0], cause, "Give every class a `prior:`, or none for equal priors."
        )
    if compare(whole := total(priors(data)), ONE):
        cause = f"the priors sum to {whole}, not 1"
        raise request.class_refusal(
            data.names[-1], cause, "Make them sum to 1; write a third as 1/3."
        )
    return data


def question(data: Data, sheet: Sheet) -> Text:
    return sheet.words("gaussian.ask-query" if data.queries else "gaussian.ask")


def conventions(data: Data, sheet: Sheet) -> list[Text]:
    equal = [sheet.words("gaussian.equal-priors")] * (data.classes[0].prior is None)
    return [sheet.words("gaussian.convention"), *equal, *divisor_convention(data.classes, sheet)]


def explain(data: Data, result: Gaussian, sheet: Sheet) -> None:
    found = result.classification
    sheet.say("gaussian.rule")
    show_fit(found, sheet)
    sheet.say("gaussian.penalties")
    for name, penalty in zip(data.names, result.penalties, strict=True):
        formula = rf"\ln(\det {sheet.sigma(name)}) - 2 \ln {sheet.of('P', name)}"
        numbers = f"{_ln(penalty.determinant, sheet)} - 2 {_ln(penalty.prior, sheet)}"
        sheet.chain(sheet.of("c", name), formula, numbers, result=penalty.value)
    for position, _ in sheet.worked(data.queries):
        _show_query(result, position, sheet)
        _compare(data, result, position, sheet)
    keys = "gaussian.expand", "gaussian.subtract"
    boundaries.show(found.boundaries, lambda name: _score(name, X, sheet), keys, sheet)
    if plots.can_draw(sheet):
        penalties = floats([penalty.value for penalty in result.penalties])
        show_regions(result.classification, sheet.words("gaussian.figure"), sheet, penalties)
    prototypes.conclude(found, sheet.words("gaussian.short"), sheet)


def _ln(value: Number, sheet: Sheet) -> str:
    return rf"\ln\left({sheet.tex(value)}\right)"


def _score(name: str, point: str, sheet: Sheet) -> str:
    return f"{sheet.of('s', name)}({point})"


def _show_query(result: Gaussian, position: int, sheet: Sheet) -> None:
    found, q = result.classification.queries[position], sheet.query_symbol(position)
    sheet.subheading("prototypes.classifying", query=sheet.query(position))
    sheet.say("gaussian.scores")
    for i, prototype in enumerate(result.classification.prototypes):
        name, square = prototype.name, found.squares[i]
        distance = prototypes.distance("M", name, q, sheet)
        sheet.chain(distance, *square_stages(prototype, position, sheet), result=square)
        added = f"{distance} + {sheet.of('c', name)}"
        sheet.chain(_score(name, q, sheet), added, result=result.scores[position][i])
    sheet.say("gaussian.least", decision=sheet.decision(position, found.winners))


def _compare(data: Data, result: Gaussian, position: int, sheet: Sheet) -> None:
    words, steps = sheet.words, simpler_rules(data, result, position).steps.values()
    winners = {step.labels[0]: step.answer.value for step in steps}
    winners["map"] = result.classification.queries[position].winners
    stages = {"spread": ("micd", "likelihood"), "prior": ("likelihood", "map")}
    shown = list(winners)
    if len(set(priors(data))) == 1:
        del stages["prior"]
        shown.remove("likelihood")
    sheet.say("gaussian.compare")
    sheet.table(
        [words(f"gaussian.column-{column}") for column in ("rule", "cost", "class")],
        [
            [
                words(f"gaussian.rule-{rule}"),
                words(f"gaussian.cost-{rule}"),
                sheet.verdict(winners[rule]),
            ]
            for rule in shown
        ],
    )
    is_even = len({penalty.determinant for penalty in result.penalties}) == 1
    why = "gaussian.even" if is_even else "gaussian.bias"
    sentences = [words(why)] * sheet.first_time(why)
    if is_even:
        del stages["spread"]
    for cause, rules in stages.items():
        before, after = (winners[rule] for rule in rules)
        if before == after:
            sentences.append(words(f"gaussian.{cause}-keeps"))
        elif before[1:] or after[1:]:
            sentences.append(words(f"gaussian.{cause}-tie"))
        else:
            sentences.append(words(f"gaussian.{cause}-moves", before=before[0], after=after[0]))
    if sentences:
        sheet.paragraph(*sentences)


def reason(data: Data, result: Gaussian, position: int, sheet: Sheet) -> Text:
    scores = (
        sheet.words("gaussian.scored", name=name, score=sheet.math(sheet.tex.decimal(score)))
        for name, score in zip(data.names, result.scores[position], strict=True)
    )
    return sheet.words("gaussian.reason", scores=sheet.words.listing(scores, "common.while"))


KIND = Kind(
    name="gaussian",
    read=read,
    solve=gaussian,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("micd-boundary", "map-equal-covariances"),
    reason=reason,
    rules=lambda _, result: [
        nearest_prototype(result.classification.prototypes, [p.value for p in result.penalties])
    ],
    generator=Generator(
        draw_gaussian,
        asked=(
            "mean",
            "covariance",
            "inverse",
            "penalty",
            "distance2",
            "score",
            "decision",
            "boundary",
            "shape",
        ),
        rank=51,
        constraints=("shape",),
        profile=profile,
        sketch=True,
    ),
    mistakes=slips.MEAN
    + slips.COVARIANCE
    + slips.INVERSE
    + PENALTY
    + slips.MAHALANOBIS
    + slips.PROTOTYPES,
)
