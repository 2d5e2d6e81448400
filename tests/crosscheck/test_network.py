"""A step of backpropagation against the witness, and against scikit-learn's."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.neural_network import MLPRegressor
from sympy import sympify

import chalkproof
from chalkproof.errors import InputError

NAMES = {"sigmoid": "logistic", "tanh": "tanh", "relu": "relu", "linear": "identity"}
LAYER = {"weights": [[1, -1]], "bias": [0], "activation": "sigmoid"}
pairs = st.lists(st.integers(-4, 4).map(lambda n: n / 2), min_size=2, max_size=2)
layers = st.fixed_dictionaries({"weights": st.tuples(pairs, pairs), "bias": pairs})


def solved(options, query="(1,2)"):
    return chalkproof.solve({"query": query, "ask": [{"network": options}]}).to_json()["parts"][0]


def numbers(texts):
    return np.array(sympify(texts), dtype=float)


@settings(max_examples=30)
@given(st.lists(layers, min_size=2, max_size=3), st.sampled_from(list(NAMES)), pairs, pairs)
def test_a_step_is_scikit_learns(drawn, hidden, x, target):
    named = [*(own | {"activation": hidden} for own in drawn[:-1])]
    named.append(drawn[-1] | {"activation": "linear"})
    results = solved({"layers": named, "target": target, "rate": 0.25}, [x])["results"]
    sizes = (2,) * (len(drawn) - 1)
    model = MLPRegressor(
        hidden_layer_sizes=sizes,
        activation=NAMES[hidden],
        solver="sgd",
        alpha=0,
        momentum=0,
        learning_rate_init=0.25,
    ).partial_fit([x], [target])
    for own, weights, bias in zip(drawn, model.coefs_, model.intercepts_, strict=True):
        weights[:], bias[:] = np.transpose(own["weights"]), own["bias"]
    assert numbers(results["output.q1"]) == pytest.approx(model.predict([x])[0])
    model.partial_fit([x], [target])
    for n, (weights, bias) in enumerate(zip(model.coefs_, model.intercepts_, strict=True), 1):
        assert numbers(results[f"weights.{n}"]) == pytest.approx(weights.T)
        assert numbers(results[f"bias.{n}"]) == pytest.approx(bias)


def test_a_layer_without_a_bias_has_none_to_count_or_train():
    layer = {"weights": [[1, -1]], "activation": "linear"}
    results = solved({"layers": [layer], "target": 2, "rate": 1, "loss": "squared"})["results"]
    assert (results["parameters"], results["loss"]) == ("2", "9")
    assert results["weights.1"] == [["7", "11"]]
    assert not any("bias" in name for name in results)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"layers": [LAYER, LAYER]}, "layer 2 has 1 inputs"),
        ({"layers": [LAYER | {"bias": [1, 2]}]}, "number of biases"),
        ({"layers": [{"weights": [[1, 2]]}]}, "its activation"),
        ({"layers": "2, 2"}, "a list of"),
        ({"target": [1, 0]}, "number of targets"),
        ({"rate": 1}, "target is missing"),
        ({"target": 1, "rate": 0}, "positive"),
        ({"layers": [LAYER | {"bias": [60]}], "target": 1}, "past the limit"),
    ],
)
def test_bad_input_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        solved({"layers": [LAYER]} | options)
