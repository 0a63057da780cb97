"""The description of a network that inference and training share, and its `.npz` format.

See docs/networks.md.
"""

import io
import math
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from detect_cli.network.validation import MAX_LAYER_COUNT, validate_network
from detect_cli.utils.npz import open_archive
from detect_cli.utils.validation import prefix_errors, require_true

FORMAT_VERSION = 2
# Columns of the outputs. Lengths are in units of the square root of the RoI's area.
LOGIT = 0
SHIFT = slice(1, 3)
LOG_SIZE = slice(3, 5)
BOX_DELTAS = slice(1, 5)

type _ArrayGetter = Callable[..., np.ndarray]


class Quantization(NamedTuple):
    """The parameters of an 8-bit convolution.

    The layer converts each input `x` to `clip(floor(x * input_gain + zero_point + 0.5), 0, 255)`,
    convolves these integers with its int8 weights, and outputs `sum * output_scale + bias`.

    Attributes:
        input_gains: `(in,)` float32 quantization levels per unit of each input channel.
        zero_points: `(in,)` uint8 levels that represent 0.
        output_scales: `(out,)` float32 value of one unit of each channel's integer sum.
    """

    input_gains: np.ndarray
    zero_points: np.ndarray
    output_scales: np.ndarray


class ConvLayer(NamedTuple):
    """A convolution, an optional residual addition, then an optional ReLU.

    Attributes:
        weights: `(kernel, kernel, in, out)`, or `(kernel, kernel, 1, channels)` if `depthwise`.
            float32, or int8 if the layer has `quantization`.
        biases: `(out,)` float32.
        stride: Distance between the inputs of adjacent outputs, in pixels.
        padding: Width of the zero border on each side of the input, in pixels.
        relu: Whether negative outputs become 0.
        depthwise: Whether each channel is convolved separately.
        residual: Number of layers that a shortcut spans, this one included: the input of
            `layers[index - residual + 1]` is added to the output. 0 means no shortcut.
        quantization: Parameters of 8-bit inference, or None for float32.
    """

    weights: np.ndarray
    biases: np.ndarray
    stride: int
    padding: int
    relu: bool = True
    depthwise: bool = False
    residual: int = 0
    quantization: Quantization | None = None

    def get_output_size(self, input_size: int) -> int:
        """Return the output's width and height for an input of `input_size` pixels."""
        return (input_size + 2 * self.padding - len(self.weights)) // self.stride + 1


@dataclass(frozen=True, eq=False)
class Network:
    """A sequence of layers that maps a crop to a logit, box deltas, landmarks and class logits.

    Attributes:
        layers: The layers, in execution order. The last outputs one pixel, and has no ReLU.
        input_size: Width and height of a crop, in pixels.
        context_scale: Width and height of a crop, in units of the square root of the RoI's area.
        logit_threshold: Minimum logit that passes this stage.
        symmetric: Whether the network was trained on horizontally flipped objects too.
        flip_indices: For each landmark, the index that it takes in a horizontally flipped image.
        class_count: Number of class logits.
    """

    layers: tuple[ConvLayer, ...]
    input_size: int
    context_scale: tuple[float, float]
    logit_threshold: float
    symmetric: bool = True
    flip_indices: tuple[int, ...] = ()
    class_count: int = 0

    @property
    def landmark_columns(self) -> slice:
        """The output columns that hold each landmark's x and y."""
        return slice(BOX_DELTAS.stop, BOX_DELTAS.stop + 2 * len(self.flip_indices))

    @property
    def class_columns(self) -> slice:
        """The last output columns, which hold the class logits."""
        start = self.landmark_columns.stop
        return slice(start, start + self.class_count)


def round_to_float16(weights: np.ndarray) -> np.ndarray:
    """Return float32 `weights` at the precision that an archive stores."""
    return weights.clip(-6e4, 6e4).astype(np.float16).astype(np.float32)


def serialize_network(network: Network, comment: str = "") -> bytes:
    """Return `network` as an archive of the current version; `comment` states its license."""
    layers = network.layers
    quantizations = [layer.quantization for layer in layers if layer.quantization]
    archive = io.BytesIO()
    # Start-up time decides the layout. Weights barely compress, and each array has a fixed cost
    # to parse, so the layers' parameters are concatenated.
    np.savez(
        archive,
        version=np.int32(FORMAT_VERSION),
        comment=np.str_(comment),
        side=np.int32(network.input_size),
        reach=np.array(network.context_scale, np.float64),
        pass_logit=np.float64(network.logit_threshold),
        symmetric=np.bool_(network.symmetric),
        mirrored=np.array(network.flip_indices, np.int32),
        class_count=np.int32(network.class_count),
        layers=np.array([_describe_layer(layer) for layer in layers], np.int32),
        weights=_concatenate_arrays(
            [layer.weights for layer in layers if not layer.quantization], "f2"
        ),
        int8_weights=_concatenate_arrays(
            [layer.weights for layer in layers if layer.quantization], "i1"
        ),
        biases=_concatenate_arrays([layer.biases for layer in layers], "f4"),
        input_gains=_concatenate_arrays([each.input_gains for each in quantizations], "f4"),
        zero_points=_concatenate_arrays([each.zero_points for each in quantizations], "u1"),
        output_scales=_concatenate_arrays([each.output_scales for each in quantizations], "f4"),
    )
    return archive.getvalue()


