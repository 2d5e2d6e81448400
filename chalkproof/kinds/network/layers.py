"""The layers as a problem file gives them."""

from typing import NamedTuple

from chalkproof.engine.request import Request
from chalkproof.input.fields import Field
from derive.algebra.linear import Matrix, Vector

ACTIVATIONS = ("sigmoid", "tanh", "relu", "linear")
MOST_LAYERS, MOST_UNITS = 8, 30
_HOW = "Write each as `- {weights: [[1, -1]], bias: [0], activation: relu}`."


class Layer(NamedTuple):
    weights: Matrix
    bias: Vector
    activation: str


def read_layers(request: Request) -> list[Layer]:
    layers = layers_in(field := request.required("layers", "[…]"))
    inputs = request.data.dimension
    for number, layer in enumerate(layers, 1):
        if (count := len(layer.weights[0])) != inputs:
            cause = f"layer {number} has {inputs} inputs, but {count} weights in a row"
            raise field.refusal(cause, "Give each unit a row, with a weight for each input.")
        inputs = len(layer.weights)
    return layers


def layers_in(field: Field) -> list[Layer]:
    if field.is_mapping or isinstance(field.value, str) or not 0 < len(field.value) <= MOST_LAYERS:
        cause = f"a list of 1 to {MOST_LAYERS} layers is expected"
        raise field.refusal(cause, _HOW)
    return list(map(_layer, field.value))


def _layer(field: Field) -> Layer:
    given = field.options(Layer._fields)
    if not given.keys() >= {"weights", "activation"}:
        cause = "each layer needs its weights and its activation"
        raise field.refusal(cause, _HOW)
    bias = given["bias"].vector() if "bias" in given else ()
    weights = given["weights"].points(2 if len(bias) == 1 else 1)  # one unit's may be a flat list
    if len(weights) > MOST_UNITS:
        raise field.refusal(f"the limit is {MOST_UNITS} units in a layer", "Use fewer units.")
    if "bias" in given and len(bias) != len(weights):
        cause = f"the layer has {len(weights)} units, but the number of biases is {len(bias)}"
        raise given["bias"].refusal(cause, "Give one for each unit.")
    numbers = (*bias, *(x for row in weights for x in row))
    for value in (x for x in numbers if not x.is_Rational):
        raise field.refusal(f"{value} is not rational", "Use a fraction or a decimal.")
    return Layer(weights, bias, given["activation"].choice(ACTIVATIONS))
