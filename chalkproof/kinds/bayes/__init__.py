"""Bayes decisions at one observation: of minimum error and, given losses, of minimum risk."""

import re
from collections.abc import Iterator

from chalkproof.engine.givens import family, givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.routes import Working
from chalkproof.engine.sentences import say
from chalkproof.engine.specs import Sentence
from chalkproof.engine.work import Givens, Step
from chalkproof.input.fields import Field
from chalkproof.kinds.bayes.draw import GENERATOR, MOST_CLASSES
from chalkproof.kinds.common.losses import losses, require_fractions
from chalkproof.writing.phrasing import Numbered
from derive.algebra.exact import ONE, Number, total
from derive.algebra.linear import Vector, dot
from derive.formulas.arrays import Family, Member
from numeric.witnesses.bayes import confirm

_LONGEST_NAME = 40


def read(request: Request) -> Givens:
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
    if dot(likelihoods, priors) == 0:
        cause = "the evidence is 0, so the posteriors are undefined"
        raise field.refusal(cause, "Give some class a positive prior and a positive likelihood.")
    if "names" in request.options:
        names = _names(request.options["names"], count)
    elif len(request.data.names) == count:
        names = request.data.names
    else:
        names = tuple(Numbered(f"C{i + 1}") for i in range(count))
    classes = [Member(name, name, str(i)) for i, name in enumerate(names, 1)]
    return givens(
        request.data,
        classes=family(classes),
        prior=Family.of(priors, classes, "C"),
        likelihood=Family.of(likelihoods, classes, "C"),
        **losses(request, names),
    )


def _chances(field: Field) -> Vector:
    values = field.vector()
    require_fractions(field, values)
    if min(values, default=0) < 0:
        raise field.refusal(f"{min(values)} is negative", "Use 0 or more.")
    return values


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


def _other_posteriors(step: Step, working: Working) -> Iterator[Number]:
    """The last is what the others leave of 1. Priors left out of the evidence stay out."""
    others, run = [other.value for other in working.of("posterior")], step.scope.work.scope
    if len(others) == len(run["classes"]) - 1:
        yield total((ONE, -total(others)))
    if run("evidence == sum(likelihood)"):
        yield step.scope("likelihood / evidence")


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    routes={"posterior": _other_posteriors},
    slots={
        "class_title": lambda own, sheet: sheet.owner(own["C"], "common.class-title"),
        "each_class": lambda run, sheet: sheet.words.joined(
            say(
                Sentence("bayes.omega" if sheet.words.omega(own["C"]) else "bayes.class"),
                own,
                sheet,
            )
            for own in run.each("C in classes")
        ),
    },
)
