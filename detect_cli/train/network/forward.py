"""The differentiable forward pass over `ConvLayer`s, and batch normalization folding."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from detect_cli.network.model import ConvLayer

EPSILON = 1e-5

# "weights" is (kernel * kernel * in, out), and "biases" is (out,). A layer that also has
# "scales", (out,), applies batch normalization between the two.
type LayerParameters = dict[str, Any]


class Moments(NamedTuple):
    """Statistics of each channel of a convolution's output, before its bias."""

    mean: Any
    variance: Any


def run_layers(
    layers: Sequence[ConvLayer], parameters: Sequence[LayerParameters], inputs: Any
) -> tuple[list[Any], list[Moments]]:
    """Return each layer's `(N, H, W, C)` output, and its moments over the batch.

    Args:
        layers: Supply the geometry; their weights are not read.
        parameters: One entry for each layer.
        inputs: `(N, H, W, C)` input of the first layer.
    """
    # XLA's grouped convolution is over 10 times slower on a CPU than a matrix product for each
    # channel, which needs the channels first.
    channels_first = jax.default_backend() == "cpu" and any(layer.depthwise for layer in layers)
    convolve = _convolve_channels_first if channels_first else _convolve_channels_last
    pixel_axes = (1, 2, 3) if channels_first else (0, 1, 2)
    activations = [inputs.swapaxes(0, 3) if channels_first else inputs]
    moments = []
    for layer, arrays in zip(layers, parameters, strict=True):
        x = convolve(activations[-1], arrays["weights"], layer)
        mean = x.mean(axis=pixel_axes)
        variance = ((x * x).mean(axis=pixel_axes) - mean * mean).clip(0)
        moments.append(Moments(mean, variance))
        biases = arrays["biases"]
        if "scales" in arrays:
            gain = arrays["scales"] * jax.lax.rsqrt(variance + EPSILON)
            x = x * jnp.expand_dims(gain, pixel_axes)
            biases = biases - mean * gain
        x = x + jnp.expand_dims(biases, pixel_axes)
        if layer.residual:
            x = x + activations[-layer.residual]
        activations.append(jax.nn.relu(x) if layer.relu else x)
    return [x.swapaxes(0, 3) if channels_first else x for x in activations[1:]], moments


def get_parameters(layers: Sequence[ConvLayer]) -> list[LayerParameters]:
    """Return the weights and biases of `layers`, without batch normalization."""
    return [
        {"weights": layer.weights.reshape(-1, len(layer.biases)), "biases": layer.biases}
        for layer in layers
    ]


def unfold_batch_norm(layers: Sequence[ConvLayer], inputs: Any) -> list[LayerParameters]:
    """Return parameters with batch normalization that compute on `inputs` what `layers` do.

    Each output channel's weights get unit norm, so that one learning rate suits all layers. The
    last layer gets no normalization, and inputs of unit scale.
    """
    folded = get_parameters(layers)
    measure = jax.jit(lambda parameters, batch: run_layers(layers, parameters, batch)[1])
    all_moments = jax.device_get(measure(folded, inputs))
    parameters = []
    for arrays, moments in zip(folded[:-1], all_moments, strict=False):
        norms = np.linalg.norm(arrays["weights"], axis=0) + 1e-12
        parameters.append(
            {
                "weights": arrays["weights"] / norms,
                "scales": np.sqrt(moments.variance + EPSILON * norms**2),
                "biases": arrays["biases"] + moments.mean,
            }
        )
    head = folded[-1]
    if parameters and not layers[-2].residual and not layers[-1].residual:
        # Adam's steps have a fixed size, so larger inputs would make the outputs noisier.
        last_hidden = parameters[-1]
        scale = np.sqrt(np.mean(last_hidden["scales"] ** 2 + last_hidden["biases"] ** 2))
        last_hidden["scales"] /= scale
        last_hidden["biases"] /= scale
        head = {"weights": head["weights"] * scale, "biases": head["biases"]}
    return [*parameters, head]


