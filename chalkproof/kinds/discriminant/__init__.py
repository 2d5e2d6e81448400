"""Given discriminant functions: their values, the greatest of them, and the boundaries."""

from dataclasses import replace

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import require_few_boundaries
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.boundaries import summary, with_lower_terms_times
from chalkproof.kinds.discriminant.draw import GENERATOR
from chalkproof.kinds.discriminant.functions import read_functions
from chalkproof.writing.phrasing import Numbered
from chalkproof.writing.sheet import Sheet, X
from derive.data import Group
from derive.formulas.arrays import Family
from numeric.witnesses.discriminant import confirm


def read(request: Request) -> Givens:
    field = request.required("g", "{A: x1 + x2, B: 1 - x2}")
    functions = read_functions(field, request.data.dimension)
    forms, known = tuple(functions.values()), {g.name: g for g in request.data.classes}
    if known and known.keys() != functions.keys():
        cause = "these names are not those of the classes"
        raise field.refusal(cause, "Give one function for each class, under its name.")
    is_numbered = all(name == f"C{i}" for i, name in enumerate(functions, 1))
    groups = tuple(known.get(x) or Group(Numbered(x) if is_numbered else x) for x in functions)
    data = replace(request.data, dimension=len(forms[0].b), classes=groups)
    require_few_boundaries(replace(request, data=data))
    is_linear = not any(any(row) for form in forms for row in form.a)
    found = givens(
        data, forms=forms, is_linear=is_linear, with_lower_terms_times=with_lower_terms_times
    )
    terms = zip(*((form.a, form.b, form.c) for form in forms), strict=True)
    of_a_class = (Family.of(values, found["classes"].members, "C") for values in terms)
    return {**found, **dict(zip(("W", "w", "alpha"), of_a_class, strict=True))}


def _state(run: Scope, sheet: Sheet, has_text: bool) -> None:
    sheet.say("discriminant.functions", names=sheet.words.listing(run.data.names))
    for member, form in zip(run["classes"].members, run["forms"], strict=True):
        sheet.chain(f"g_{{{member.subscript}}}({X})", sheet.given.quadric(form))


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    statement=_state,
    slots={"summary": summary},
)
