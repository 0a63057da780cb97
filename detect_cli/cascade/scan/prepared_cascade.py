"""Convert a cascade's boxes to integral image offsets, and its leaf values to fixed point."""

from typing import Any, NamedTuple

import numpy as np

from detect_cli.cascade.model import CELL_SIZE, GRAY, MAGNITUDE, ORIENTATION_COUNT, TILTED, Cascade
from detect_cli.cascade.scan.features import (
    LBP,
    NARROW,
    ONE_BOX,
    SHARED_EDGE,
    THREE_BOXES,
    TWO_BOXES,
    USE_INTEGRAL16,
)
from detect_cli.jit import kernel

SQUARED = (
    MAGNITUDE + ORIENTATION_COUNT + 1
)  # channel of squared pixels; follows the feature channels
CHANNEL_COUNT = SQUARED + 1
THRESHOLD_EPSILON = np.float32(1e-5)  # OpenCV subtracts this from every stage threshold

PREPARED_NODE = np.dtype(
    [
        ("corners", np.int32, 16),  # offsets from a window's origin in the integral images
        ("subset", np.int32, 8),  # LBP subset in reverse word order, for complemented codes
        ("type", np.int32),  # a node type of `features.py`
        ("weights", np.float32, 3),
        ("weights16", np.int16, 3),  # weights of a NARROW node
        ("threshold", np.float32),
        ("gain", np.int32),  # rightmost leaf value of the left branch, minus that of the right
        ("tree_size", np.int32),  # number of nodes in this node's tree
        ("run_length", np.int32),  # number of consecutive stumps of this type, from this one
        ("children", np.int32, 2),  # indices within the tree; 0 for a leaf
    ],
    align=True,
)

# Permutations of the corners a, b, c, d that preserve a - b - c + d, then those that negate it.
_PERMUTATIONS = np.array([[0, 1, 2, 3], [0, 2, 1, 3], [3, 2, 1, 0], [3, 1, 2, 0]])
_SIGNED_PERMUTATIONS = np.concatenate([_PERMUTATIONS, _PERMUTATIONS[:, [1, 0, 3, 2]]])


class IntegralLayout(NamedTuple):
    """The memory layout of all channels' integral images in one flat array.

    Attributes:
        cell_size: Pixels per element, along each axis.
        phase_count: 1, or 2 to store even and odd columns separately, which makes windows at a
            stride of 2 adjacent in memory.
        row_stride: Elements per row.
        channel_stride: Elements per channel.
    """

    cell_size: int
    phase_count: int
    row_stride: int
    channel_stride: int