def _describe_layer(layer: ConvLayer) -> tuple[int, ...]:
    """Return one row of the archive's `layers` array."""
    geometry = len(layer.weights), len(layer.biases), layer.stride, layer.padding, layer.residual
    return *geometry, layer.relu, layer.depthwise, layer.quantization is not None


def _concatenate_arrays(arrays: list[np.ndarray], dtype: str) -> np.ndarray:
    """Return the flattened `arrays`, of which there may be none, as one array of `dtype`."""
    return np.concatenate([np.empty(0, dtype), *(array.astype(dtype).ravel() for array in arrays)])


def read_network(path: str | os.PathLike[str]) -> Network:
    """Read and validate a network archive of any released version.

    Raises:
        DetectError: The file is unreadable or invalid. The message starts with `path`.
    """
    with prefix_errors(path):
        get_array = open_archive(Path(path), "network", FORMAT_VERSION)
        is_version_1 = get_array("version", np.int32) == 1
        network = Network(
            layers=tuple(_read_layers_v1(get_array) if is_version_1 else _read_layers(get_array)),
            input_size=get_array("side", np.int32).item(),
            context_scale=tuple(get_array("reach", np.float64, 2).tolist()),
            logit_threshold=get_array("pass_logit", np.float64).item(),
            symmetric=get_array("symmetric", np.bool_).item(),
            flip_indices=tuple(get_array("mirrored", np.int32, -1).tolist()),
            class_count=0 if is_version_1 else get_array("class_count", np.int32).item(),
        )
        validate_network(network)
        return network


def _read_layer_table(get_array: _ArrayGetter, name: str, column_count: int) -> list[list[int]]:
    """Return the array `name`, which has one row per layer."""
    table = get_array(name, np.int32, -1, column_count)
    require_true(
        1 <= len(table) <= MAX_LAYER_COUNT,
        f"the number of layers must be in [1, {MAX_LAYER_COUNT}], got {len(table)}",
    )
    return table.tolist()


def _read_layers_v1(get_array: _ArrayGetter) -> Iterator[ConvLayer]:
    """Yield the layers of version 1: plain convolutions, with ReLU after all but the last."""
    table = _read_layer_table(get_array, "geometry", 2)
    for index, (stride, padding) in enumerate(table):
        weights = get_array(f"weights_{index}", np.float16, -1, -1, -1, -1).astype(np.float32)
        biases = get_array(f"biases_{index}", np.float32, -1)
        yield ConvLayer(weights, biases, stride, padding, relu=index < len(table) - 1)


def _read_layers(get_array: _ArrayGetter) -> Iterator[ConvLayer]:
    """Yield the layers of the current version, whose parameters are concatenated."""
    table = _read_layer_table(get_array, "layers", 8)
    unread = {
        "weights": get_array("weights", np.float16, -1).astype(np.float32),
        "int8_weights": get_array("int8_weights", np.int8, -1),
        "biases": get_array("biases", np.float32, -1),
        "input_gains": get_array("input_gains", np.float32, -1),
        "zero_points": get_array("zero_points", np.uint8, -1),
        "output_scales": get_array("output_scales", np.float32, -1),
    }

    def take_values(name: str, *shape: int) -> np.ndarray:
        count = math.prod(shape)
        require_true(count <= len(unread[name]), f"array {name!r} is too short for the layers")
        values = unread[name][:count]
        unread[name] = unread[name][count:]
        return values.reshape(shape)

    in_channels = 3
    for index, row in enumerate(table):
        kernel_size, out_channels, stride, padding, residual, *flags = row
        require_true(
            kernel_size > 0 and out_channels > 0 and set(flags) <= {0, 1},
            f"layer {index} must have positive sizes and flags of 0 or 1, got {row}",
        )
        relu, depthwise, is_quantized = map(bool, flags)
        shape = kernel_size, kernel_size, 1 if depthwise else in_channels, out_channels
        weights = take_values("int8_weights" if is_quantized else "weights", *shape)
        biases = take_values("biases", out_channels)
        quantization = None
        if is_quantized:
            quantization = Quantization(
                take_values("input_gains", in_channels),
                take_values("zero_points", in_channels),
                take_values("output_scales", out_channels),
            )
        yield ConvLayer(weights, biases, stride, padding, relu, depthwise, residual, quantization)
        in_channels = out_channels
    for name, values in unread.items():
        require_true(len(values) == 0, f"array {name!r} is too long for the layers")
