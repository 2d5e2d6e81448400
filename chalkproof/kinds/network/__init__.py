"""A layered network: the forward pass, and one step of backpropagation."""

from typing import Any

import sympy

from chalkproof.engine.givens import family, givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sentences import say
from chalkproof.engine.specs import Sentence
from chalkproof.engine.work import Givens
from chalkproof.kinds.network.draw import GENERATOR
from chalkproof.kinds.network.layers import read_layers
from derive.algebra.exact import WORKING_DIGITS, ZERO, Number, sign
from derive.algebra.linear import Vector
from derive.formulas.arrays import Family, Member
from derive.formulas.errors import Undefined
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse
from numeric.witnesses.network import confirm

SATURATION = 50
_ACTIVATED = """if(unit == "sigmoid", sigmoid(z),
    if(unit == "tanh", tanh(z), if(unit == "relu", relu(z), z)))"""


def read(request: Request) -> Givens:
    request.require_query()
    layers = read_layers(request)
    numbers = range(1, len(layers) + 1)
    members = [Member(sympy.Integer(n), str(n), "") for n in numbers]

    def each(values: Any) -> Family:
        return Family.of(values, members, "l")

    def letter(name: str, n: int, is_numbered: bool = True) -> str:
        """Bold, unless the layer has a single unit."""
        bold = rf"\mathbf{{{name}}}" if name.isalpha() else rf"\boldsymbol{{{name}}}"
        return (bold if layers[n - 1].weights[1:] else name) + f"^{{({n})}}" * is_numbered

    return givens(
        request.data,
        **_training(request, len(layers[-1].weights)),
        is_last=each(n == len(layers) for n in numbers),
        final=family(members[-1:]),
        last_unit=layers[-1].activation,
        layers=family(members),
        backwards=family(members[::-1]),
        below=each(family(members[: n - 1][-1:]) for n in numbers),
        above=each(family(members[n : n + 1]) for n in numbers),
        here=each(f"({n})" for n in numbers),
        upper=each(f"({n + 1})" for n in numbers),
        **{f"{x}_tex": each(letter(x, n) for n in numbers) for x in "zab"},
        **{f"{x}_tex": letter(x, len(layers), False) for x in "yt"},
        new_tex=each(rf"\tilde{{{letter('b', n, False)}}}^{{({n})}}" for n in numbers),
        last_tex=letter("z", len(layers)),
        delta_tex=each(letter(r"\delta", n) for n in numbers),
        later_tex=each(letter(r"\delta", min(n + 1, len(layers))) for n in numbers),
        fed_tex=each(letter("a", n - 1) if n > 1 else r"\mathbf{q}" for n in numbers),
        W=each(layer.weights for layer in layers),
        b=each(layer.bias or (ZERO,) * len(layer.weights) for layer in layers),
        has_bias=each(bool(layer.bias) for layer in layers),
        unit=each(layer.activation for layer in layers),
        of_weights=family([Member("", "weights", "")]),
        of_biases=family([Member("", "bias", "")]),
        activated=Definition(("unit", "z"), parse(" ".join(_ACTIVATED.split())), _activated),
        is_unsaturated=_is_unsaturated,
    )


def _training(request: Request, outputs: int) -> dict[str, Any]:
    loss = request.option("loss", "half-squared").choice(("half-squared", "squared"))
    given = {"is_halved": loss != "squared", "has_rate": "rate" in request.options}
    if not request.options.keys() & {"target", "rate", "loss"}:
        return given | {"trains": False}
    field = request.required("target", "[1, 0]")
    if len(target := field.vector()) != outputs:
        cause = f"the last layer has {outputs} units, but the number of targets is {len(target)}"
        raise field.refusal(cause, "Give one for each unit.")
    if request.data.queries[1:]:
        raise field.refusal("a step of training takes one input", "Give a single `query:`.")
    field = request.option("rate", "1")
    if sign(rate := field.number()) <= 0:
        raise field.refusal(f"{rate} is not a positive rate", "Use a rate such as 0.5.")
    return given | {"trains": True, "t": target, "eta": rate}


def _activated(unit: str, z: Vector) -> Vector:
    return tuple(_response(unit, x) for x in z)


def _response(unit: str, z: Number) -> Number:
    """Nested exponentials have no useful closed form, so they are long decimals."""
    if unit in ("linear", "relu"):
        return z if unit == "linear" or sign(z) > 0 else ZERO
    z = z.evalf(WORKING_DIGITS) if sign(z) else ZERO
    if abs(z) > 10 * SATURATION:
        raise _saturated(10 * SATURATION)
    return sympy.tanh(z) if unit == "tanh" else 1 / (1 + sympy.exp(-z))


def _is_unsaturated(unit: str, z: Vector) -> bool:
    """Past this, too few digits of 1 − a are left for a gradient."""
    if unit in ("sigmoid", "tanh") and max(map(abs, z)) > SATURATION:
        raise _saturated(SATURATION)
    return True


def _saturated(limit: int) -> Undefined:
    cause = f"the net input of a sigmoid or tanh unit is past the limit of ±{limit}"
    return Undefined(cause, "Scale the input or the weights down.")


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={
        "function": lambda own, sheet: sheet.words(f"network.{own['unit']}"),
        "each_layer": lambda run, sheet: sheet.words.joined(
            say(Sentence("network.layer" if own["has_bias"] else "network.unbiased"), own, sheet)
            for own in run.each("l in layers")
        ),
    },
)
