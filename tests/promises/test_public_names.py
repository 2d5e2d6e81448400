"""What a program may rely on stays as public-names.txt lists it.

A line of that file is never changed or removed. What is new gets a line, and needs a default.
"""

import inspect
from pathlib import Path

import typer.main

import chalkproof
import numeric.errors
from chalkproof import cli
from chalkproof.commands.example import starters
from chalkproof.commands.report import Report
from chalkproof.kinds import KINDS
from derive.theorems import NAMES

LISTED = Path(__file__).parent / "public-names.txt"


def parameters(name, function):
    yield f"{name}()"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        bare = each.replace(annotation=each.empty)
        if each.name != "self":
            yield f"{name}({bare}) " + (
                "by name" if each.kind >= each.KEYWORD_ONLY else f"#{place}"
            )


def members(name, cls):
    # Results are made only by their functions.
    if not issubclass(cls, Report) and inspect.isfunction(cls.__init__):
        yield from parameters(name, cls)
    yield f"{name} is a {cls.__base__.__name__}" if issubclass(cls, Exception) else name
    for member in dir(cls):
        if not member.startswith("_") and not hasattr(Exception, member):
            value = getattr(cls, member)
            label = f"{name}.{member}"
            yield from parameters(label, value) if callable(value) else [label]


def python_names():
    for name in chalkproof.__all__:
        value = getattr(chalkproof, name)
        yield from (members if inspect.isclass(value) else parameters)(name, value)
    yield from (f"numeric.{name}" for name in numeric.__all__)
    for name, error in inspect.getmembers(numeric.errors, inspect.isclass):
        yield from (f"numeric.errors.{name} is a {base.__name__}" for base in error.__bases__)


def attributes():
    points, labels = [[0, 0], [1, 2], [2, 1], [5, 5], [7, 6], [6, 8]], [0, 0, 0, 1, 1, 1]
    made = [getattr(numeric, name)().fit(points, labels) for name in numeric.__all__]
    made += [chalkproof.InputError("", ""), numeric.errors.SingularCovariance(0, 0, 0)]
    for each in made:
        yield from (f"{type(each).__name__}().{x}" for x in vars(each) if not x.startswith("_"))


def command_line():
    for name, command in typer.main.get_command(cli.app).commands.items():
        for place, each in enumerate(command.params):
            is_option = each.param_type_name == "option"
            how = "required" if each.required else f"default {each.default}"
            how += ", repeatable" * (each.multiple or each.nargs < 0)
            yield from (f"chalkproof {name} {x} {how}" for x in each.opts if is_option)
            yield from [f"chalkproof {name} #{place} {how}"] * (not is_option)


def vocabulary():
    yield from (f"example {name}" for name in starters())
    yield from (f"derivation {name}" for name in NAMES)
    for name, kind in KINDS.items():
        yield f"kind {name}"
        yield from (f"kind {name} option {option}" for option in kind.options)
        yield from (f"kind {name} mistake {mistake.name}" for mistake in kind.mistakes)


def public_names():
    return {*python_names(), *attributes(), *command_line(), *vocabulary()}


def test_nothing_that_was_promised_is_gone():
    assert set(LISTED.read_text("utf-8").splitlines()) - public_names() == set()


def test_nothing_is_public_by_accident():
    assert public_names() - set(LISTED.read_text("utf-8").splitlines()) == set()
