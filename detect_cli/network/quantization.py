"""Post-training quantization of a network's convolutions to 8 bits. See docs/networks.md."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from detect_cli.network.model import ConvLayer, Network, Quantization
from detect_cli.network.validation import MAX_PAIR_SUM, sum_channel_pairs

MAX_CALIBRATION_CROP_COUNT = 256  # bounds the memory of the float activations
_MAX_LEVEL = 255
_MAX_WEIGHT = 127
_RANGE_MARGIN = 1.1  # new crops exceed the calibrated ranges, and clipping costs more than rounding
_MIN_RELATIVE_RANGE = 0.01  # a channel that was inactive in calibration may be active later
_SMOOTHING = 0.5  # 0 gives every input channel all levels; 1 equalizes the channels' weights
_EPSILON = 1e-12


def quantize_network(network: Network, crops: np.ndarray) -> Network:
    """Return `network` with 8-bit convolutions.

    The first layer, the last layer and depthwise layers stay float32: they are sensitive, and
    8-bit instructions would not make them faster.

    Args:
        network: A network or a prefix of one. 8-bit layers are calibrated again.
        crops: `(N, 3, S, S)` crops like those that the network will receive, both objects and
            background. At most `MAX_CALIBRATION_CROP_COUNT` are used, evenly spaced.

    Raises:
        ValueError: `crops` is empty, is not finite, or has the wrong size.
    """
    crop_shape = 3, network.input_size, network.input_size
    if len(crops) == 0 or crops.shape[1:] != crop_shape:
        raise ValueError(f"crops must be one or more of shape {crop_shape}, got {crops.shape}")
    crops = crops[:: math.ceil(len(crops) / MAX_CALIBRATION_CROP_COUNT)]
    if not np.isfinite(crops).all():
        raise ValueError("crops must be finite")

    float_layers = dequantize_network(network).layers
    layers = list(float_layers)
    for index, inputs in enumerate(_compute_layer_inputs(float_layers, crops)):
        if 0 < index < len(layers) - 1 and not layers[index].depthwise:
            layers[index] = _quantize_layer(layers[index], inputs)
    return replace(network, layers=tuple(layers))


def dequantize_network(network: Network) -> Network:
    """Return `network` with each 8-bit layer converted to float32, as training requires."""
    return replace(network, layers=tuple(map(_dequantize_layer, network.layers)))


def _dequantize_layer(layer: ConvLayer) -> ConvLayer:
    """Return the float32 layer that computes what `layer` does, without rounding its inputs."""
    if layer.quantization is None:
        return layer
    gains, zero_points, scales = layer.quantization
    weights_per_level = layer.weights * scales.astype(float)
    biases = layer.biases + zero_points @ weights_per_level.sum(axis=(0, 1))
    weights = weights_per_level * gains[:, None]
    return layer._replace(
        weights=weights.astype(np.float32), biases=biases.astype(np.float32), quantization=None
    )


def _quantize_layer(layer: ConvLayer, inputs: np.ndarray) -> ConvLayer:
    """Return the 8-bit version of `layer`, calibrated on its NHWC `inputs`."""
    gains, zero_points = _calibrate_inputs(layer, inputs)
    weights, scales = _round_weights(layer.weights / gains[:, None].astype(float))

    # The biases restore each channel's mean output. That cancels the zero points, and the
    # systematic part of the rounding errors.
    mean_input = inputs.mean(axis=0, keepdims=True, dtype=float)
    levels = np.rint(inputs * gains).clip(-zero_points.astype("f4"), _MAX_LEVEL - zero_points)
    mean_levels = levels.mean(axis=0, keepdims=True, dtype=float)
    expected = _compute_convolution(layer, mean_input)
    actual = _compute_convolution(layer._replace(weights=weights), mean_levels) * scales
    zero_point_sums = zero_points @ weights.sum(axis=(0, 1))
    biases = layer.biases + (expected - actual).mean(axis=(0, 1, 2)) - zero_point_sums * scales
    return layer._replace(
        weights=weights,
        biases=biases.astype(np.float32),
        quantization=Quantization(gains, zero_points, scales),
    )


def _calibrate_inputs(layer: ConvLayer, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the gain and zero point of each channel of the NHWC `inputs`."""
    minimums = inputs.min(axis=(0, 1, 2), initial=0).astype(float)
    maximums = inputs.max(axis=(0, 1, 2), initial=0).astype(float)
    ranges = _RANGE_MARGIN * (maximums - minimums)
    ranges = np.maximum(ranges, _MIN_RELATIVE_RANGE * (ranges.max() or 1))

    # The weights are divided by the gains, so a high gain rounds its channel's weights coarsely.
    # As in SmoothQuant, channels that contribute less to the output get fewer levels.
    weight_norms = np.sqrt(np.square(layer.weights, dtype=float).sum(axis=(0, 1, 3)))
    contributions = ranges * weight_norms + _EPSILON
    level_counts = _MAX_LEVEL * (contributions / contributions.max()) ** _SMOOTHING
    gains = (level_counts.clip(1) / ranges).astype(np.float32)

    zero_points = np.zeros(len(gains))
    if minimums.any():  # no ReLU precedes the layer, so center each channel's range
        zero_points = _MAX_LEVEL / 2 - gains * (minimums + maximums) / 2
    return gains, np.rint(zero_points).astype(np.uint8)


def _round_weights(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return int8 weights within `MAX_PAIR_SUM`, and each output channel's float32 scale."""
    max_weights = np.abs(weights).max(axis=(0, 1, 2))
    max_pair_sums = np.abs(sum_channel_pairs(weights)).max(axis=(0, 1, 2), initial=0)
    # Rounding both weights of a pair changes their sum by at most 1.
    scales = np.maximum(max_weights / _MAX_WEIGHT, max_pair_sums / (MAX_PAIR_SUM - 1))
    scales = scales.clip(_EPSILON).astype(np.float32)
    return np.rint(weights / scales).astype(np.int8), scales


def _compute_layer_inputs(layers: Sequence[ConvLayer], crops: np.ndarray) -> Iterator[np.ndarray]:
    """Yield each float layer's NHWC input. The engine overwrites these as it recycles buffers."""
    shortcut_starts = {
        index - layer.residual + 1 for index, layer in enumerate(layers) if layer.residual
    }
    shortcuts = {}
    values = crops.transpose(0, 2, 3, 1)
    for index, layer in enumerate(layers):
        yield values
        if index in shortcut_starts:
            shortcuts[index] = values
        values = _compute_convolution(layer, values)
        values += layer.biases
        if layer.residual:
            values += shortcuts[index - layer.residual + 1]
        if layer.relu:
            np.maximum(values, 0, out=values)


def _compute_convolution(layer: ConvLayer, inputs: np.ndarray) -> np.ndarray:
    """Return the convolution of NHWC `inputs` with the weights of `layer`, without its biases."""
    size = layer.get_output_size(inputs.shape[1])
    border = layer.padding, layer.padding
    padded = np.pad(inputs, ((0, 0), border, border, (0, 0)))
    outputs = np.zeros((len(inputs), size, size, len(layer.biases)), inputs.dtype)
    for y, x in np.ndindex(layer.weights.shape[:2]):
        pixels = padded[:, y :: layer.stride, x :: layer.stride][:, :size, :size]
        weights = layer.weights[y, x]
        outputs += pixels * weights if layer.depthwise else np.tensordot(pixels, weights, 1)
    return outputs