@kernel
def compute_offset(layout: IntegralLayout, x: Any, y: Any, channel: Any) -> Any:
    """Return the flat index in `layout` of the integral of `channel` at pixel `(x, y)`."""
    column = x // layout.cell_size
    phase_mask = layout.phase_count - 1
    column_offset = (column & phase_mask) * (layout.row_stride // 2) + (column >> phase_mask)
    row_start = channel * layout.channel_stride + y // layout.cell_size * layout.row_stride
    return row_start + column_offset


class PreparedCascade:
    """A cascade in the form that the kernels of `features.py` read.

    Stage sums are 32-bit fixed point: integer addition is independent of the order of the trees,
    and the resolution is sufficient to match OpenCV's float64 sums.

    Args:
        cascade: Cascade to prepare, with S stages.
        threshold_multiplier: Factor m that changes a stage threshold t to `t + (m - 1) * |t|`.

    Attributes:
        cell_size: Pixels per integral image element, along each axis.
        node_starts: `(S + 1,)` index of each stage's first node, then the node count.
        resolutions: `(S,)` value of one fixed-point unit of each stage sum.
        thresholds: `(S,)` stage thresholds, with the multiplier applied.
        fixed_thresholds: `(S,)` the same thresholds in fixed point.
        base_sums: `(S,)` fixed-point stage sums of a window that takes every right branch.
        uses_stumps: Whether the specialized kernels for stumps apply.
        has_tilted: Whether any feature reads the tilted integral image.
        norm_area: Area in pixels of the normalization box: the window without its border cells.
    """

    def __init__(self, cascade: Cascade, threshold_multiplier: float = 1.0) -> None:
        self.cascade = cascade
        self.cell_size = CELL_SIZE if cascade.feature_type == "channels" else 1
        self.node_starts = cascade.tree_starts[cascade.stage_starts].astype(np.int64)
        node_stages = np.repeat(np.arange(cascade.stage_count), np.diff(self.node_starts))

        self.resolutions = _compute_resolutions(cascade)
        thresholds = (cascade.stage_thresholds - THRESHOLD_EPSILON).astype(np.float64)
        self.thresholds = thresholds + (threshold_multiplier - 1) * np.abs(thresholds)
        fixed_thresholds = np.ceil(self.thresholds / self.resolutions)
        self.fixed_thresholds = fixed_thresholds.clip(-(2**31), 2**31 - 1).astype(np.int32)

        prepare = _prepare_lbp_features if cascade.feature_type == "lbp" else _prepare_box_features
        nodes, corners = prepare(cascade)
        roots = cascade.tree_starts[:-1]
        tree_sizes = np.diff(cascade.tree_starts)
        node_roots = np.repeat(roots, tree_sizes)
        nodes["threshold"] = cascade.nodes["threshold"]
        nodes["tree_size"] = np.repeat(tree_sizes, tree_sizes)
        nodes["children"] = cascade.nodes["children"]
        self.has_tilted = bool((corners[..., 2] == TILTED).any())
        # LBP cells too large for 16 bits are rare. Evaluating them as trees saves compiling a loop.
        has_wide_lbp = USE_INTEGRAL16 and LBP in nodes["type"]
        self.uses_stumps = len(nodes) == len(roots) and not has_wide_lbp

        leaf_values = cascade.nodes["votes"] / self.resolutions[node_stages, None]
        leaf_values = np.rint(leaf_values).astype(np.int64)
        left, right = _find_rightmost_leaves(leaf_values, nodes["children"], node_roots)
        nodes["gain"] = left - right
        self.base_sums = np.add.reduceat(right[roots], cascade.stage_starts[:-1]).astype(np.int32)

        # Sorting a stage's trees by size and node types makes the branches predictable.
        root_types = nodes["type"][node_roots]
        last_types = nodes["type"][node_roots + nodes["tree_size"] - 1]
        order = np.lexsort((last_types, root_types, nodes["tree_size"], node_stages))
        self._nodes = nodes.take(order)
        self._corners = corners.take(order, axis=0)
        if self.uses_stumps:
            run_ids = node_stages * (NARROW + LBP + 1) + self._nodes["type"]
            run_ends = np.searchsorted(run_ids, run_ids, "right")
            self._nodes["run_length"] = run_ends - np.arange(len(run_ids))

        border = self.cell_size
        width, height = cascade.width - 2 * border, cascade.height - 2 * border
        self.norm_area = float(width * height)
        norm_boxes = [[border, border, width, height, channel] for channel in (GRAY, SQUARED)]
        self._norm_corners = _compute_box_corners(np.array(norm_boxes)).reshape(8, 3)

    def compute_max_inverse_norm(self, min_std: float) -> float:
        """Return the exclusive upper bound on the inverse norm of a window with std > `min_std`.

        The bound is rounded up to float32, so a float32 comparison agrees with OpenCV's in float64.
        """
        exact = 1 / min_std / self.norm_area
        rounded = np.float32(exact)
        if float(rounded) < exact:
            rounded = np.nextafter(rounded, np.float32(np.inf))
        return float(rounded)

    def build_nodes(self, layout: IntegralLayout) -> np.ndarray:
        """Return the `PREPARED_NODE` records, with corner offsets for `layout`."""
        nodes = self._nodes.copy()
        x, y, channel = np.moveaxis(self._corners, -1, 0)
        nodes["corners"][:, : x.shape[1]] = compute_offset(layout, x, y, channel)
        return nodes

    def build_norm_corners(self, layout: IntegralLayout) -> np.ndarray:
        """Return the `(8,)` corner offsets in `layout` that `compute_inverse_norm` takes."""
        return compute_offset(layout, *self._norm_corners.T).astype(np.int32)


def _compute_resolutions(cascade: Cascade) -> np.ndarray:
    """Return for each stage the smallest power of two that keeps its sum below 2**30 units."""
    max_abs_leaves = cascade.compute_tree_maxima(np.abs(cascade.nodes["votes"]).max(axis=1))
    max_abs_sums = cascade.compute_stage_sums(max_abs_leaves)
    if cascade.carries_sums:
        max_abs_sums = np.full_like(max_abs_sums, max_abs_sums[-1])
    return np.ldexp(1.0, np.frexp(max_abs_sums)[1] - 30)


def _find_rightmost_leaves(
    leaf_values: np.ndarray, children: np.ndarray, roots: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the value of the rightmost leaf in each node's left branch and right branch."""
    has_left_child, has_right_child = (children > 0).T
    rightmost = np.where(has_right_child, roots + children[:, 1], np.arange(len(leaf_values)))
    while (rightmost != rightmost[rightmost]).any():  # pointer jumping
        rightmost = rightmost[rightmost]
    right = leaf_values[rightmost, 1]
    left = np.where(has_left_child, right[roots + children[:, 0]], leaf_values[:, 0])
    return left, right


def _compute_box_corners(boxes: np.ndarray) -> np.ndarray:
    """Return `(..., 4, 3)` x, y and channel of the corners a, b, c, d of `(..., 5)` boxes."""
    x, y, width, height, channel = np.moveaxis(boxes[..., None], -2, 0)
    dx = width * np.array([0, 1, 0, 1], np.int32)
    dy = height * np.array([0, 0, 1, 1], np.int32)
    is_tilted = channel == TILTED
    corner_x = x + dx - is_tilted * dy
    corner_y = y + dy + is_tilted * dx
    return np.stack([corner_x, corner_y, np.broadcast_to(channel, dx.shape)], axis=-1)


def _prepare_lbp_features(cascade: Cascade) -> tuple[np.ndarray, np.ndarray]:
    """Return nodes with their types and subsets, and their `(N, 16, 3)` corners."""
    x, y, width, height, _ = cascade.nodes["boxes"][:, 0].T[..., None]
    fits_uint16 = (255 * width * height < 2**16)[:, 0]
    nodes = np.zeros(len(cascade.nodes), PREPARED_NODE)
    nodes["subset"] = cascade.nodes["subset"][:, ::-1]
    nodes["type"] = LBP + NARROW * fits_uint16
    row, column = np.divmod(np.arange(16), 4)
    corner_x = x + width * column
    corner_y = y + height * row
    return nodes, np.stack([corner_x, corner_y, np.full_like(corner_x, GRAY)], axis=-1)


def _prepare_box_features(cascade: Cascade) -> tuple[np.ndarray, np.ndarray]:
    """Return nodes with their types and weights, and their `(N, 12, 3)` corners."""
    boxes = cascade.nodes["boxes"]
    weights = cascade.nodes["weights"].copy()
    corners = _compute_box_corners(boxes * (weights != 0)[..., None])
    # Moving the first weight's sign into the corner order usually leaves a weight of 1.
    is_negative = weights[:, 0] < 0
    corners[is_negative, 0] = corners[is_negative, 0][:, _SIGNED_PERMUTATIONS[len(_PERMUTATIONS)]]
    weights[is_negative, 0] *= -1

    is_narrow = np.zeros(len(boxes), bool)
    shares_edge = np.zeros(len(boxes), bool)
    if cascade.feature_type == "haar":
        # Most Haar features are a box and one of its halves, which have two corners in common.
        shares_edge = _move_shared_edge_first(corners, weights)
        if USE_INTEGRAL16:
            is_narrow = _fits_int16(boxes, cascade.nodes["weights"])
            shares_edge &= is_narrow  # `add_box_stumps` has no 32-bit loop for SHARED_EDGE

    nodes = np.zeros(len(boxes), PREPARED_NODE)
    nodes["weights"] = weights
    nodes["weights16"] = weights * is_narrow[:, None]
    needs_three_weights = (weights[:, 2] != 0) | (weights[:, 0] != 1)
    nodes["type"] = np.select(
        [needs_three_weights, weights[:, 1] == 0, shares_edge],
        [THREE_BOXES + NARROW * is_narrow, ONE_BOX, SHARED_EDGE + NARROW],
        TWO_BOXES + NARROW * is_narrow,
    )
    return nodes, corners.reshape(-1, 12, 3)


def _fits_int16(boxes: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return whether each node's value is an integer in the int16 range for every image."""
    x, y, width, height, channel = np.moveaxis(boxes, -1, 0)
    is_tilted = channel == TILTED
    areas = width * height * (1 + is_tilted)
    # In diagonal coordinates, a tilted box is axis-aligned.
    lower = np.where(is_tilted, [x + y, y - x], [x, y])
    upper = lower + [width, height] * (1 + is_tilted)
    is_inside_first = ((lower >= lower[..., :1]) & (upper <= upper[..., :1])).all(axis=0)
    is_inside_first &= channel == channel[:, :1]
    # Where the second box is inside the first, their weights partly cancel.
    first, second, third = weights.T
    intersection = areas[:, 1] * is_inside_first[:, 1]
    weighted_areas = np.array(
        [
            first * (areas[:, 0] - intersection),
            (first + second) * intersection,
            second * (areas[:, 1] - intersection),
            third * areas[:, 2],
        ]
    )
    positive_sum = weighted_areas.clip(min=0).sum(axis=0)
    negative_sum = weighted_areas.clip(max=0).sum(axis=0)
    max_abs_value = 255 * np.maximum(positive_sum, -negative_sum)
    return (max_abs_value < 2**15) & (weights == weights.round()).all(axis=1)


def _move_shared_edge_first(corners: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Permute two boxes in place to start with their shared edge; return which nodes have one."""
    corner_ids = corners @ np.array([1, 1 << 10, 1 << 20])
    first_ids, second_ids = corner_ids[:, 0], corner_ids[:, 1]
    first_edges = first_ids[:, _PERMUTATIONS[:, 0]] << 30 | first_ids[:, _PERMUTATIONS[:, 1]]
    second_edges = second_ids[:, _SIGNED_PERMUTATIONS[:, 0]] << 30
    second_edges |= second_ids[:, _SIGNED_PERMUTATIONS[:, 1]]
    matches = (first_edges[:, :, None] == second_edges[:, None, :]).reshape(len(corners), -1)
    first_choice, second_choice = np.divmod(matches.argmax(axis=1), len(_SIGNED_PERMUTATIONS))
    rows = np.arange(len(corners))[:, None]
    corners[:, 0] = corners[rows, 0, _PERMUTATIONS[first_choice]]
    corners[:, 1] = corners[rows, 1, _SIGNED_PERMUTATIONS[second_choice]]
    weights[second_choice >= len(_PERMUTATIONS), 1] *= -1
    return matches.any(axis=1)
