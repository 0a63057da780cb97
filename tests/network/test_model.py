import io
from pathlib import Path

import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import read_network, round_to_float16, serialize_network
from tests.network.random_networks import make_crops, make_quantized_network

NETWORK = make_quantized_network()
VERSION_1_PATH = Path(__file__).with_name("version-1.npz")
ARRAYS = dict(np.load(io.BytesIO(serialize_network(NETWORK))))
LAYER_COLUMNS = "kernel", "channels", "stride", "padding", "residual", "relu", "depthwise", "int8"


def make_version_1_arrays():
    """Return a valid version 1 archive with four layers and two landmarks."""
    arrays = dict(np.load(VERSION_1_PATH))
    arrays |= {"side": np.int32(16), "geometry": np.int32([[4, 0], [1, 1], [1, 0], [1, 0]])}
    for index, shape in enumerate([(4, 4, 3, 6), (3, 3, 6, 5), (4, 4, 5, 7), (1, 1, 7, 9)]):
        arrays[f"weights_{index}"] = np.full(shape, 0.1, np.float16)
        arrays[f"biases_{index}"] = np.zeros(shape[-1], np.float32)
    return arrays


def read_arrays(arrays):
    np.savez("net.npz", **arrays)
    return read_network("net.npz")


def edit_layer(index, **values):
    """Return the `layers` array with `values` in the named columns of row `index`."""
    table = ARRAYS["layers"].copy()
    for name, value in values.items():
        table[index, LAYER_COLUMNS.index(name)] = value
    return {"layers": table}


def test_archive_round_trip_preserves_network():
    Path("net.npz").write_bytes(serialize_network(NETWORK, "license"))
    network = read_network("net.npz")
    assert vars(network) == vars(NETWORK) | {"layers": network.layers}
    for layer, expected in zip(network.layers, NETWORK.layers, strict=True):
        weights = expected.weights if expected.quantization else round_to_float16(expected.weights)
        np.testing.assert_array_equal(layer.weights, weights, strict=True)
        np.testing.assert_equal(layer[1:], expected[1:])


def test_version_1_archive_gives_released_outputs():
    network = read_network(VERSION_1_PATH)
    assert network.input_size == 8
    assert network.context_scale == (2, 2)
    assert network.logit_threshold == -3
    assert network.flip_indices == (1, 0)
    assert network.class_count == 0
    outputs = InferenceEngine(network).run_inference(np.ones((1, 3, 8, 8), np.float32))
    assert outputs[0] == pytest.approx([2 + 192 / 64, 0.25, 0, 0, 0, -1, 0, 1, 0])


