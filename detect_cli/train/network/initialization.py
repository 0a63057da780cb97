"""Create the networks from which training starts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.network.model import BOX_DELTAS, LOGIT, ConvLayer, Network, read_network
from detect_cli.network.quantization import dequantize_network
from detect_cli.train.data.sample import Photo
from detect_cli.train.recipe import ModelRecipe
from detect_cli.utils.validation import require_true

# Kernel size, output channels, stride and padding. The last layer's output is 1x1.
HIDDEN_LAYERS = (
    (4, 32, 4, 0),
    (3, 32, 1, 1),
    (3, 64, 2, 1),
    (3, 64, 1, 1),
    (3, 128, 1, 0),
    (3, 128, 1, 0),
)
INPUT_SIZE = 40
LOGIT_THRESHOLD = -4.5
HEAD_GAIN = 0.02  # keeps the initial outputs near zero
CONTEXT_SCALE = 1.6  # size of the crop over the size of the box
PRETRAINED_PATHS = BUNDLED_DIRECTORY / "start-tiny.npz", BUNDLED_DIRECTORY / "start-mobilenet.npz"


def load_initial_networks(
    start: Network | Sequence[Network] | None,
    samples: Sequence[Photo],
    class_count: int,
    recipe: ModelRecipe,
) -> list[Network]:
    """Return the float32 initial weights of each stage. The last has a logit for each class.

    Args:
        start: The caller's networks. If None, `recipe.pretrained` selects the bundled networks or
            one with random weights.
        samples: The training images.
        class_count: Number of classes. A single class needs no class logit.
        recipe: Training settings.
    """
    if start is not None:
        networks = [start] if isinstance(start, Network) else list(start)
        require_true(len(networks) > 0, "start must have at least one network, got none")
        networks = [dequantize_network(network) for network in networks]
    else:
        if recipe.pretrained:
            networks = [read_network(path) for path in PRETRAINED_PATHS]
        else:
            networks = [create_network(seed=recipe.seed)]
        networks = [adapt_network(network, samples, recipe.mirror) for network in networks]
    filters = [set_class_count(network, 0) for network in networks[:-1]]
    return [*filters, set_class_count(networks[-1], class_count if class_count > 1 else 0)]


def create_network(
    layers: Sequence[tuple[int, int, int, int]] = HIDDEN_LAYERS,
    input_size: int = INPUT_SIZE,
    flip_indices: tuple[int, ...] = (),
    seed: int = 0,
) -> Network:
    """Return a network with He-initialized weights.

    Args:
        layers: Kernel size, output channels, stride and padding of each hidden layer.
        input_size: Side length of a crop, in pixels.
        flip_indices: For each landmark, the index of its counterpart under a horizontal flip.
        seed: Seed of the weights.
    """
    output_count = BOX_DELTAS.stop + 2 * len(flip_indices)
    conv_layers = create_layers(layers, 3, output_count, seed)
    context_scale = CONTEXT_SCALE, CONTEXT_SCALE
    return Network(
        tuple(conv_layers), input_size, context_scale, LOGIT_THRESHOLD, True, flip_indices
    )


def create_layers(
    layers: Sequence[tuple[int, int, int, int]], in_channels: int, output_count: int, seed: int = 0
) -> list[ConvLayer]:
    """Return the hidden `layers` of `create_network`, then a head with `output_count` outputs."""
    rng = np.random.default_rng(seed)
    conv_layers: list[ConvLayer] = []
    for kernel_size, out_channels, stride, padding in [*layers, (1, output_count, 1, 0)]:
        is_head = len(conv_layers) == len(layers)
        std = (2 / in_channels) ** 0.5 / kernel_size * (HEAD_GAIN if is_head else 1)
        shape = kernel_size, kernel_size, in_channels, out_channels
        weights = rng.normal(0, std, shape).astype(np.float32)
        biases = np.zeros(out_channels, np.float32)
        conv_layers.append(ConvLayer(weights, biases, stride, padding, relu=not is_head))
        in_channels = out_channels
    return conv_layers


def set_class_count(network: Network, class_count: int) -> Network:
    """Return `network` with `class_count` class logits. New ones start as equally likely."""
    if network.class_count == class_count:
        return network
    *hidden, head = network.layers
    columns = [*range(network.class_columns.start), *[LOGIT] * class_count]
    biases = head.biases[columns]
    biases[network.class_columns.start :] -= np.log(max(class_count, 1))
    head = head._replace(weights=head.weights[..., columns], biases=biases)
    return replace(network, layers=(*hidden, head), class_count=class_count)


def adapt_network(network: Network, samples: Sequence[Photo], is_symmetric: bool) -> Network:
    """Return `network` with a crop whose aspect ratio is the square root of the objects' median.

    Args:
        network: Pretrained or random weights.
        samples: The training images.
        is_symmetric: Whether it is trained on horizontally flipped objects too.
    """
    sizes = np.vstack([sample.gt_boxes[:, 2:] for sample in samples])
    aspect_ratio = float(np.median(sizes[:, 0] / sizes[:, 1]).clip(0.02, 50))
    context_scale = float(np.sqrt(np.prod(network.context_scale)))
    stretch = aspect_ratio**0.25
    return replace(
        network,
        context_scale=(context_scale * stretch, context_scale / stretch),
        logit_threshold=LOGIT_THRESHOLD,
        symmetric=is_symmetric,
    )
