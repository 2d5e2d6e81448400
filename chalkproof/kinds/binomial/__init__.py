"""The binomial probability and its mean."""

from sympy import Integer

from chalkproof.engine.givens import family, givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.kinds.binomial.draw import GENERATOR, MOST_TRIALS, read_counts
from derive.formulas.arrays import Member
from numeric.witnesses.binomial import confirm


def read(request: Request) -> Givens:
    n = request.required("n", "8").integer(1, MOST_TRIALS)
    field = request.required("p", "1/4")
    p = field.number()
    if not (p.is_Rational and 0 <= p <= 1):
        raise field.refusal(f"{p} is not a probability", "Use a fraction or decimal from 0 to 1.")
    counts = read_counts(request.required("k", "3"), n)
    return givens(
        request.data,
        n=n,
        p=p,
        complement=1 - p,
        k=None if counts[1:] else counts[0],
        k_digits=str(counts[0]),
        is_range=bool(counts[1:]),
        low=counts[0],
        high=counts[-1],
        event=rf"{counts[0]} \le K \le {counts[-1]}",
        counts=family([Member(Integer(k), str(k), str(k)) for k in counts]),
    )


KIND = kind_in(__file__, read=read, witness=confirm, generator=GENERATOR)
