"""The optimizer and its learning rate schedule."""

from collections.abc import Sequence

import jax.numpy as jnp
import optax

from detect_cli.network.model import ConvLayer
from detect_cli.train.network.forward import LayerParameters

MAX_WARMUP_STEPS = 100
DECAY_FRACTION = 0.8  # of the steps, over which the learning rate falls linearly
ADAM_RATE_FACTOR = 0.3
MAX_MUON_WEIGHT_COUNT = 500_000


def create_optimizer(
    layers: Sequence[ConvLayer], step_count: int, learning_rate: float
) -> optax.GradientTransformation:
    """Return Muon for the hidden weights of a small network, and AdamW for all else.

    Muon reaches Adam's accuracy in fewer steps, but on more than `MAX_MUON_WEIGHT_COUNT` weights
    its orthogonalization takes as long as the gradients do.
    """
    weight_count = sum(layer.weights.size for layer in layers)
    warmup_steps = min(MAX_WARMUP_STEPS, step_count / 20)

    def create_schedule(peak: float) -> optax.Schedule:
        return lambda step: (
            peak
            * jnp.minimum(
                (step + 1) / warmup_steps, (1.01 - step / step_count) / DECAY_FRACTION
            ).clip(max=1)
        )

    def label_parameters(parameters: Sequence[LayerParameters]) -> list[dict[str, str]]:
        labels = [dict.fromkeys(arrays, "adam") for arrays in parameters]
        for layer, layer_labels in zip(layers[:-1], labels, strict=False):
            if weight_count <= MAX_MUON_WEIGHT_COUNT and not layer.depthwise:
                layer_labels["weights"] = "muon"
        return labels

    muon = optax.contrib.muon(create_schedule(learning_rate), beta=0.9, weight_decay=0.05)
    adam_schedule = create_schedule(learning_rate * ADAM_RATE_FACTOR)
    adam = optax.adamw(adam_schedule, b2=0.99, weight_decay=0.01)
    return optax.partition({"muon": muon, "adam": adam}, label_parameters)
