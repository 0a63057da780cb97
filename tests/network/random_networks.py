"""Networks with random weights, and a plain NumPy definition of their outputs."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from detect_cli.network.model import ConvLayer, Network
from detect_cli.network.quantization import quantize_network


def make_layer(rng, kernel_size, in_channels, out_channels, stride=1, padding=0, **options):
    """Return a layer with He-initialized weights."""
    fan_in = 1 if options.get("depthwise") else in_channels
    shape = kernel_size, kernel_size, fan_in, out_channels
    weights = rng.normal(0, (2 / fan_in) ** 0.5 / kernel_size, shape).astype(np.float32)
    biases = rng.normal(0, 0.3, out_channels).astype(np.float32)
    return ConvLayer(weights, biases, stride, padding, **options)


def make_inverted_residual_network():
    """Return a 16-pixel network with every layer type, two landmarks and three classes."""
    rng = np.random.default_rng(0)
    layers = (
        make_layer(rng, 3, 3, 32, stride=2, padding=1),
        make_layer(rng, 3, 32, 34, stride=2, padding=1, relu=False),
        make_layer(rng, 1, 34, 64),
        make_layer(rng, 5, 64, 64, padding=2, depthwise=True),
        make_layer(rng, 1, 64, 34, relu=False, residual=3),
        make_layer(rng, 3, 34, 32, padding=1),
        make_layer(rng, 4, 32, 40),
        make_layer(rng, 1, 40, 12, relu=False),
    )
    return Network(layers, 16, (1.25, 2.5), -1.5, False, (1, 0), class_count=3)


def make_quantized_network():
    """Return the 8-bit version of `make_inverted_residual_network`."""
    network = make_inverted_residual_network()
    return quantize_network(network, make_crops(np.random.default_rng(0), network, 64))


def make_random_network(rng):
    """Return a network with a random architecture, whose last layer outputs a feature map."""
    input_size = int(rng.choice([8, 16, 24, 56]))
    shapes = [(input_size, 3)]
    layers = []
    for index in range(rng.integers(1, 12)):
        size, in_channels = shapes[-1]
        if index > 0 and rng.random() < 0.6:  # preserve the size, so that shortcuts are possible
            padding = int(rng.integers(4))
            kernel_size, stride = 2 * padding + 1, 1
        else:
            kernel_size = int(rng.integers(1, min(size, 5) + 1))
            stride = int(rng.integers(1 + size // 32, 4))
            padding = int(rng.integers((kernel_size + 1) // 2))
        depthwise = index > 0 and rng.random() < 0.3
        choices = [in_channels, shapes[len(shapes) // 2][1], rng.integers(1, 70)]
        out_channels = in_channels if depthwise else int(rng.choice(choices))
        options = {"relu": rng.random() < 0.6, "depthwise": depthwise}
        layer = make_layer(rng, kernel_size, in_channels, out_channels, stride, padding, **options)
        shape = layer.get_output_size(size), out_channels
        residuals = [span for span in range(1, index + 1) if shapes[-span] == shape]
        layers.append(layer._replace(residual=int(rng.choice([0, *residuals]))))
        shapes.append(shape)
    return Network(tuple(layers), input_size, (2.0, 2.0), -3.0)


def make_crops(rng, network, crop_count):
    """Return `crop_count` crops of Gaussian noise."""
    shape = crop_count, 3, network.input_size, network.input_size
    return rng.normal(size=shape).astype(np.float32)


def compute_expected_outputs(network, crops):
    """Return the flattened outputs of a float network, computed in float64."""
    inputs = [crops.transpose(0, 2, 3, 1).astype(float)]
    for layer in network.layers:
        outputs = compute_convolution(pad_pixels(inputs[-1], layer.padding), layer) + layer.biases
        if layer.residual:
            outputs += inputs[-layer.residual]
        inputs.append(outputs.clip(0) if layer.relu else outputs)
    return inputs[-1].reshape(len(crops), -1)


def compute_int8_outputs(layer, inputs):
    """Return the output of an 8-bit `layer`, given the NHWC `inputs` of all layers up to it."""
    gains, zero_points, scales = layer.quantization
    offsets = zero_points + np.float32(0.5)
    levels = np.floor(pad_pixels(inputs[-1], layer.padding) * gains + offsets).clip(0, 255)
    sums = compute_convolution(levels.astype(np.int64), layer)
    outputs = sums.astype(np.float32) * scales + layer.biases
    if layer.residual:
        outputs += inputs[-layer.residual]
    return outputs.clip(0) if layer.relu else outputs


def pad_pixels(inputs, padding):
    """Add a zero border to NHWC `inputs`."""
    return np.pad(inputs, [(0, 0), (padding, padding), (padding, padding), (0, 0)])


def compute_convolution(padded, layer):
    """Return the sums of products of NHWC `padded` and the weights of `layer`."""
    patches = sliding_window_view(padded, layer.weights.shape[:2], (1, 2))
    patches = patches[:, :: layer.stride, :: layer.stride]
    if layer.depthwise:
        return np.einsum("nyxcij,ijc->nyxc", patches, layer.weights[:, :, 0])
    return np.einsum("nyxcij,ijco->nyxo", patches, layer.weights, optimize=True)