def fold_batch_norm(
    layers: Sequence[ConvLayer],
    parameters: Sequence[LayerParameters],
    moments: Sequence[Moments],
) -> list[ConvLayer]:
    """Return `layers` with the weights of `parameters`, and normalization folded into them.

    Args:
        layers: Supply the geometry.
        parameters: One entry for each layer.
        moments: For each layer, the statistics that normalization uses from now on.
    """
    folded = []
    parameters, moments = jax.device_get((parameters, moments))
    for layer, arrays, (mean, variance) in zip(layers, parameters, moments, strict=True):
        weights = arrays["weights"]
        biases = arrays["biases"]
        if "scales" in arrays:
            gain = arrays["scales"] / np.sqrt(variance + EPSILON)
            weights = weights * gain
            biases = biases - mean * gain
        folded.append(layer._replace(weights=weights.reshape(layer.weights.shape), biases=biases))
    return folded


def _convolve_channels_last(x: Any, weights: Any, layer: ConvLayer) -> Any:
    """Return the convolution of `(N, H, W, C)` `x` with the matrix `weights`."""
    if _is_dense(layer, x.shape[1]):
        return (x.reshape(len(x), -1) @ weights)[:, None, None]
    if _is_pointwise(layer):
        return x @ weights
    return _convolve_with_xla(x, weights, layer, "NHWC")


def _convolve_channels_first(x: Any, weights: Any, layer: ConvLayer) -> Any:
    """Return the convolution of `(C, H, W, N)` `x` with the matrix `weights`."""
    channels, input_size, _, batch_size = x.shape
    output_size = layer.get_output_size(input_size)
    if layer.depthwise:
        matrices = weights.T @ _build_tap_masks(layer, input_size)
        matrices = matrices.reshape(channels, output_size**2, input_size**2)
        outputs = matrices @ x.reshape(channels, input_size**2, batch_size)
    elif _is_pointwise(layer):
        outputs = weights.T @ x.reshape(channels, -1)
    elif _is_dense(layer, input_size):
        outputs = weights.T @ x.transpose(1, 2, 0, 3).reshape(-1, batch_size)
    else:
        outputs = _convolve_with_xla(x, weights, layer, "CHWN")
    return outputs.reshape(-1, output_size, output_size, batch_size)


def _convolve_with_xla(x: Any, weights: Any, layer: ConvLayer, layout: str) -> Any:
    """Return the convolution of `x`, whose axes `layout` names, with the matrix `weights`."""
    return jax.lax.conv_general_dilated(
        x,
        weights.reshape(layer.weights.shape),
        window_strides=[layer.stride] * 2,
        padding=[(layer.padding, layer.padding)] * 2,
        dimension_numbers=(layout, "HWIO", layout),
        feature_group_count=len(layer.biases) if layer.depthwise else 1,
    )


def _build_tap_masks(layer: ConvLayer, input_size: int) -> np.ndarray:
    """Return `(taps, output pixels * input pixels)`: 1 where the kernel's tap connects the two."""
    kernel_size = len(layer.weights)
    first_inputs = np.arange(layer.get_output_size(input_size)) * layer.stride - layer.padding
    inputs = np.arange(kernel_size)[:, None] + first_inputs
    along_axis = (inputs[..., None] == np.arange(input_size)).astype(np.float32)
    return np.einsum("kpa,lqb->klpqab", along_axis, along_axis).reshape(kernel_size**2, -1)


def _is_dense(layer: ConvLayer, input_size: int) -> bool:
    """Return whether the kernel covers the whole input, as a fully connected layer does."""
    return len(layer.weights) == input_size and not layer.padding and not layer.depthwise


def _is_pointwise(layer: ConvLayer) -> bool:
    """Return whether the layer maps each pixel's channels on their own."""
    return len(layer.weights) == layer.stride == 1 and not layer.depthwise
