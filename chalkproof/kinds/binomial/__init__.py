"""The binomial probability and its mean."""

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.kinds.binomial.draw import GENERATOR, MOST_TRIALS
from numeric.witnesses.binomial import confirm


def read(request: Request) -> Givens:
    n = request.required("n", "8").integer(1, MOST_TRIALS)
    field = request.required("p", "1/4")
    p = field.number()
    if not (p.is_Rational and 0 <= p <= 1):
        raise field.refusal(f"{p} is not a probability", "Use a fraction or decimal from 0 to 1.")
    k = request.required("k", "3").integer(0, n)
    return givens(request.data, n=n, p=p, complement=1 - p, k=k, k_digits=str(k))


KIND = kind_in(__file__, read=read, witness=confirm, generator=GENERATOR)
