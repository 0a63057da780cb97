"""Cascade validation. The compiled scan does no bounds checking, so it relies on these checks."""

from typing import get_args

import numpy as np

from detect_cli.cascade.model import (
    CELL_SIZE,
    GRAY,
    MAGNITUDE,
    ORIENTATION_COUNT,
    TILTED,
    Cascade,
    FeatureType,
)
from detect_cli.errors import DetectError
from detect_cli.utils.validation import require_true

MIN_WINDOW_SIZE = 3  # pixels, for both width and height
MAX_WINDOW_SIZE = 256
MAX_STAGE_COUNT = 1_000
MAX_NODE_COUNT = 200_000
MAX_ABS_VALUE = 1e15  # sums of larger box weights or leaf values could overflow float32


def check_range(name: str, values: np.ndarray | int, low: float, high: np.ndarray | float) -> None:
    """Raise a `DetectError` that reports the first value outside `[low, high]`.

    Args:
        name: Name of the quantity, for the message.
        values: Values to check.
        low: Inclusive lower bound.
        high: Inclusive upper bound, broadcast to the shape of `values`.
    """
    values = np.asarray(values)
    in_range = (values >= low) & (values <= high)
    if not in_range.all():
        index = in_range.argmin()
        value = values.flat[index]
        high = np.broadcast_to(high, values.shape).flat[index]
        raise DetectError(f"{name} must be in [{low:.10g}, {high:.10g}], got {value:.10g}")


def validate_cascade(cascade: Cascade) -> None:
    """Raise `DetectError` if `cascade` exceeds a limit or violates an invariant of `Cascade`."""
    require_true(
        cascade.feature_type in get_args(FeatureType),
        f"kind must be haar, lbp or channels, got {cascade.feature_type!r}",
    )
    check_range("window width", cascade.width, MIN_WINDOW_SIZE, MAX_WINDOW_SIZE)
    check_range("window height", cascade.height, MIN_WINDOW_SIZE, MAX_WINDOW_SIZE)
    _check_stages(cascade)
    _check_trees(cascade)
    _check_values(cascade)
    _check_channels(cascade)
    _check_boxes(cascade)


def _check_stages(cascade: Cascade) -> None:
    """Check the counts, and that stages partition the trees and trees partition the nodes."""
    node_count = len(cascade.nodes)
    check_range("stage count", cascade.stage_count, 1, MAX_STAGE_COUNT)
    check_range("node count", node_count, 0, MAX_NODE_COUNT)
    expected_length = len(cascade.stage_starts) - 1
    require_true(
        cascade.stage_count == expected_length,
        f"stage_thresholds must have length {expected_length}, got {cascade.stage_count}",
    )
    _check_offsets("tree", cascade.tree_starts, node_count)
    _check_offsets("stage", cascade.stage_starts, len(cascade.tree_starts) - 1)


def _check_offsets(name: str, offsets: np.ndarray, total: int) -> None:
    """Check that `offsets` increase strictly from 0 to `total`."""
    require_true(len(offsets), f"{name}_starts is empty")
    require_true(
        offsets[0] == 0 and offsets[-1] == total,
        f"{name}_starts must run from 0 to {total}, got {offsets[0]} to {offsets[-1]}",
    )
    require_true(offsets[1:] > offsets[:-1], f"a {name} is empty")


def _check_trees(cascade: Cascade) -> None:
    """Check that the nodes of each tree form a binary tree in topological order."""
    node_count = len(cascade.nodes)
    tree_sizes = np.diff(cascade.tree_starts)
    root_indices = np.repeat(cascade.tree_starts[:-1], tree_sizes)
    indices_in_tree = np.arange(node_count) - root_indices
    children = cascade.nodes["children"]
    check_range("child index", children, 0, np.repeat(tree_sizes - 1, tree_sizes)[:, None])

    is_leaf = children == 0
    follows_parent = children > indices_in_tree[:, None]
    require_true(is_leaf | follows_parent, "a tree has a cycle, or a node that precedes its parent")
    child_indices = (children + root_indices[:, None])[~is_leaf]
    parent_counts = np.bincount(child_indices, minlength=node_count)
    expected_counts = indices_in_tree > 0
    require_true(
        parent_counts == expected_counts, "each non-root node must have exactly one parent"
    )
    require_true(
        cascade.nodes["votes"][~is_leaf] == 0, "a branch has both a leaf value and a child"
    )


def _check_values(cascade: Cascade) -> None:
    """Check that all floating-point values are finite and that their sums cannot overflow."""
    for name, values, limit in [
        ("stage threshold", cascade.stage_thresholds, np.inf),
        ("node threshold", cascade.nodes["threshold"], np.inf),
        ("box weight", cascade.nodes["weights"], MAX_ABS_VALUE),
        ("leaf value", cascade.nodes["votes"], MAX_ABS_VALUE),
    ]:
        require_true(np.isfinite(values), f"a {name} is not a finite number")
        check_range(name, values, -limit, limit)


def _check_channels(cascade: Cascade) -> None:
    """Check that each box refers to a channel that the feature type provides."""
    is_used = cascade.nodes["weights"] != 0
    require_true(is_used[:, :-1] >= is_used[:, 1:], "an unused box precedes a used box")
    channels = cascade.nodes["boxes"][..., 4]
    if cascade.feature_type == "haar":
        check_range("channel index", channels, GRAY, TILTED)
        matches_first_box = channels == channels[:, :1]
        require_true(~is_used | matches_first_box, "a feature mixes upright and tilted boxes")
    elif cascade.feature_type == "lbp":
        check_range("channel index", channels, GRAY, GRAY)
    else:
        check_range("channel index", channels, GRAY, MAGNITUDE + ORIENTATION_COUNT)
        require_true(channels != TILTED, f"channel index {TILTED} (tilted) requires kind haar")


def _check_boxes(cascade: Cascade) -> None:
    """Check that every pixel that a feature reads is inside the window."""
    boxes = cascade.nodes["boxes"].astype(np.int64)  # int32 sums could overflow back into range
    x, y, width, height, channels = boxes.transpose(2, 0, 1)
    left, right = x, x + width
    top, bottom = y, y + height
    border = 0

    if cascade.feature_type == "haar":
        # For a tilted box, (x, y) is the top corner; width runs down-right and height down-left.
        is_tilted = channels == TILTED
        left = left - height * is_tilted
        bottom = bottom + width * is_tilted
    elif cascade.feature_type == "lbp":
        right = x + 3 * width
        bottom = y + 3 * height
    else:
        require_true(
            cascade.width % CELL_SIZE == 0 and cascade.height % CELL_SIZE == 0,
            f"window size must be a multiple of {CELL_SIZE}, got {cascade.width}x{cascade.height}",
        )
        require_true(
            boxes[..., :4] % CELL_SIZE == 0,
            f"each box coordinate must be a multiple of {CELL_SIZE}",
        )
        is_used = cascade.nodes["weights"] != 0
        border = CELL_SIZE * is_used

    is_inside = (left >= border) & (right <= cascade.width - border) & (width >= 0)
    is_inside &= (top >= border) & (bottom <= cascade.height - border) & (height >= 0)
    require_true(
        is_inside, f"a feature extends outside the {cascade.width}x{cascade.height} window"
    )
