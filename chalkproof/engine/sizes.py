"""Limits on sizes taken together, where each alone is allowed but the work would take minutes."""

from collections.abc import Iterator
from contextlib import suppress
from math import comb, lcm

from chalkproof.engine.request import Request
from chalkproof.errors import InputError
from chalkproof.input.numbers import require_few_roots
from derive.algebra.exact import Number
from derive.algebra.terms import terms

LONG_DIGITS = 17
DENOMINATOR_DIGITS = 100
COSTLY = {"points": 100, "dimensions": 6, "classes": 4, "queries": 10}
"""The most that data with square roots or long numbers may have."""
RANKED_DISTANCES = 60_000
LISTED_DISTANCES = 20_000
BOUNDARY_TERMS = 5_000


def require_affordable(request: Request) -> None:
    if not is_costly(request):
        return
    data = request.data
    sizes = {
        "points": len(data.points) + sum(len(group.points) for group in data.classes),
        "dimensions": data.dimension,
        "classes": len(data.classes),
        "queries": len(data.queries),
    }
    for things, limit in COSTLY.items():
        if sizes[things] > limit:
            cause = (
                f"there are {sizes[things]} {things}, and the limit is {limit} with square roots, "
                f"or with numbers or a common denominator of more than {LONG_DIGITS} digits"
            )
            raise request.entry.refusal(cause, "Round the numbers to decimals, or use fewer.")


def is_costly(request: Request) -> bool:
    """Whether there are square roots or long numbers. Too many of either are refused."""
    numbers = [*_typed_numbers(request), *_roots_in_options(request)]
    with request.entry.blamed():
        require_few_roots(numbers)
    coefficients = [coefficient for number in numbers for coefficient, _ in terms(number)]
    denominator = 1
    for coefficient in coefficients:
        denominator = lcm(denominator, int(coefficient.q))
        if denominator > 10**DENOMINATOR_DIGITS:
            cause = f"the common denominator is past the limit of {DENOMINATOR_DIGITS} digits"
            raise request.entry.refusal(cause, "Write the fractions as decimals.")
    longest = max([denominator, *(abs(int(coefficient.p)) for coefficient in coefficients)])
    return longest > 10**LONG_DIGITS or not all(number.is_Rational for number in numbers)


def _typed_numbers(request: Request) -> Iterator[Number]:
    """A lab's own points are left out: they are decimals, with limits of their own."""
    data = request.data
    tables = [data.points, data.covariance, data.matrix, data.queries]
    for group in data.classes:
        tables += [() if request.is_lab else group.points, (group.mean or (),), group.covariance]
    return (entry for table in tables for row in table or () for entry in row)


def _roots_in_options(request: Request) -> Iterator[Number]:
    for field in request.options.values():
        # The kind itself reads an option that is no array, and refuses a faulty one.
        with suppress(InputError):
            yield from (x for row in field.points() for x in row if not x.is_Rational)


def require_few_distances(request: Request, points: int, limit: int) -> None:
    if (count := points * len(request.data.queries)) > limit:
        cause = f"points × queries is {count}, and the limit is {limit}"
        raise request.entry.refusal(cause, f"Use at most {limit // points} queries in one file.")


def require_few_boundaries(request: Request) -> None:
    data = request.data
    if (count := comb(len(data.classes), 2) * data.dimension**2) > BOUNDARY_TERMS:
        cause = f"pairs of classes × dimension² is {count}, and the limit is {BOUNDARY_TERMS}"
        raise request.entry.refusal(cause, "Use fewer classes or features.")
