"""The binomial probability and its mean."""

from math import comb

import numpy as np
from sympy import Integer

from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.kinds.binomial.draw import GENERATOR, MOST_TRIALS
from chalkproof.mistakes.binomial import MISTAKES
from chalkproof.writing.sheet import Sheet
from derive.solvers.binomial import Counted, Trials, binomial
from numeric.probability import binomial_masses
from numeric.witnesses.witness import Floats, Witness
from reports.document import Text
from reports.figures.geometry import Bars, Label, Plot, Window


def read(request: Request) -> Trials:
    n = request.required("n", "8").integer(1, MOST_TRIALS)
    field = request.required("p", "1/4")
    p = field.number()
    if not (p.is_Rational and 0 <= p <= 1):
        raise field.refusal(f"{p} is not a probability", "Use a fraction or decimal from 0 to 1.")
    return Trials(n, p, request.required("k", "3").integer(0, n))


def _masses(trials: Trials) -> Floats:
    return binomial_masses(trials.n, float(trials.p), float(1 - trials.p))


def confirm(trials: Trials, result: Counted, witness: Witness) -> None:
    masses = _masses(trials)
    mean = masses @ np.arange(len(masses))
    # Below 1e-290, floats lose their relative accuracy.
    witness.agree(("probability",), masses[trials.k], trials.n * masses[trials.k] + 1e-290)
    witness.agree(("mean",), mean, trials.n * mean)


def question(trials: Trials, sheet: Sheet) -> Text:
    return sheet.words("binomial.ask", n=trials.n, p=sheet.math(sheet.given(trials.p)), k=trials.k)


def explain(trials: Trials, result: Counted, sheet: Sheet) -> None:
    tex, n, p, k = sheet.tex, trials.n, trials.p, trials.k
    chances = rf"{tex.power(p, str(k))} \cdot {tex.power(1 - p, str(n - k))}"
    chance = rf"\Pr(K = {k})"
    sheet.say("binomial.rule")
    sheet.chain(
        chance,
        r"\binom{N}{k} P^{k} (1 - P)^{N - k}",
        rf"\binom{{{n}}}{{{k}}} \cdot {chances}",
        rf"{tex(Integer(comb(n, k)))} \cdot {chances}",
        result=result.probability,
    )
    sheet.say("binomial.mean")
    sheet.chain(r"\mathbb{E}[K]", "N P", tex.times(Integer(n), p), result=result.mean)
    sheet.figure(sheet.words("binomial.figure", k=k), _plot(trials))
    probability = sheet.stated(chance, result=result.probability)
    sheet.conclude(
        sheet.words("binomial.conclusion", probability=probability, mean=sheet.value(result.mean))
    )


def _plot(trials: Trials) -> Plot:
    masses = _masses(trials)
    visible = [*np.flatnonzero(masses > masses.max() / 1000).tolist(), trials.k]
    first, last = (0, trials.n) if trials.n <= 30 else (min(visible), max(visible))
    others = tuple((float(i), float(masses[i])) for i in range(first, last + 1) if i != trials.k)
    marks = (
        Bars(others, 0.8),
        Bars(((trials.k, float(masses[trials.k])),), 0.8, 1, f"K = {trials.k}"),
    )
    window = Window(first - 0.8, last + 0.8, 0, 1.12 * float(masses.max()))
    return Plot(window, marks, "graph", Label("K", symbol=True), Label("Pr"))


KIND = Kind(
    name="binomial",
    options=("n", "p", "k"),
    read=read,
    solve=binomial,
    confirm=confirm,
    question=question,
    conventions=lambda _, sheet: [],
    explain=explain,
    derivations=("binomial-mean",),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
