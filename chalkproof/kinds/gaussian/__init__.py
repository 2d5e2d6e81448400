"""The maximum a posteriori classifier for Gaussian classes."""

from dataclasses import replace
from functools import lru_cache

from sympy import Rational

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import require_few_boundaries
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.densities import has_priors, stated
from chalkproof.kinds.common.losses import losses
from chalkproof.kinds.common.prototypes import FUNCTIONS
from chalkproof.kinds.gaussian.chances import CHANCES
from chalkproof.kinds.gaussian.draw import GENERATOR
from chalkproof.kinds.gaussian.wide import train
from chalkproof.lab.rules import nearest_prototype
from chalkproof.writing.sheet import Sheet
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
    request.require_classes(2 if request.is_lab or "loss" in request.options else 1)
    if "loss" in request.options or len(request.data.classes) == 1:
        request.require_query()
    require_few_boundaries(request)
    data = request.data
    request.require_covariances(data.classes)
    is_stated = has_priors(request)
    priors = [group.prior or Rational(1, len(data.classes)) for group in data.classes]
    groups = [replace(group, prior=p) for group, p in zip(data.classes, priors, strict=True)]
    return givens(
        data,
        groups,
        has_priors=is_stated,
        is_alone=len(groups) == 1,
        ln_among=_LN_AMONG,
        **losses(request, data.names),
        **CHANCES,
        **FUNCTIONS,
    )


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
    slots={
        "scores": _scores,
        "chosen": lambda query, sheet: sheet.verdict(query["action"]),
        **{f"stated_{name}": stated(name) for name in ("density", "low", "high")},
    },
    variant=lambda run: "-alone" * run["is_alone"],
    trainer=train,
    rules=lambda run: (
        [] if run["is_alone"] else [nearest_prototype(run["mean"], run["inverse"], run["penalty"])]
    ),
)
