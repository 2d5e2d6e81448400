"""The English that the source can put into a refusal.

Run this file to list what templates/refusals/ lacks, ready to be pasted in, and what nothing uses.
Arguments narrow the first list to the paths that contain them.
"""

import ast
import json
import re
import sys
from functools import cache
from itertools import product
from pathlib import Path

import yaml

from chalkproof import refusals

ROOT = Path(__file__).parents[2]
ERRORS = {"InputError", "RenderError", "CrossCheckError", "FormulaError", "Undefined", "TooSlow"}
PARTS = {"cause", "remedy"}
QUOTED = "specialising.py"
"""A command turns its ValueError into a refusal."""
OF_LIBRARIES = "libraries.yaml"
"""Its sentences are those of other libraries, which a refusal quotes."""


@cache
def modules():
    paths = (p for top in ("chalkproof", "reports", "derive") for p in (ROOT / top).rglob("*.py"))
    # The kernel has an Undefined of its own, which no user sees.
    paths = (p for p in paths if p.parent.name not in ("kernel", "instances", "checking"))
    return {
        path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in sorted(paths)
    }


def functions(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def called(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def makes_refusal(function):
    returned = ast.unparse(function.returns) if function.returns else ""
    return returned in ERRORS or bool(PARTS & {arg.arg for arg in function.args.args})


def assigned(name, statements):
    for node in statements:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr):
            for target in getattr(node, "targets", None) or [node.target]:
                names = [getattr(each, "id", None) for each in getattr(target, "elts", [target])]
                if name in names and node.value:
                    is_paired = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
                    yield node.value.elts[names.index(name)] if is_paired else node.value


def texts(node, scope, module, fillings, seen=()):
    """Each text that `node` can be, with `{}` for a slot. Adds those of its slots to `fillings`."""
    if node in seen:
        return []

    def of(*nodes, within=scope):
        return [t for n in nodes for t in texts(n, within, module, fillings, (*seen, node))]

    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(values):
            fillings += of(*(part.value for part in values if isinstance(part, ast.FormattedValue)))
            return ["".join(p.value if isinstance(p, ast.Constant) else "{}" for p in values)]
        case ast.IfExp(_, body, other):
            return of(body, other)
        case ast.BoolOp(_, values) | ast.Tuple(values) | ast.Dict(_, values):
            return of(*values)
        case ast.BinOp(left, ast.Add(), right):
            return [a + b for a, b in product(of(left) or ["{}"], of(right) or ["{}"])]
        case ast.Subscript(value) | ast.Starred(value) | ast.BinOp(value, ast.Mult()):
            return of(value)
        case ast.Call(ast.Attribute(value, "format" | "replace" | "get"), args):
            return of(value, *args[1:] * (called(node) == "get"))
        case ast.Call(ast.Name("in_chinese"), [english]):
            return of(english)
        case ast.Call(ast.Name(name)):
            own = [f for f in functions(module) if f.name == name]
            returns = [(f, n) for f in own for n in ast.walk(f) if isinstance(n, ast.Return)]
            return [text for f, n in returns for text in of(n.value, within=f)]
        case ast.Name(name):
            return of(*([*assigned(name, ast.walk(scope))] or assigned(name, module.body)))
    return []


def is_english(text):
    return bool(re.search(r"[A-Za-z]{2} | [A-Za-z]{2}", text))


@cache
def sentences():
    """Each cause and remedy, and each phrase in a slot of one, with a file that has it."""
    makers = ERRORS | {f.name for m in modules().values() for f in functions(m) if makes_refusal(f)}
    found = {}
    for path, module in modules().items():
        for scope in functions(module):
            names = makers | {"ValueError"} if path.endswith(QUOTED) else makers
            calls = (n for n in ast.walk(scope) if isinstance(n, ast.Call) and called(n) in names)
            nodes = [a for call in calls for a in (*call.args, *(k.value for k in call.keywords))]
            if path.endswith("errors.py"):
                nodes += [n.value for n in ast.walk(scope) if isinstance(n, ast.Return)]
            fillings = []
            whole = [text for node in nodes for text in texts(node, scope, module, fillings)]
            found |= {text: path for text in whole + fillings if is_english(text)}
    return found


def files():
    paths = sorted(refusals.FOLDER.glob("*.yaml"))
    return {path.name: yaml.load(path.read_bytes(), yaml.BaseLoader) or {} for path in paths}


def missing():
    return {text: path for text, path in sentences().items() if text not in refusals.catalogue()}


def unused():
    strings = (
        texts(node, node, ast.Module([], []), [])[0]
        for module in modules().values()
        for node in ast.walk(module)
        if isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
    )
    written = {*strings, *sentences()}
    pieces = (text.split("{}") for text in (*sentences(), "{}: {}"))
    forms = [re.compile("({}|.*?)".join(map(re.escape, each))) for each in pieces]

    def is_used(entry):
        """As it stands, or as a sentence with some of its slots filled by the source's phrases."""
        matches = filter(None, (form.fullmatch(entry) for form in forms))
        return entry in written or any({*match.groups()} <= written | {"{}"} for match in matches)

    ours = ((name, file) for name, file in files().items() if name != OF_LIBRARIES)
    return {text: name for name, file in ours for text in file if not is_used(text)}


if __name__ == "__main__":
    for path in sorted(set(missing().values())):
        if any(part in path for part in sys.argv[1:] or [""]):
            print(f"# {path}")
            for text in (text for text, place in missing().items() if place == path):
                print(f'{json.dumps(text, ensure_ascii=False)}: ""')
    for text, name in unused().items():
        print(f"# unused in {name}: {text!r}")
