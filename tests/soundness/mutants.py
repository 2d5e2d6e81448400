"""Slips of the pen: a sign, a transpose, the order of a product, a factor, a lost hypothesis."""

from dataclasses import replace

from derive.kernel.terms import SCALAR, Apply, Iff, Implies, ShapeError, apply, number

OTHER_SIGNS = {
    "=": ["!="],
    "!=": ["="],
    "<": [">"],
    ">": ["<"],
    "<=": [">=", "<"],
    ">=": ["<=", ">"],
}
BINDERS = ("sum", "gradient", "entry")


def _slips(term):
    is_applied = isinstance(term, Apply)
    yield "sign", term.operands[0] if is_applied and term.head == "neg" else apply("neg", term)
    yield "factor", apply("mul", number(2), term)
    if term.shape != SCALAR and term.shape[0] == term.shape[1]:
        yield "transpose", apply("transpose", term)
    for k in range(len(term.operands) - 1) if is_applied and term.head == "mul" else ():
        factors = list(term.operands)
        factors[k : k + 2] = factors[k + 1], factors[k]
        try:
            swapped = apply("mul", *factors)
        except ShapeError:
            continue
        if swapped.shape == term.shape and SCALAR not in (factors[k].shape, factors[k + 1].shape):
            yield "order", swapped


def _terms(term):
    yield from _slips(term)
    if isinstance(term, Apply):
        for k, operand in enumerate(term.operands[:1] if term.head in BINDERS else term.operands):
            for kind, changed in _terms(operand):
                operands = (*term.operands[:k], changed, *term.operands[k + 1 :])
                yield kind, Apply(term.head, operands, term.shape)


def _claims(claim):
    if isinstance(claim, Implies):
        yield from ((kind, replace(claim, conclusion=r)) for kind, r in _claims(claim.conclusion))
        for k, premise in enumerate(claim.premises):
            before, after = claim.premises[:k], claim.premises[k + 1 :]
            yield "hypothesis", replace(claim, premises=before + after)
            for kind, changed in _claims(premise):
                yield kind, replace(claim, premises=(*before, changed, *after))
        return
    for side in ("left", "right"):
        for kind, changed in (_claims if isinstance(claim, Iff) else _terms)(getattr(claim, side)):
            yield kind, replace(claim, **{side: changed})
    for sign in () if isinstance(claim, Iff) else OTHER_SIGNS[claim.sign]:
        yield "relation", replace(claim, sign=sign)


def mutants(claim, hypotheses):
    """For each kind of slip, every (claim, hypotheses) that is one such slip away."""
    found = {}
    for kind, changed in _claims(claim):
        found.setdefault(kind, []).append((changed, hypotheses))
    for k in range(len(hypotheses)):
        found.setdefault("hypothesis", []).append((claim, (*hypotheses[:k], *hypotheses[k + 1 :])))
    return found
