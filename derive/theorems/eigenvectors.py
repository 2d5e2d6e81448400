"""Eigenvectors of a symmetric matrix, from their equation to the diagonal form."""

from derive.derivation import Derivation
from derive.kernel.terms import Implies
from derive.theorems.formulas import IDENTITY, applied, matrix, norm, scalar, vector
from derive.theorems.proof import Proof


def derive_eigen_equation() -> Derivation:
    a, phi, lam, c = matrix("A"), vector(r"\phi"), scalar(r"\lambda"), scalar("c")
    proof = Proof("eigen-equation", phi.differs(0))
    equation = (a * phi).equals(lam * phi)
    homogeneous = proof.transform(equation).subtract("subtract").collect("collect", phi)
    multiple = applied("mul", c, phi)
    proof.show("multiple", Implies((equation,), (a * multiple).equals(lam * multiple)))
    return proof.conclude(homogeneous.current)


def derive_eigenvector_orthogonality() -> Derivation:
    sigma, psi, a, b = matrix(r"\Sigma", "symmetric"), vector(r"\psi"), scalar("a"), scalar("b")
    phi1, phi2 = (vector(r"\phi", index=k) for k in (1, 2))
    lam1, lam2 = (scalar(r"\lambda", index=k) for k in (1, 2))
    first, second = (sigma * phi1).equals(lam1 * phi1), (sigma * phi2).equals(lam2 * phi2)
    proof = Proof("eigenvector-orthogonality", first, second, phi1.differs(0), phi2.differs(0))

    both_ways = (
        proof.calculate(lam1 * phi1.T * phi2)
        .rewrite("first", (sigma * phi1).T * phi2)
        .transpose("symmetric")
        .rewrite("second", lam2 * phi1.T * phi2)
        .result()
    )
    product = proof.show("subtract", ((lam1 - lam2) * phi1.T * phi2).equals(0), both_ways)
    proof.show("distinct", Implies((lam1.differs(lam2),), (phi1.T * phi2).equals(0)), product)

    repeated, blend = (lam1.equals(lam2),), a * phi1 + b * phi2
    proof.show("repeated", Implies(repeated, (sigma * blend).equals(lam1 * blend)))
    projection = (phi1.T * phi2) / (phi1.T * phi1) * phi1
    remainder = proof.define("gram-schmidt", psi.equals(phi2 - projection))
    proof.calculate(phi1.T * psi).substitute("insert", remainder).expand("orthogonal")
    proof.show("still", Implies(repeated, (sigma * psi).equals(lam1 * psi)), remainder)
    proof.show("non-zero", Implies((psi.equals(0),), phi2.equals(projection)), remainder)
    return proof.conclude(product)


def derive_orthonormal_eigenvectors() -> Derivation:
    sigma, basis = matrix(r"\Sigma", "symmetric"), matrix(r"\Phi")
    v_i, v_j, lam = vector("v", index="i"), vector("v", index="j"), scalar(r"\lambda", index="i")
    phi_i, phi_j = vector(r"\phi", index="i"), vector(r"\phi", index="j")
    proof = Proof(
        "orthonormal-eigenvectors",
        (sigma * v_i).equals(lam * v_i),
        v_i.differs(0),
        v_j.differs(0),
        (v_i.T * v_j).equals(0),
    )
    unit_i = proof.define("normalise", phi_i.equals(v_i / norm(v_i)))
    unit_j = proof.define("normalise-other", phi_j.equals(v_j / norm(v_j)))
    proof.show("still", (sigma * phi_i).equals(lam * phi_i), unit_i)
    length = proof.calculate(phi_i.T * phi_i)
    length.rewrite("length", v_i.T * v_i / norm(v_i) ** 2, unit_i).rewrite("unit", 1)
    angle = proof.calculate(phi_i.T * phi_j)
    angle.rewrite("angle", v_i.T * v_j / (norm(v_i) * norm(v_j)), unit_i, unit_j)
    angle.rewrite("orthogonal", 0)
    columns = proof.assume("columns", (basis.T * basis).equals(IDENTITY), "spectral-theorem")
    proof.show("square", (basis * basis.T).equals(IDENTITY), columns)
    return proof.conclude(columns)


def derive_diagonalisation() -> Derivation:
    sigma = matrix(r"\Sigma", "symmetric")
    phi, lam = matrix(r"\Phi", "orthogonal"), matrix(r"\Lambda", "diagonal")
    proof = Proof("diagonalisation")
    eigen = proof.assume("spectral", (sigma * phi).equals(phi * lam), "spectral-theorem")
    columns, rows = (phi.T * phi).equals(IDENTITY), (phi * phi.T).equals(IDENTITY)
    proof.certify("columns", columns)
    proof.certify("rows", rows)
    proof.calculate(phi.T * sigma * phi).substitute("left", eigen).substitute("columns", columns)
    factored = proof.calculate(sigma).rewrite("rows", sigma * phi * phi.T)
    return proof.conclude(factored.substitute("right", eigen).result())
