"""What students get wrong in the binomial formula."""

from math import comb

from chalkproof.mistakes.mistake import Mistake

MISTAKES = (
    Mistake("no-coefficient", "probability", lambda step, t, _: step.answer.value / comb(t.n, t.k)),
    Mistake(
        "exchanged-chances",
        "probability",
        lambda _, t, __: comb(t.n, t.k) * (1 - t.p) ** t.k * t.p ** (t.n - t.k),
    ),
    Mistake("no-failures", "probability", lambda _, t, __: comb(t.n, t.k) * t.p**t.k),
    Mistake("variance-for-mean", "mean", lambda _, t, __: t.n * t.p * (1 - t.p)),
)
