"""The maximum a posteriori classifier for Gaussian classes."""

from dataclasses import replace
from functools import lru_cache

from sympy import Rational

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import require_few_boundaries
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.prototypes import FUNCTIONS
from chalkproof.kinds.gaussian.draw import GENERATOR
from chalkproof.kinds.gaussian.wide import train
from chalkproof.lab.rules import nearest_prototype
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import ONE, compare, total
from derive.algebra.logarithms import logarithms
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse
from numeric.witnesses.gaussian import confirm
from reports.document import Text

_logarithms = lru_cache(maxsize=64)(logarithms)
_LN_AMONG = Definition(
    ("v", "every"), parse("ln(v)"), lambda v, every: _logarithms(every)[every.index(v)]
)
"""Split over the factors of `every` value, so that equal scores look equal."""


def read(request: Request) -> Givens:
    request.require_classes()
    require_few_boundaries(request)
    data = request.data
    request.require_covariances(data.classes)
    missing = [group.name for group in data.classes if group.prior is None]
    if 0 < len(missing) < len(data.classes):
        cause = f"class {missing[0]} has no prior, but another class has one"
        remedy = "Give every class a `prior:`, or none for equal priors."
        raise request.class_refusal(missing[0], cause, remedy)
    priors = [group.prior or Rational(1, len(data.classes)) for group in data.classes]
    if compare(whole := total(priors), ONE):
        cause, remedy = (
            f"the priors sum to {whole}, not 1",
            "Make them sum to 1; write a third as 1/3.",
        )
        raise request.class_refusal(data.names[-1], cause, remedy)
    groups = [replace(group, prior=p) for group, p in zip(data.classes, priors, strict=True)]
    return givens(data, groups, has_priors=not missing, ln_among=_LN_AMONG, **FUNCTIONS)


def _scores(query: Scope, sheet: Sheet) -> Text:
    scores = (
        sheet.words("gaussian.scored", name=name, score=sheet.math(sheet.tex.decimal(score)))
        for name, score in zip(query["classes"], query["score"], strict=True)
    )
    return sheet.words.listing(scores, "common.while")


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={"scores": _scores},
    trainer=train,
    rules=lambda run: [nearest_prototype(run["mean"], run["inverse"], run["penalty"])],
)
