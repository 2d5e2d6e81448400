"""Input past each limit, and far past it. The tests and benchmarks/limits.py share these."""

from chalkproof import limits

TWO_CLASSES = "classes:\n  A: (0,0) (1,1) (0,1)\n  B: (2,2) (3,5) (4,4)\nquery: (1,2)\n"
ROOM = limits.PROBLEM_BYTES - 200


def solve(text, **others):
    return ["solve", "p.yaml"], {"p.yaml": text, **{f"{k}.csv": v for k, v in others.items()}}


def asking(entry, data=TWO_CLASSES):
    return solve(f"{data}ask:\n  - {entry}\n")


def number(text):
    return asking("statistics", f"points: ({text}, 1) (2, 3)\n")


def filled(piece):
    return piece * (ROOM // len(piece.encode()))


def table(text):
    return solve("data: {file: d.csv, label: c}\nask: med\n", d=text)


def exam(question, *options, count=1, **files):
    who = options or ("--variants", "2")
    command = ["exam", "e.yaml", "--seed", "1", "--to", "md", "-o", "out", *who]
    return command, {"e.yaml": "questions:\n" + f"  - {question}\n" * count, **files}


def roster(text):
    return exam("{ask: med}", "--roster", "r.csv", **{"r.csv": text})


ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 9)
)

CASES = {
    "problem size": lambda: solve("#" * 50 * limits.PROBLEM_BYTES),
    "points": lambda: asking("statistics", f"points: {filled('(1,2) ')}\n"),
    "points, bracketed": lambda: asking("statistics", f"points: [{filled('[1,2],')}]\n"),
    "points, a line each": lambda: asking("statistics", "points:\n" + filled("  - [1,2]\n")),
    "points with roots": lambda: asking("statistics", f"points: {filled('(√2,√3/2) ')}\n"),
    "dimension": lambda: asking("statistics", f"points: ({filled('1,')}1)\n"),
    "matrix": lambda: asking("eigen", f"matrix: {[[1] * 200] * 200}\n"),
    "classes": lambda: asking("med", "classes:\n" + "".join(f"  c{i}: {i}\n" for i in range(9999))),
    "queries": lambda: asking("med", f"classes: {{A: 0, B: 1}}\nquery: {filled('3 ')}\n"),
    "entries of ask": lambda: solve(f"{TWO_CLASSES}ask: [{filled('med,')}]\n"),
    "digits": lambda: number(filled("9")),
    "exponent": lambda: number("1e999999999"),
    "tower of powers": lambda: number("((((9^30)^30)^30)^30)^30"),
    "square roots": lambda: number("√2+√3+√5+√7+√11+√13"),
    "brackets": lambda: number(filled("(")[:90_000] + "1" + ")" * 90_000),
    "nested lists": lambda: solve("ask: " + "[" * 90_000 + "]" * 90_000),
    "aliases": lambda: solve(ALIASES),
    "range": lambda: asking("knn: {k: 1..99999999999}"),
    "decimal places": lambda: asking("med", f"{TWO_CLASSES}digits: 99999999\n"),
    "binomial n": lambda: asking("binomial: {n: 1e20, p: 0.5, k: 2}"),
    "Minkowski p": lambda: asking("med: {metric: minkowski, p: 1e20}"),
    "perceptron passes": lambda: asking("perceptron: {passes: 1e20}"),
    "sample": lambda: asking(
        "med",
        "classes:\n  A: {mean: 0}\n  B: {mean: 1}\ncovariance: [[1]]\nsample: {size: 1e20}\n",
    ),
    "table size": lambda: table("x,c\n" + "1,a\n" * limits.TABLE_BYTES),
    "table rows": lambda: table("x,c\n" + "1,a\n" * (limits.TABLE_BYTES // 5)),
    "table columns": lambda: table("x," * 2_000_000 + "c\n" + "1," * 2_000_000 + "a\n"),
    "table cells": lambda: table("x," * 784 + "c\n" + ("0," * 784 + "a\n") * 10_000),
    "features": lambda: table("x," * 1_024 + "c\n" + ("0," * 1_024 + "a\n") * 1_500),
    "questions": lambda: exam("{ask: med}", count=ROOM // 20),
    "variants": lambda: exam("{ask: med}", "--variants", str(10**12)),
    "dimension of a question": lambda: exam("{ask: med, dimension: 1e9}"),
    "students": lambda: roster("id\n" + "".join(f"{i}\n" for i in range(limits.TABLE_ROWS))),
    "name": lambda: roster("id,name\n1," + "x" * 100_000),
    "notes size": lambda: (["check", "n.md"], {"n.md": "$x = x$\n" * limits.NOTES_BYTES}),
}
