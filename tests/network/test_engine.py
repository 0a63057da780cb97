from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import read_network
from detect_cli.network.plan import build_plan
from tests.network.random_networks import (
    compute_expected_outputs,
    make_crops,
    make_inverted_residual_network,
    make_quantized_network,
    make_random_network,
)


@pytest.mark.parametrize("seed", range(30))
def test_engine_matches_numpy_reference(seed):
    rng = np.random.default_rng(seed)
    network = make_random_network(rng)
    crops = make_crops(rng, network, rng.integers(1, 30))
    expected = compute_expected_outputs(network, crops)
    outputs = InferenceEngine(network).run_inference(crops)
    np.testing.assert_allclose(outputs, expected, atol=2e-6 * np.abs(expected).max())


@pytest.mark.parametrize("layer_count", range(1, 9))
def test_prefix_returns_flattened_feature_map(layer_count):
    network = make_inverted_residual_network()
    prefix = replace(network, layers=network.layers[:layer_count])
    crops = make_crops(np.random.default_rng(0), network, 13)
    expected = compute_expected_outputs(prefix, crops)
    assert InferenceEngine(prefix).run_inference(crops) == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize(
    "network",
    [
        read_network(BUNDLED_DIRECTORY / "car-network.npz"),
        make_inverted_residual_network(),
        make_quantized_network(),
    ],
)
def test_outputs_are_independent_of_batch_and_thread(network):
    engine = InferenceEngine(network)
    crops = make_crops(np.random.default_rng(0), network, 29)
    with ThreadPoolExecutor(4) as executor:
        expected = np.vstack([*executor.map(engine.run_inference, crops[:, None])])
    assert engine.run_inference(crops).tobytes() == expected.tobytes()
    assert engine.run_inference(crops[:0]).shape == (0, network.class_columns.stop)


def test_engine_matches_jax():
    jax = pytest.importorskip("jax")
    network = make_inverted_residual_network()
    crops = make_crops(np.random.default_rng(0), network, 5)
    inputs = [crops.transpose(0, 2, 3, 1)]
    for layer in network.layers:
        outputs = layer.biases + jax.lax.conv_general_dilated(
            inputs[-1],
            layer.weights,
            window_strides=[layer.stride] * 2,
            padding=[(layer.padding, layer.padding)] * 2,
            dimension_numbers=("NHWC", "HWIO", "NHWC"),
            feature_group_count=len(layer.biases) if layer.depthwise else 1,
            precision="highest",
        )
        if layer.residual:
            outputs += inputs[-layer.residual]
        inputs.append(jax.nn.relu(outputs) if layer.relu else outputs)
    expected = np.asarray(inputs[-1])[:, 0, 0]
    assert InferenceEngine(network).run_inference(crops) == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize("network", [make_inverted_residual_network(), make_quantized_network()])
def test_non_finite_crop_does_not_affect_other_crops(network):
    engine = InferenceEngine(network)
    crops = make_crops(np.random.default_rng(0), network, 3)
    expected = engine.run_inference(crops)
    crops[1] = np.inf
    np.testing.assert_array_equal(engine.run_inference(crops)[::2], expected[::2])


def test_buffer_recycling_bounds_scratch_memory():
    layers = make_inverted_residual_network().layers
    stem, bottleneck = layers[:2], layers[2:5]
    sizes = [build_plan(stem + bottleneck * count, 16, batch_size=6)[1] for count in (3, 30)]
    assert sizes[0] == sizes[1]


def test_engine_rejects_mismatched_layers():
    network = make_inverted_residual_network()
    with pytest.raises(DetectError, match=r"layer 0: weights must have shape \(3, 3, 3, 34\)"):
        InferenceEngine(replace(network, layers=network.layers[1:]))


@pytest.mark.parametrize(("size", "dtype"), [(8, np.float32), (16, np.float64)])
def test_engine_rejects_mismatched_crops(size, dtype):
    engine = InferenceEngine(make_inverted_residual_network())
    with pytest.raises(ValueError, match=r"must be float32 \(3, 16, 16\)"):
        engine.run_inference(np.zeros((1, 3, size, size), dtype))
