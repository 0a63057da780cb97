"""Validation of networks. Compiled code checks no index, so every shape must match exactly."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.utils.validation import require_true

if TYPE_CHECKING:
    from detect_cli.network.model import ConvLayer, Network

MAX_LAYER_COUNT = 100
MAX_INPUT_SIZE = 128
MAX_PADDING = 3
MAX_ACTIVATION_COUNT = 300_000  # per layer and crop
MAX_MULTIPLY_ADD_COUNT = 10**9  # per crop
# x86's vpmaddubsw adds two uint8 * int8 products in 16 bits, and 255 * 128 does not saturate.
MAX_PAIR_SUM = 128
_MAX_CHANNEL_PADDING = 32  # the engine rounds channel counts up to the SIMD width


def validate_network(network: Network) -> None:
    """Raise `DetectError` unless `network` is valid. Messages use the archive's array names."""
    input_size = network.input_size
    require_true(
        input_size in range(8, MAX_INPUT_SIZE + 1, 8),
        f"side must be a multiple of 8 in [8, {MAX_INPUT_SIZE}], got {input_size}",
    )
    require_true(
        all(0.1 <= scale <= 20 for scale in network.context_scale),
        f"reach must be in [0.1, 20], got {network.context_scale}",
    )
    threshold = network.logit_threshold
    require_true(abs(threshold) <= 100, f"pass_logit must be in [-100, 100], got {threshold}")
    require_true(
        sorted(network.flip_indices) == list(range(len(network.flip_indices))),
        "mirrored must be a permutation of the landmarks' indices",
    )
    class_count = network.class_count
    require_true(class_count >= 0, f"class_count must be in [0, inf), got {class_count}")

    size, channel_count = infer_shapes(network.layers, input_size)[-1]
    output_count = network.class_columns.stop
    require_true(
        (size, channel_count) == (1, output_count),
        f"the last layer must output 1x1x{output_count}, got {size}x{size}x{channel_count}",
    )
    require_true(not network.layers[-1].relu, "the last layer must not have ReLU")
    for index, layer in enumerate(network.layers):
        _validate_parameters(index, layer)


def infer_shapes(layers: Sequence[ConvLayer], input_size: int) -> list[tuple[int, int]]:
    """Return the `(size, channel_count)` of each layer's input, and then of the last output.

    Raises:
        DetectError: The layers do not match each other, or exceed a limit.
    """
    shapes = [(input_size, 3)]
    multiply_add_count = 0
    for index, layer in enumerate(layers):
        try:
            shapes.append(_infer_output_shape(layer, shapes))
        except DetectError as error:
            raise DetectError(f"layer {index}: {error}") from None
        multiply_add_count += shapes[-1][0] ** 2 * layer.weights.size
    require_true(
        multiply_add_count <= MAX_MULTIPLY_ADD_COUNT,
        f"a crop must take at most {MAX_MULTIPLY_ADD_COUNT:,} multiply-adds, "
        f"got {multiply_add_count:,}",
    )
    return shapes


def _infer_output_shape(layer: ConvLayer, shapes: list[tuple[int, int]]) -> tuple[int, int]:
    """Validate `layer`, given the input `shapes` of all layers up to and including it."""
    input_size, in_channels = shapes[-1]
    index = len(shapes) - 1
    kernel_size = len(layer.weights)
    out_channels = len(layer.biases)
    if kernel_size == 0 or out_channels == 0:
        raise DetectError("weights and biases must not be empty")
    channels = (1, in_channels) if layer.depthwise else (in_channels, out_channels)
    expected_shape = kernel_size, kernel_size, *channels
    if layer.weights.shape != expected_shape:
        raise DetectError(f"weights must have shape {expected_shape}, got {layer.weights.shape}")
    if out_channels != channels[1]:
        raise DetectError(f"biases must have length {channels[1]}, got {out_channels}")
    if index == 0 and (layer.depthwise or layer.quantization):
        raise DetectError("the first layer must not be depthwise or quantized")
    if layer.depthwise and layer.quantization:
        raise DetectError("a depthwise layer must not be quantized")

    _check_range("stride", layer.stride, 1, MAX_INPUT_SIZE)
    _check_range("padding", layer.padding, 0, min((kernel_size - 1) // 2, MAX_PADDING))
    _check_range("kernel size", kernel_size, 1, input_size + 2 * layer.padding)
    _check_range("residual", layer.residual, 0, index)  # a shortcut cannot start at the crop
    output_size = layer.get_output_size(input_size)
    activation_count = output_size**2 * (out_channels + _MAX_CHANNEL_PADDING)
    _check_range("the number of activations", activation_count, 1, MAX_ACTIVATION_COUNT)
    shape = output_size, out_channels
    if layer.residual and shapes[-layer.residual] != shape:
        shortcut_shape = shapes[-layer.residual]
        raise DetectError(f"the shortcut's (size, channels) must be {shape}, got {shortcut_shape}")
    return shape


def _check_range(name: str, value: int, minimum: int, maximum: int) -> None:
    """Raise `DetectError` unless `minimum <= value <= maximum`."""
    if not minimum <= value <= maximum:
        raise DetectError(f"{name} must be in [{minimum}, {maximum}], got {value}")


def _validate_parameters(index: int, layer: ConvLayer) -> None:
    """Reject values that would make the output of `layer` undefined or CPU-dependent."""
    if layer.quantization is None:
        float_arrays = [layer.weights, layer.biases]
    else:
        float_arrays = [
            layer.biases,
            layer.quantization.input_gains,
            layer.quantization.output_scales,
        ]
        pair_sum = np.abs(sum_channel_pairs(layer.weights.astype(np.int16))).max(initial=0)
        require_true(
            pair_sum <= MAX_PAIR_SUM,
            f"layer {index}: the magnitude of a weight pair's sum must be at most {MAX_PAIR_SUM}, "
            f"got {pair_sum}",
        )
    is_finite = all(np.isfinite(array).all() for array in float_arrays)
    require_true(is_finite, f"layer {index}: a parameter is not finite")


def sum_channel_pairs(weights: np.ndarray) -> np.ndarray:
    """Add the `(kernel, kernel, in, out)` weights of input channels 0 and 1, 2 and 3, and so on."""
    return weights[:, :, :-1:2] + weights[:, :, 1::2]
