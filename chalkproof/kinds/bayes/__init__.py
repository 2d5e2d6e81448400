"""Bayes decisions at one observation: of minimum error and, given losses, of minimum risk."""

import re
from collections.abc import Sequence

import numpy as np
from sympy import Integer

from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.input.fields import Field
from chalkproof.kinds.bayes.draw import GENERATOR, MOST_CLASSES
from chalkproof.mistakes.bayes import MISTAKES
from chalkproof.writing.sheet import Sheet
from derive.algebra.linear import Matrix, Vector
from derive.solvers.bayes import REJECT, Decided, Observation, bayes, expectation
from numeric.witnesses.witness import Witness, floats
from reports.document import Text
from reports.figures.geometry import Bars, Label, Plot, Window

_LARGEST = Integer(10) ** 100
_LONGEST_NAME = 40


def read(request: Request) -> Observation:
    field = request.required("priors", "[0.9, 0.1]")
    priors = _chances(field)
    count = len(priors)
    if not 2 <= count <= MOST_CLASSES:
        cause = f"the limit is 2 to {MOST_CLASSES} classes, not {count}"
        raise field.refusal(cause, "Give one prior for each class, such as [0.9, 0.1].")
    if sum(priors) != 1:
        raise field.refusal(f"they sum to {sum(priors)}, not 1", "Write thirds as 1/3, not 0.33.")
    field = request.required("likelihoods", "[0.2, 0.4]")
    likelihoods = _chances(field)
    if len(likelihoods) != count:
        cause = f"there are {count} priors, but the number of likelihoods is {len(likelihoods)}"
        raise field.refusal(cause, "Give one for each class.")
    if expectation(likelihoods, priors) == 0:
        cause = "the evidence is 0, so the posteriors are undefined"
        raise field.refusal(cause, "Give some class a positive prior and a positive likelihood.")
    loss = _loss(request.options["loss"], count) if "loss" in request.options else ()
    if "names" in request.options:
        names = _names(request.options["names"], count)
    elif len(request.data.names) == count:
        names = request.data.names
    else:
        names = tuple(f"C{i + 1}" for i in range(count))
    if loss[count:] and REJECT in map(str.casefold, names):
        cause = f"a class is named {REJECT}, and so is the action of the last row"
        raise request.options["loss"].refusal(cause, "Rename the class.")
    return Observation(names, priors, likelihoods, loss)


def _require_fractions(field: Field, values: Vector) -> None:
    for value in values:
        if not value.is_Rational:
            raise field.refusal(f"{value} is not rational", "Use a fraction or a decimal.")
        if value != 0 and not 1 / _LARGEST <= abs(value) <= _LARGEST:
            raise field.refusal("a value is out of range", "Use 0, or a size of 1e-100 to 1e100.")


def _chances(field: Field) -> Vector:
    values = field.vector()
    _require_fractions(field, values)
    if min(values, default=0) < 0:
        raise field.refusal(f"{min(values)} is negative", "Use 0 or more.")
    return values


def _loss(field: Field, count: int) -> Matrix:
    rows = field.points()
    if len(rows) not in (count, count + 1) or any(len(row) != count for row in rows):
        cause = f"{count} classes need {count} rows of {count} losses, and one more row to reject"
        remedy = "Write a row for each action and a column for each true class: [[0,6],[1,0]]."
        raise field.refusal(cause, remedy)
    for row in rows:
        _require_fractions(field, row)
    return rows


def _names(field: Field, count: int) -> tuple[str, ...]:
    if isinstance(field.value, str) or field.is_mapping:
        # An exam stores the list as it was typed.
        names = [name.strip(" \n'\"") for name in re.split("[,，、]", field.text().strip("[]"))]
    else:
        names = [entry.text().strip() for entry in field.value]
    if not len(names) == len(set(map(str.casefold, names))) == count:
        cause = f"{count} different names are needed"
        raise field.refusal(cause, "Give one for each class, such as [healthy, ill].")
    if not all(0 < len(name) <= _LONGEST_NAME and name.isprintable() for name in names):
        raise field.refusal(f"a name is 1 to {_LONGEST_NAME} characters on one line", "Rename it.")
    return tuple(names)


def confirm(seen: Observation, result: Decided, witness: Witness) -> None:
    joints = floats(seen.priors) * floats(seen.likelihoods)
    posteriors = joints / joints.sum()
    witness.agree(("evidence",), joints.sum(), joints.sum())
    # Below 1e-290, floats lose their relative accuracy.
    for name, posterior in zip(seen.names, posteriors, strict=True):
        witness.agree(("posterior", name), posterior, posterior + 1e-290)
    witness.least(("decision",), seen.names, -joints, joints)
    if seen.loss:
        loss = floats(seen.loss)
        risks = loss @ joints / joints.sum()
        sizes = np.abs(loss) @ joints / joints.sum() + 1e-290
        for name, risk, size in zip(seen.actions, risks, sizes, strict=True):
            witness.agree(("risk", name), risk, size)
        witness.least(("action",), seen.actions, risks, sizes)


