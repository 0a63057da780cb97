from dataclasses import replace

import numpy as np
import pytest

from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.imaging.loading import load_image
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import BOX_DELTAS, LOGIT, read_network
from detect_cli.network.quantization import dequantize_network, quantize_network
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.network.validation import validate_network
from tests.network.random_networks import (
    compute_expected_outputs,
    compute_int8_outputs,
    make_crops,
    make_inverted_residual_network,
    make_quantized_network,
    make_random_network,
)


def compute_rms(values):
    return np.sqrt(np.mean(values**2))


def run_network(network, crops):
    return InferenceEngine(network).run_inference(crops)


def check_int8_layers(network, crops):
    """Assert that each 8-bit layer outputs exactly what integer arithmetic gives for its input."""
    inputs = [crops]
    size = network.input_size
    for index, layer in enumerate(network.layers):
        size = layer.get_output_size(size)
        prefix = replace(network, layers=network.layers[: index + 1])
        outputs = run_network(prefix, crops).reshape(len(crops), size, size, -1)
        if layer.quantization:
            np.testing.assert_array_equal(outputs, compute_int8_outputs(layer, inputs))
        inputs.append(outputs)


@pytest.mark.parametrize("seed", range(20))
def test_int8_layers_match_integer_reference_exactly(seed):
    rng = np.random.default_rng(seed)
    network = make_random_network(rng)
    quantized = quantize_network(network, make_crops(rng, network, 4))
    check_int8_layers(quantized, 2 * make_crops(rng, network, 7))  # exceeds the calibrated ranges


@pytest.mark.simd
def test_int8_bottleneck_matches_integer_reference_exactly():
    network = make_quantized_network()
    check_int8_layers(network, make_crops(np.random.default_rng(1), network, 7))


def test_first_last_and_depthwise_layers_stay_float():
    layers = make_quantized_network().layers
    assert [index for index, layer in enumerate(layers) if not layer.quantization] == [0, 3, 7]


@pytest.mark.parametrize("is_dequantized", [False, True])
def test_quantized_network_approximates_float_network(is_dequantized):
    network = make_inverted_residual_network()
    quantized = make_quantized_network()
    if is_dequantized:
        quantized = dequantize_network(quantized)
        assert not any(layer.quantization for layer in quantized.layers)
    crops = make_crops(np.random.default_rng(1), network, 50)
    expected = compute_expected_outputs(network, crops)
    errors = run_network(quantized, crops) - expected
    assert compute_rms(errors) < 0.04 * compute_rms(expected - expected.mean(axis=0))


def test_channel_scales_do_not_degrade_quantization():
    network = make_inverted_residual_network()
    rng = np.random.default_rng(1)
    first, second, *rest = network.layers
    factors = np.geomspace(1, 50, len(first.biases), dtype=np.float32)
    first = first._replace(weights=first.weights * factors, biases=first.biases * factors)
    second = second._replace(weights=second.weights / factors[:, None])
    rescaled = replace(network, layers=(first, second, *rest))
    quantized = quantize_network(rescaled, make_crops(rng, network, 64))
    crops = make_crops(rng, network, 50)
    expected = compute_expected_outputs(network, crops)
    errors = run_network(quantized, crops) - expected
    assert compute_rms(errors) < 0.04 * compute_rms(expected - expected.mean(axis=0))


def test_quantized_face_network_has_small_error_on_photograph(sample_path):
    network = read_network(BUNDLED_DIRECTORY / "face-network.npz")
    rng = np.random.default_rng(0)
    pyramid = ImagePyramid(load_image(sample_path, color=True))
    steps = np.eye(2) * rng.uniform(1, 6, (400, 1, 1))
    crops = pyramid.extract_crops(rng.uniform(0, 512, (400, 2)), steps, network.input_size)
    quantized = quantize_network(network, crops[:300])
    errors = run_network(quantized, crops[300:]) - run_network(network, crops[300:])
    assert compute_rms(errors[:, LOGIT]) < 0.1
    assert compute_rms(errors[:, BOX_DELTAS]) < 0.01


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("weight", [0.0, 1e-9, -0.05, 1.0])
@pytest.mark.parametrize("crop_scale", [0, 1])
def test_degenerate_weights_and_crops_give_valid_network(weight, crop_scale):
    network = make_inverted_residual_network()
    layers = [
        layer._replace(weights=np.full_like(layer.weights, weight), biases=0 * layer.biases)
        for layer in network.layers
    ]
    network = replace(network, layers=tuple(layers))
    crops = crop_scale * make_crops(np.random.default_rng(0), network, 8)
    quantized = quantize_network(network, crops)
    validate_network(quantized)
    expected = compute_expected_outputs(network, crops)
    assert run_network(quantized, crops) == pytest.approx(expected, rel=0.02, abs=1e-6)


@pytest.mark.parametrize(
    ("shape", "value", "message"),
    [
        ((0, 3, 16, 16), 0, "one or more"),
        ((2, 3, 8, 8), 0, r"\(3, 16, 16\), got \(2, 3, 8, 8\)"),
        ((2, 3, 16, 16), np.nan, "finite"),
    ],
)
def test_quantize_network_rejects_invalid_crops(shape, value, message):
    with pytest.raises(ValueError, match=message):
        quantize_network(make_inverted_residual_network(), np.full(shape, value, np.float32))