def test_version_1_archive_has_relu_after_hidden_layers():
    network = read_arrays(make_version_1_arrays())
    assert [layer.relu for layer in network.layers] == [True, True, True, False]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": np.int32(3)}, "upgrade detect-cli"),
        ({"side": np.int32(24)}, "last layer must output 1x1x12, got 3x3x12"),
        ({"side": np.int32(17)}, "side must be a multiple of 8 .* got 17"),
        ({"reach": np.array([np.nan, 1])}, "reach must be"),
        ({"pass_logit": np.float64(np.nan)}, "pass_logit must be"),
        ({"mirrored": np.int32([1, 2])}, "mirrored must be a permutation"),
        ({"class_count": np.int32(-1)}, "class_count must be"),
        ({"class_count": np.int32(4)}, "last layer must output 1x1x13"),
        ({"layers": ARRAYS["layers"][:0]}, "number of layers must be"),
        ({"weights": ARRAYS["weights"][:-1]}, "'weights' is too short"),
        ({"biases": np.tile(ARRAYS["biases"], 2)}, "'biases' is too long"),
        ({"biases": ARRAYS["biases"] * np.inf}, "not finite"),
        ({"biases": ARRAYS["biases"].astype(float)}, "wrong type or shape"),
        ({"output_scales": ARRAYS["output_scales"] * np.nan}, "layer 1: .* not finite"),
        ({"int8_weights": np.full_like(ARRAYS["int8_weights"], 65)}, "at most 128, got 130"),
        ({"comment": np.array([{"a pickle": 1}])}, "plain arrays"),
        (edit_layer(0, kernel=-3), "layer 0 must have positive sizes"),
        (edit_layer(1, relu=2), "flags of 0 or 1"),
        (edit_layer(0, stride=0), "layer 0: stride must be"),
        (edit_layer(0, padding=2), r"layer 0: padding must be in \[0, 1\], got 2"),
        (edit_layer(4, residual=5), r"layer 4: residual must be in \[0, 4\], got 5"),
        (edit_layer(4, residual=2), "layer 4: the shortcut's"),
        (edit_layer(5, padding=0), "layer 6: kernel size must be"),
    ],
)
def test_invalid_archive_error_names_file_and_cause(changes, message):
    with pytest.raises(DetectError, match=f"net.npz: .*{message}"):
        read_arrays(ARRAYS | changes)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"geometry": np.int32([[0, 0], [1, 1], [1, 0], [1, 0]])}, "layer 0: stride"),
        ({"geometry": np.int32([[4, 2], [1, 1], [1, 0], [1, 0]])}, "layer 0: padding"),
        ({"geometry": np.int32([[4, 0], [1, 0], [1, 0], [1, 0]])}, "layer 2: kernel size"),
        ({"weights_1": np.zeros((3, 3, 9, 5), np.float16)}, "layer 1: weights must have shape"),
        ({"weights_1": np.zeros((0, 0, 6, 5), np.float16)}, "layer 1: .* must not be empty"),
        ({"biases_1": np.full(5, np.inf, np.float32)}, "layer 1: .* not finite"),
        ({"biases_1": np.zeros(5)}, "wrong type or shape"),
    ],
)
def test_invalid_version_1_archive_error_names_file_and_cause(changes, message):
    with pytest.raises(DetectError, match=f"net.npz: .*{message}"):
        read_arrays(make_version_1_arrays() | changes)


def test_read_network_rejects_cascade_archive():
    with pytest.raises(DetectError, match="not a network"):
        read_network(BUNDLED_DIRECTORY / "car-side.npz")


def test_read_network_rejects_truncated_archive():
    Path("truncated.npz").write_bytes(serialize_network(NETWORK)[:-40])
    with pytest.raises(DetectError, match="truncated"):
        read_network("truncated.npz")


@pytest.mark.parametrize(
    ("arrays", "table_name"), [(ARRAYS, "layers"), (make_version_1_arrays(), "geometry")]
)
def test_mutated_layer_table_is_rejected_or_runs(arrays, table_name):
    rng = np.random.default_rng(0)
    accepted_count = 0
    for _ in range(150):
        table = arrays[table_name].copy()
        table.flat[rng.integers(table.size)] = rng.choice([-1, 0, 1, 2, 3, 5, 2**31 - 1])
        try:
            network = read_arrays(arrays | {table_name: table})
        except DetectError:
            continue
        outputs = InferenceEngine(network).run_inference(make_crops(rng, network, 13))
        assert np.isfinite(outputs).all()
        accepted_count += 1
    assert 10 < accepted_count < 100


def test_mutated_arrays_are_rejected_or_run():
    rng = np.random.default_rng(0)
    accepted_count = 0
    for name in sorted(ARRAYS.keys() - {"comment"}) * 8:
        data = bytearray(ARRAYS[name].tobytes())
        for index in rng.integers(len(data), size=1 + len(data) // 100):
            data[index] = rng.integers(256)
        mutated = np.frombuffer(data, ARRAYS[name].dtype).reshape(ARRAYS[name].shape)
        try:
            network = read_arrays(ARRAYS | {name: mutated})
        except DetectError:
            continue
        outputs = InferenceEngine(network).run_inference(make_crops(rng, network, 7))
        assert outputs.shape == (7, network.class_columns.stop)
        accepted_count += 1
    assert 20 < accepted_count < 100


def test_mutated_file_is_rejected_or_unchanged():
    rng = np.random.default_rng(0)
    expected = serialize_network(read_network(VERSION_1_PATH))
    rejected_count = 0
    for _ in range(150):
        data = bytearray(expected)
        data[rng.integers(len(data))] ^= int(rng.integers(1, 256))
        Path("net.npz").write_bytes(data)
        try:
            assert serialize_network(read_network("net.npz")) == expected
        except DetectError:
            rejected_count += 1
    assert rejected_count > 100
