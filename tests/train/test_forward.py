import numpy as np
import pytest

from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import read_network
from detect_cli.train.network.initialization import (
    PRETRAINED_PATHS,
    create_network,
    set_class_count,
)
from detect_cli.train.network.schedule import count_frozen_layers
from tests.network.random_networks import (
    make_crops,
    make_inverted_residual_network,
    make_random_network,
)

pytest.importorskip("optax")

from dataclasses import replace

import jax

from detect_cli.train.network import forward
from detect_cli.train.network.losses import Targets, compute_loss


def run_forward(network, parameters, crops):
    run = jax.jit(lambda inputs: forward.run_layers(network.layers, parameters, inputs))
    activations, moments = run(crops.transpose(0, 2, 3, 1))
    return np.reshape(activations[-1], (len(crops), -1)), moments


@pytest.mark.parametrize("seed", range(5))
def test_forward_pass_equals_engine(seed):
    rng = np.random.default_rng(seed)
    network = make_random_network(rng) if seed else make_inverted_residual_network()
    crops = make_crops(rng, network, 3)
    actual, _ = run_forward(network, forward.get_parameters(network.layers), crops)
    expected = InferenceEngine(network).run_inference(crops)
    assert actual == pytest.approx(expected, abs=1e-4 * float(np.abs(expected).max()))


def test_unfolding_and_folding_batch_norm_preserve_outputs():
    network = make_inverted_residual_network()
    crops = make_crops(np.random.default_rng(0), network, 16)
    expected = InferenceEngine(network).run_inference(crops)
    tolerance = 1e-3 * float(np.abs(expected).max())

    parameters = forward.unfold_batch_norm(network.layers, crops.transpose(0, 2, 3, 1))
    unfolded_outputs, moments = run_forward(network, parameters, crops)
    assert unfolded_outputs == pytest.approx(expected, abs=tolerance)

    layers = forward.fold_batch_norm(network.layers, parameters, moments)
    folded_outputs = InferenceEngine(replace(network, layers=tuple(layers))).run_inference(crops)
    assert folded_outputs == pytest.approx(expected, abs=tolerance)


def get_class_gradients(box_error, objectness, class_id):
    """Return the gradients of two class logits of 0, for a box shifted by `box_error` sides."""
    box_deltas = np.float32([[box_error, 0, 0, 0]])
    targets = Targets(np.float32([objectness]), box_deltas, np.empty((1, 0)), np.array([class_id]))
    return np.asarray(jax.grad(compute_loss)(np.zeros((1, 7), np.float32), targets))[0, 5:]


@pytest.mark.parametrize(
    ("box_error", "objectness", "class_id", "expected"),
    [
        pytest.param(0, 1, 0, [-0.5 - 0.5, 0.5 + 0.5], id="correct box"),
        pytest.param(0.9, 1, 0, [0.5 - 0.5, 0.5 + 0.5], id="wrong box"),
        pytest.param(0, 0, -1, [0.5, 0.5], id="background"),
        pytest.param(0, 1, -1, [0, 0], id="unknown class"),
    ],
)
def test_class_gradients_match_worked_example(box_error, objectness, class_id, expected):
    # Each is the binary term, 0.5 - target, plus the softmax term, 0.5 - one_hot, of an object.
    assert get_class_gradients(box_error, objectness, class_id) == pytest.approx(expected, abs=1e-6)


def test_only_mobilenet_has_frozen_layers_and_no_shortcut_leaves_them():
    tiny, mobilenet = map(read_network, PRETRAINED_PATHS)
    assert count_frozen_layers(tiny) == 0
    assert count_frozen_layers(mobilenet) == 24
    assert all(layer.residual <= index + 1 for index, layer in enumerate(mobilenet.layers[24:]))


def test_new_class_logits_share_object_probability_equally():
    network = create_network(flip_indices=(1, 0))
    crops = make_crops(np.random.default_rng(0), network, 2)
    expected = InferenceEngine(network).run_inference(crops)
    actual = InferenceEngine(set_class_count(network, 4)).run_inference(crops)
    assert actual[:, :9] == pytest.approx(expected, abs=1e-6)
    assert actual[:, 9:] == pytest.approx(expected[:, [0] * 4] - np.log(4), abs=1e-5)