def _omega(position: int) -> str:
    return rf"\omega_{{{position + 1}}}"


def _posterior(position: int) -> str:
    return rf"P({_omega(position)} \mid x)"


def question(seen: Observation, sheet: Sheet) -> Text:
    words = sheet.words
    classes = [
        words(
            "bayes.class",
            name=sheet.owner(name, "common.class-title"),
            symbol=sheet.math(_omega(i)),
            prior=sheet.stated(f"P({_omega(i)})", sheet.given(seen.priors[i])),
            likelihood=sheet.stated(rf"p(x \mid {_omega(i)})", sheet.given(seen.likelihoods[i])),
        )
        for i, name in enumerate(seen.names)
    ]
    sentences = [words("bayes.observed"), *classes, words("bayes.ask")]
    if seen.loss:
        sentences.append(words("bayes.ask-risk", loss=sheet.math(sheet.given(seen.loss))))
    return words.joined(sentences)


def conventions(seen: Observation, sheet: Sheet) -> list[Text]:
    keys = ["rows"] * bool(seen.loss) + ["last-row"] * (len(seen.loss) > len(seen.names))
    return [sheet.words(f"bayes.{key}") for key in keys]


def explain(seen: Observation, result: Decided, sheet: Sheet) -> None:
    tex = sheet.tex
    joints = [tex.times(*pair) for pair in zip(seen.likelihoods, seen.priors, strict=True)]
    sheet.say("bayes.evidence")
    formula = r"\sum_{j} p(x \mid \omega_{j}) P(\omega_{j})"
    sheet.chain("p(x)", formula, " + ".join(joints), result=result.evidence)
    sheet.say("bayes.posteriors")
    for i, joint in enumerate(joints):
        sheet.chain(
            _posterior(i),
            rf"\frac{{p(x \mid {_omega(i)}) P({_omega(i)})}}{{p(x)}}",
            rf"\frac{{{joint}}}{{{tex(result.evidence)}}}",
            result=result.posteriors[i],
        )
    verdicts = [_verdict("error", result.decision, sheet)]
    sheet.say("bayes.largest", verdict=verdicts[0])
    plots = [_plot(seen.names, result.posteriors, "posterior", sheet)]
    if seen.loss:
        verdicts.append(_verdict("risk", result.action, sheet))
        _explain_risks(seen, result, sheet)
        sheet.say("bayes.smallest", verdict=verdicts[1])
        plots.append(_plot(seen.actions, result.risks, "risk", sheet))
    sheet.figure(sheet.words("bayes.figures" if seen.loss else "bayes.figure"), *plots)
    sheet.conclude_each(verdicts)


def _explain_risks(seen: Observation, result: Decided, sheet: Sheet) -> None:
    sheet.say("bayes.risks")
    for i, row in enumerate(seen.loss):
        sheet.chain(
            rf"R(\alpha_{{{i + 1}}} \mid x)",
            rf"\sum_{{j}} \lambda_{{{i + 1}j}} P(\omega_{{j}} \mid x)",
            sheet.tex.dot(row, result.posteriors),
            result=result.risks[i],
        )


def _verdict(rule: str, winners: Sequence[str], sheet: Sheet) -> Text:
    key = f"bayes.{rule}-tie" if winners[1:] else f"bayes.{rule}-choice"
    return sheet.words(key, names=sheet.words.listing(winners))


def _plot(names: Sequence[str], values: Vector, quantity: str, sheet: Sheet) -> Plot:
    heights = floats(values).tolist()
    legends = [sheet.words.plain("common.reject") if name is REJECT else name for name in names]
    marks = tuple(Bars(((i + 1, heights[i]),), 0.6, i, name) for i, name in enumerate(legends))
    low, high = min(0, *heights), max(0, *heights)
    window = Window(0.3, len(names) + 0.7, 1.15 * low, high + (0.15 * (high - low) or 1))
    height = Label(sheet.words.plain(f"bayes.axis-{quantity}"))
    letter = "α" if quantity == "risk" else "ω"
    below = tuple(Label(letter, str(i + 1), symbol=True) for i in range(len(names)))
    return Plot(window, marks, "graph", Label(""), height, categories=below)


KIND = Kind(
    name="bayes",
    options=("priors", "likelihoods", "loss", "names"),
    read=read,
    solve=bayes,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    generator=GENERATOR,
    mistakes=MISTAKES,
)
