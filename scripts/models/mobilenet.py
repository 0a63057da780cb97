"""Import the body of timm's MobileNetV4-Conv-Small (Qin et al., 2024) as `ConvLayer`s."""

import json
from pathlib import Path

import numpy as np

from detect_cli.network.model import ConvLayer

BATCH_NORM_EPSILON = 1e-5
# Inverted bottleneck blocks have these parts, in this order; the depthwise ones are optional.
BOTTLENECK_PARTS = ("dw_start", "pw_exp", "dw_mid", "pw_proj")
BOTTLENECK_STAGES = (2, 3)
BLOCKS_PER_STAGE = 6

type Tensors = dict[str, np.ndarray]


def read_safetensors(path: Path) -> Tensors:
    """Return the float32 tensors of a safetensors file, by name."""
    data = path.read_bytes()
    header_end = 8 + int.from_bytes(data[:8], "little")
    tensors = {}
    for name, entry in json.loads(data[8:header_end]).items():
        if entry.get("dtype") == "F32":
            start, end = (header_end + offset for offset in entry["data_offsets"])
            tensors[name] = np.frombuffer(data[start:end], "<f4").reshape(entry["shape"])
    return tensors


def import_body(path: Path) -> list[ConvLayer]:
    """Return the layers before the final 1x1 convolution, which give 128 channels at stride 32.

    Args:
        path: `model.safetensors` of `timm/mobilenetv4_conv_small.e2400_r224_in1k`.
    """
    tensors = read_safetensors(path)
    layers = [_fold_layer(tensors, "conv_stem", "bn1", stride=2)]
    for block, stride in [("0.0", 2), ("0.1", 1), ("1.0", 2), ("1.1", 1)]:
        layers.append(_fold_layer(tensors, f"blocks.{block}.conv", f"blocks.{block}.bn1", stride))
    for stage in BOTTLENECK_STAGES:
        for index in range(BLOCKS_PER_STAGE):
            layers += _import_bottleneck(tensors, f"blocks.{stage}.{index}", downsamples=index == 0)
    return layers


def _import_bottleneck(tensors: Tensors, block: str, downsamples: bool) -> list[ConvLayer]:
    """Return the layers of one block. It has a shortcut unless it downsamples."""
    layers = []
    for part in BOTTLENECK_PARTS:
        if f"{block}.{part}.conv.weight" in tensors:
            stride = 2 if downsamples and part == "dw_mid" else 1
            layer = _fold_layer(tensors, f"{block}.{part}.conv", f"{block}.{part}.bn", stride)
            has_relu = part in ("pw_exp", "dw_mid")
            layers.append(layer._replace(relu=has_relu, depthwise=part.startswith("dw")))
    if not downsamples:
        layers[-1] = layers[-1]._replace(residual=len(layers))
    return layers


def _fold_layer(tensors: Tensors, convolution: str, batch_norm: str, stride: int) -> ConvLayer:
    """Return the named convolution with the named batch normalization folded into it."""
    deviation = np.sqrt(tensors[f"{batch_norm}.running_var"] + BATCH_NORM_EPSILON)
    gain = tensors[f"{batch_norm}.weight"] / deviation
    weights = tensors[f"{convolution}.weight"].transpose(2, 3, 1, 0) * gain
    biases = tensors[f"{batch_norm}.bias"] - tensors[f"{batch_norm}.running_mean"] * gain
    return ConvLayer(weights, biases, stride, padding=len(weights) // 2)
