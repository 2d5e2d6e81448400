"""Two small layers with whole weights, in which every unit has something to learn from."""

from typing import Any

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.network.layers import ACTIVATIONS, layers_in
from derive.data import Data


def _draw(brief: Brief) -> Draft | None:
    dice, hidden = brief.dice, "sigmoid" if brief.difficulty == 3 else "relu"
    if "activation" in brief.constraints:
        hidden = brief.constraints["activation"].choice(ACTIVATIONS)
    last = "sigmoid" if hidden == "sigmoid" else "linear"
    inputs, outputs = brief.dimension or 2, 1 + (brief.difficulty == 2)
    if "target" in brief.options:
        outputs = len(brief.options["target"].vector())
    if "layers" in brief.options:
        given = layers_in(brief.options["layers"])
        inputs, outputs, last = (
            len(given[0].weights[0]),
            len(given[-1].weights),
            given[-1].activation,
        )
    inputs = brief.data.dimension if brief.data else inputs
    if brief.data and len(brief.data.queries) != 1:
        raise brief.mismatch("a step of training takes one input")

    def small(count: int, reach: int = 2) -> list[int]:
        return [dice.between(1, reach) * dice.pick((-1, 1)) for _ in range(count)]

    def layer(units: int, fed: int, activation: str) -> dict[str, Any]:
        weights = [small(fed) for _ in range(units)]
        return {"weights": weights, "bias": small(units), "activation": activation}

    is_bounded = last in ("sigmoid", "tanh")
    options = {
        "layers": [layer(2, inputs, hidden), layer(outputs, 2, last)],
        "target": [
            dice.between(0, 1) if is_bounded else dice.between(-3, 5) for _ in range(outputs)
        ],
        "rate": dice.pick(("0.5", "1") if is_bounded else ("0.1", "0.2")),
    }
    reach = 5 if "layers" in brief.options else 2 if hidden in ("sigmoid", "tanh") else 3
    query = tuple(map(Integer, small(inputs, reach)))
    return Draft(brief.data or Data(inputs, queries=(query,)), options)


def _profile(run: Any) -> object:
    """Unfit if a unit is at ReLU's corner or saturated, all are alike, or δ is 0 or large."""
    for own in run.each("l in layers"):
        nets, delta = own("net[1]"), own["delta"]
        reach = 2 if own["unit"] in ("sigmoid", "tanh") else 12
        is_mild = all(0 < abs(z) <= reach for z in nets) and len(set(nets)) > bool(nets[1:])
        if not (is_mild and 0 < max(map(abs, delta)) <= 12):
            return None
    return ()


GENERATOR = Generator(
    _draw, rank=-1, constraints=("activation",), profile=_profile, denominators=False
)
