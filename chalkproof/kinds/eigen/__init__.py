"""Eigenvalues and eigenvectors of any real square matrix, and the check of a given pair."""

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.kinds.common.spectrum import SPECTRAL
from chalkproof.kinds.eigen.draw import GENERATOR
from chalkproof.writing.eigen import listed_values
from derive.algebra.exact import sign
from numeric.witnesses.eigen import confirm


def read(request: Request) -> Givens:
    matrix = request.data.matrix or request.data.covariance
    if not matrix:
        raise request.entry.refusal("needs a matrix", "Add a line such as `matrix: [[2,1],[1,2]]`.")
    vector = value = None
    if request.options:
        field = request.required("vector", "[1, 2], value: 3")
        vector = field.vector()
        if len(vector) != len(matrix):
            cause = f"the dimension is {len(vector)}, but the matrix is {len(matrix)}×{len(matrix)}"
            raise field.refusal(cause, "Give one entry for each column.")
        if not any(map(sign, vector)):
            cause = "the zero vector is never an eigenvector"
            raise field.refusal(cause, "Make at least one entry non-zero.")
        value = request.options["value"].number() if "value" in request.options else None
    return givens(
        request.data,
        matrix=matrix,
        letter="A" if request.data.matrix else r"\Sigma",
        vector=vector,
        value=value,
        has_vector=vector is not None,
        has_value=value is not None,
        k=next((k for k, entry in enumerate(vector or (), 1) if sign(entry)), 0),
        is_real=lambda values: all(x.is_real for x in values),
        **SPECTRAL,
    )


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={"values": lambda run, sheet: listed_values(run["eigenvalues"], sheet)},
)
