"""The loss of a network's outputs."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

IOU_RAMP = 0.3, 0.7  # IoU of the refined box at which the logit's target is 0, and is 1
LANDMARK_WEIGHT = 0.5


class Targets(NamedTuple):
    """What a network should predict for `N` crops.

    Attributes:
        objectness: `(N,)` from 0 for background to 1 for a crop that is centered on its object.
        box_deltas: `(N, 4)` that object's shift and log size.
        landmark_deltas: `(N, 2 * P)` offsets; NaN where they are unknown.
        class_ids: `(N,)` that object's class; -1 where it is unknown.
    """

    objectness: Any
    box_deltas: Any
    landmark_deltas: Any
    class_ids: Any


def compute_loss(outputs: Any, targets: Targets) -> Any:
    """Return the mean loss of `(N, 5 + 2 * P + C)` outputs, where `C` may be 0.

    The logit learns the IoU of the refined box. The logit of a class learns the same for its own
    objects, and 0 for all other crops.
    """
    landmark_end = 5 + targets.landmark_deltas.shape[1]
    logits, boxes, landmarks, class_logits = jnp.split(outputs, [1, 5, landmark_end], axis=1)
    low, high = IOU_RAMP
    iou = jax.lax.stop_gradient(compute_encoded_iou(boxes, targets.box_deltas))
    quality = targets.objectness * ((iou - low) / (high - low)).clip(0, 1)
    loss = optax.sigmoid_binary_cross_entropy(logits[:, 0], quality)

    loss += targets.objectness * jnp.abs(boxes - targets.box_deltas).sum(axis=1)
    errors = jnp.abs(landmarks - jnp.nan_to_num(targets.landmark_deltas))
    known_errors = jnp.where(jnp.isnan(targets.landmark_deltas), 0, errors)
    loss += LANDMARK_WEIGHT * targets.objectness * known_errors.sum(axis=1)

    if class_logits.shape[1]:
        one_hot = jax.nn.one_hot(targets.class_ids, class_logits.shape[1])
        binary = optax.sigmoid_binary_cross_entropy(class_logits, one_hot * quality[:, None])
        # Softmax separates the classes in fewer steps than the binary losses alone.
        categorical = optax.softmax_cross_entropy(class_logits, one_hot)
        is_known = (targets.class_ids >= 0) | (targets.objectness == 0)
        loss += is_known * (binary.sum(axis=1) + targets.objectness * categorical)
    return loss.mean()


def compute_encoded_iou(first: Any, second: Any) -> Any:
    """Return the `(N,)` IoU of two `(N, 4)` arrays of shifts and log sizes."""
    first_sizes = jnp.exp(first[:, 2:])
    second_sizes = jnp.exp(second[:, 2:])
    extents = (first_sizes + second_sizes) / 2 - jnp.abs(first[:, :2] - second[:, :2])
    intersection = extents.clip(0, jnp.minimum(first_sizes, second_sizes)).prod(axis=1)
    return intersection / (first_sizes.prod(axis=1) + second_sizes.prod(axis=1) - intersection)
