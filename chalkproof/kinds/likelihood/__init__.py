"""The maximum likelihood estimate, which sympy derives from the log-likelihood."""

from sympy import Symbol

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.likelihood.draw import GENERATOR
from chalkproof.kinds.likelihood.families import FAMILIES
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import compare, sign
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse
from numeric.witnesses.likelihood import confirm
from reports.document import Math

_UNKNOWNS = {name: Symbol(name) for name in ("theta", "theta_1", "theta_2", "N", "S", "Q", "c")}
_IN_LATEX = str.maketrans({"≤": r"\le", "…": r"\ldots", "θ": r"\theta"})


def read(request: Request) -> Givens:
    request.require_points()
    form = request.required("family", "normal").choice(tuple(FAMILIES))
    family, data = FAMILIES[form], request.data
    if data.dimension > 1:
        cause = f"likelihood needs single numbers, and these points have dimension {data.dimension}"
        remedy = "For a normal in several dimensions, ask for `statistics` with `divisor: n`."
        raise request.class_refusal("", cause, remedy)
    sample = tuple(x for (x,) in data.points)
    for x in (x for x in sample if not family.admits(x)):
        cause = f"the family {form} cannot give the value {x}, since it has {family.support}"
        raise request.class_refusal("", cause, "Correct the point, or choose another `family`.")
    is_constant = not any(compare(x, sample[0]) for x in sample)
    is_scale = form.startswith(("exponential", "uniform"))
    if is_constant and (form == "normal" or (is_scale and not sign(sample[0]))):
        cause = f"every point is {sample[0]}, so the likelihood grows without bound"
        raise request.class_refusal("", cause, "Add a point with another value.")
    logarithm = Definition(("u",), parse(family.logarithm))
    return givens(data, sample=sample, size=len(sample), form=form, ell=logarithm, **_UNKNOWNS)


def _law(run: Scope, sheet: Sheet) -> Math:
    return Math(rf"p(x \mid \theta) = {FAMILIES[run['form']].law}")


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={
        "family": lambda run, sheet: sheet.words(f"likelihood.{run['form']}"),
        "law": _law,
        "support": lambda run, _: Math(FAMILIES[run["form"]].support.translate(_IN_LATEX)),
    },
)
