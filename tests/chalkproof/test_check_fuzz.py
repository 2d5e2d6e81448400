"""Damaged notes end in verdicts or a refusal, never in a crash or a hang."""

import random
import re

import pytest

import chalkproof

VERDICTS = {"ill-formed", "refuted", "unread", "unknown", "assumed", "proved"}
FORMULAS = [
    r"(a + b)^{2} = a^{2} + 2 a b + b^{2}",
    r"\frac{3}{4} + \sqrt{2} \approx 2.16",
    r"(A B)^{\top} = B^{\top} A^{\top}",
    r"\| \mathbf{x} \|^{2} = \sum_{j=1}^{d} [\mathbf{x}]_{j}^{2} \geq 0",
    r"\det \begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix} = -2",
    r"\begin{aligned} 2 t &= 6 \\ \iff t &= 3 \end{aligned}",
    r"\nabla_{\mathbf{w}} \mathbf{w}^T \Sigma \mathbf{w} = 2 \Sigma \mathbf{w}",
    r"\ln \exp(2) = \twice{1}",
]
MACROS = r"""\newcommand{\twice}[1]{(#1 + #1)}
\newcommand{\forever}{\forever}
\newcommand{\grow}[1]{\grow{#1#1}}
"""
INSERTS = [
    *"{}()^_&|=-/0'$设",
    *(r"\\", r"\frac", r"\sum", r"\forever", r"\grow{x}", r"\text{", "^{-1}", "^T"),
    *("^{99999999999}", "^{9^{9^{9}}}", "^{-1/0}", "^{0.00000001}", "9" * 39),
]
WRAPPERS = [("(", ")"), ("{", "}"), (r"\frac{1}{", "}"), ("2^{", "}"), (r"\twice{", "}")]


def mutated(rng):
    tokens = re.findall(r"\\[A-Za-z]+|\\.|.", rng.choice(FORMULAS))
    for _ in range(rng.randint(1, 2)):
        operands = [at for at, token in enumerate(tokens) if token.isalnum()]
        at, move = rng.choice(operands), rng.random()
        if move < 0.15:
            del tokens[rng.randrange(len(tokens))]
        elif move < 0.75:
            tokens.insert(at + 1, f"{rng.choice(INSERTS)} ")
        else:
            (opening, closing), depth = rng.choice(WRAPPERS), rng.choice([2, 6, 25, 400])
            tokens[at] = opening * depth + tokens[at] + closing * depth
    return "".join(tokens)


@pytest.mark.parametrize("seed", range(8))
def test_damaged_notes_get_verdicts(seed, tmp_path):
    rng = random.Random(seed)
    path = tmp_path / ("notes.md", "notes.tex")[seed % 2]
    verdicts = set()
    for _ in range(25):
        formula = mutated(rng)
        print(formula)  # The last one printed is the one that failed.
        comment = ("<!-- assume: {} -->", "% assume: {}")[seed % 2].format(formula)
        body = comment if rng.random() < 0.1 else f"$$ {formula} $$"
        path.write_text(f"{MACROS}\n{body}\n", encoding="utf-8")
        try:
            verdicts |= {each["verdict"] for each in chalkproof.check(path).to_json()["formulas"]}
        except chalkproof.InputError:
            assert body == comment
    assert {"unread"} < verdicts <= VERDICTS
