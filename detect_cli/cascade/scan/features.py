"""Feature and tree evaluation, shared by the reference scan, the vectorized scan and training.

The kernels have these parameters in common, for N windows:

- `integral`: Flattened integral images. They may overflow: box sums are exact in modular
  arithmetic.
- `origins`: `(N,)` indices in `integral` of the windows' top-left corners. This is an index array
  under NumPy, and a group of packets in compiled code.
- `corners`: Offsets from an origin to the corners of a feature's boxes.
- `windows`: The tuple `(integral, origins, inverse_norms)`.
- `integral16`: The low 16 bits of the gray and tilted integral images, which `NARROW` nodes read.
  It is None for channel cascades, so that Numba omits the branches that they never take.
- `nodes`: `PREPARED_NODE` records of one stage.

Loads bound the speed. On Zen 3, `frontalface_alt` reads 7.9 vectors per packet and stump. The CPU
loads two per cycle, but the 44% that straddle a cache line count twice, which accounts for 5.7 of
the 8.4 cycles measured. `SHARED_EDGE` and `NARROW` nodes exist to load less.

To match OpenCV's results, the floating-point operations must keep their types and their order.
"""

from typing import Any

import numpy as np

from detect_cli.cascade.model import ORIENTATION_COUNT
from detect_cli.jit import kernel
from detect_cli.jit.simd import LANE_COUNT, load_pair, lookup_words

# Node types, which read 4, 6, 8, 12 and 16 corners. The first box has weight 1, except in
# THREE_BOXES.
ONE_BOX, SHARED_EDGE, TWO_BOXES, THREE_BOXES, LBP = range(5)
BOX_TYPE_MASK = 3
USE_INTEGRAL16 = LANE_COUNT == 16  # 16-bit loads are no faster with 8 lanes
NARROW = 8 if USE_INTEGRAL16 else 0  # flag in the type of a node whose value fits in 16 bits

_ANGLES = np.arange(ORIENTATION_COUNT) * np.pi / ORIENTATION_COUNT
_COSINES = tuple(np.cos(_ANGLES).astype(np.float32))
_SINES = tuple(np.sin(_ANGLES).astype(np.float32))
_ORIENTATION_GAIN = np.float32(1 / (1 - _COSINES[1]))


@kernel
def _subtract_corners(integral: np.ndarray, origins: Any, corners: np.ndarray, index: int) -> Any:
    """Return the integral at `corners[index]` minus the integral at `corners[index + 1]`."""
    first, second = load_pair(corners, index)
    return integral[origins + first] - integral[origins + second]


@kernel
def _sum_box(integral: np.ndarray, origins: Any, corners: np.ndarray, index: int) -> Any:
    """Return the sum over the box with the corners `corners[index : index + 4]`."""
    first_edge = _subtract_corners(integral, origins, corners, index)
    return first_edge - _subtract_corners(integral, origins, corners, index + 2)


@kernel
def compute_inverse_norm(integral: np.ndarray, origins: Any, corners: Any, area: float) -> Any:
    """Return `(N,)` float32 `1 / (area * std)`, with std in gray levels; inf where std is 0.

    Args:
        integral: Flattened int32 integral images.
        origins: `(N,)` indices in `integral` of the windows' top-left corners.
        corners: `(8,)` offsets from an origin: 4 for the pixel sum, then 4 for the squared sum.
        area: Area of the normalization box, in pixels.
    """
    pixel_sum = _sum_box(integral, origins, corners, 0).astype(np.float64)
    squared_sum = _sum_box(integral, origins, corners, 4).astype(np.uint32).astype(np.float64)
    norm = np.sqrt(squared_sum * area - pixel_sum * pixel_sum)
    return (1.0 / norm).astype(np.float32)


@kernel
def sum_weighted_boxes(
    integral: np.ndarray,
    origins: Any,
    corners: np.ndarray,
    weights: np.ndarray,
    node_type: int,
    dtype: Any,
) -> Any:
    """Return the `(N,)` weighted sum of a node's box sums.

    Args:
        integral: Flattened integral images.
        origins: `(N,)` indices in `integral` of the windows' top-left corners.
        corners: Offsets from an origin, 4 per box.
        weights: `(3,)` weight of each box.
        node_type: `ONE_BOX`, `SHARED_EDGE`, `TWO_BOXES` or `THREE_BOXES`.
        dtype: Type in which box sums are weighted and added.
    """
    edge = _subtract_corners(integral, origins, corners, 0)
    first = (edge - _subtract_corners(integral, origins, corners, 2)).astype(dtype)
    if node_type == ONE_BOX:
        return first
    if node_type != SHARED_EDGE:
        edge = _subtract_corners(integral, origins, corners, 4)
    second = (edge - _subtract_corners(integral, origins, corners, 6)).astype(dtype) * weights[1]
    if node_type != THREE_BOXES:
        return first + second
    partial_sum = first * weights[0] + second
    return partial_sum + _sum_box(integral, origins, corners, 8).astype(dtype) * weights[2]


@kernel
def _subtract_row(integral: np.ndarray, origins: Any, corners: np.ndarray, row: int) -> Any:
    """Return the three differences of adjacent corners in one `row` of the 4x4 LBP grid."""
    a, b = load_pair(corners, 4 * row)
    c, d = load_pair(corners, 4 * row + 2)
    return (
        integral[origins + a] - integral[origins + b],
        integral[origins + b] - integral[origins + c],
        integral[origins + c] - integral[origins + d],
    )


@kernel
def _append_bit(code: Any, cell: Any, center: Any) -> Any:
    """Shift `cell < center` into `code`. Unlike bit masks, doubling occupies no registers."""
    return np.where(cell < center, code + code + 1, code + code)


@kernel
def compute_lbp_complement(integral: np.ndarray, origins: Any, corners: np.ndarray) -> Any:
    """Return the high 3 bits and the low 5 bits of the complement of OpenCV's LBP code.

    A bit is set if its cell is darker than the center cell. Bits run clockwise from the top left.

    Args:
        integral: Flattened integral images.
        origins: `(N,)` indices in `integral` of the windows' top-left corners.
        corners: `(16,)` offsets from an origin to the corners of the 3x3 cells, in row-major order.
    """
    upper = _subtract_row(integral, origins, corners, 1)
    lower = _subtract_row(integral, origins, corners, 2)
    left = upper[0] - lower[0]
    center = upper[1] - lower[1]
    right = upper[2] - lower[2]
    top = _subtract_row(integral, origins, corners, 0)
    zero = center & 0
    high_bits = _append_bit(zero, top[0] - upper[0], center)
    high_bits = _append_bit(high_bits, top[1] - upper[1], center)
    high_bits = _append_bit(high_bits, top[2] - upper[2], center)
    low_bits = _append_bit(zero, right, center)
    bottom = _subtract_row(integral, origins, corners, 3)
    low_bits = _append_bit(low_bits, lower[2] - bottom[2], center)
    low_bits = _append_bit(low_bits, lower[1] - bottom[1], center)
    low_bits = _append_bit(low_bits, lower[0] - bottom[0], center)
    return high_bits.astype(np.int32), _append_bit(low_bits, left, center).astype(np.int32)


@kernel
def _evaluate_box_split(windows: Any, integral16: Any, node: Any, node_type: int) -> Any:
    """Return which windows take the left branch of a Haar or channel `node`."""
    integral, origins, inverse_norms = windows
    corners = node["corners"]
    box_type = node_type & BOX_TYPE_MASK
    if integral16 is not None and node_type & NARROW:
        weights16 = node["weights16"]
        value16 = sum_weighted_boxes(integral16, origins, corners, weights16, box_type, np.int16)
        return value16.astype(np.float32) * inverse_norms < node["threshold"]
    value = sum_weighted_boxes(integral, origins, corners, node["weights"], box_type, np.float32)
    return value * inverse_norms < node["threshold"]


@kernel
def _evaluate_lbp_split(integral: np.ndarray, origins: Any, node: Any) -> Any:
    """Return which windows take the left branch of an LBP `node`."""
    word_index, shift = compute_lbp_complement(integral, origins, node["corners"])
    # The shift moves the code's bit of the 256-bit subset into the sign bit.
    return (lookup_words(node["subset"], word_index) << shift) < 0


@kernel
def _evaluate_split(windows: Any, integral16: Any, node: Any, is_lbp: bool) -> Any:
    """Return which windows take the left branch of `node`."""
    if integral16 is not None and is_lbp:
        return _evaluate_lbp_split(windows[0], windows[1], node)
    return _evaluate_box_split(windows, integral16, node, node["type"])


@kernel
def add_trees(sums: Any, windows: Any, integral16: Any, nodes: np.ndarray) -> Any:
    """Return `(N,)` `sums` plus the gain of each node at which a window takes the left branch.

    This handles any stage. `add_box_stumps` and `add_lbp_stumps` are faster special cases.
    """
    # A constant argument makes LLVM generate a specialized loop for each call.
    if integral16 is not None and nodes[0]["type"] & LBP:
        return _traverse_trees(sums, windows, integral16, nodes, True)
    return _traverse_trees(sums, windows, integral16, nodes, False)


@kernel
def _traverse_trees(sums: Any, windows: Any, integral16: Any, nodes: Any, is_lbp: bool) -> Any:
    """Evaluate every node for every window, and mask out the nodes off the window's path."""
    # Unsigned indices, here and in other kernels, omit Numba's check for a negative index.
    root_index = 0
    while root_index < len(nodes):
        root = nodes[np.uint64(root_index)]
        goes_left = _evaluate_split(windows, integral16, root, is_lbp)
        sums += np.where(goes_left, root["gain"], 0)
        current_node = np.where(goes_left, root["children"][0], root["children"][1])
        for node_index in range(1, root["tree_size"]):
            node = nodes[np.uint64(root_index + node_index)]
            is_on_path = current_node == node_index
            goes_left = _evaluate_split(windows, integral16, node, is_lbp)
            sums += np.where(goes_left & is_on_path, node["gain"], 0)
            if node_index + 1 < root["tree_size"]:
                child = np.where(goes_left, node["children"][0], node["children"][1])
                current_node = np.where(is_on_path, child, current_node)
        root_index += root["tree_size"]
    return sums


@kernel
def add_lbp_stumps(sums: Any, windows: Any, integral16: Any, nodes: np.ndarray) -> Any:
    """Compute `add_trees` for a stage of LBP stumps."""
    if integral16 is None:
        return sums
    integral, origins, _ = windows
    for node in nodes:
        if USE_INTEGRAL16:
            goes_left = _evaluate_lbp_split(integral16, origins, node)
        else:
            goes_left = _evaluate_lbp_split(integral, origins, node)
        sums += np.where(goes_left, node["gain"], 0)
    return sums


@kernel
def _add_run(
    sums: Any, windows: Any, integral16: Any, nodes: Any, start: int, node_type: int
) -> Any:
    """Add the stumps of `node_type` from `start` on; return the sums and the next node's index."""
    if start < len(nodes) and nodes[np.uint64(start)]["type"] == node_type:
        end = start + nodes[np.uint64(start)]["run_length"]
        for index in range(np.uint64(start), np.uint64(end)):
            goes_left = _evaluate_box_split(windows, integral16, nodes[index], node_type)
            sums += np.where(goes_left, nodes[index]["gain"], 0)
        start = end
    return sums, start


@kernel
def add_box_stumps(sums: Any, windows: Any, integral16: Any, nodes: np.ndarray) -> Any:
    """Compute `add_trees` for a stage of Haar or channel stumps, sorted by node type."""
    sums, start = _add_run(sums, windows, integral16, nodes, 0, ONE_BOX)
    if integral16 is None or USE_INTEGRAL16:  # otherwise NARROW is 0, and the calls below match
        sums, start = _add_run(sums, windows, integral16, nodes, start, TWO_BOXES)
        sums, start = _add_run(sums, windows, integral16, nodes, start, THREE_BOXES)
    if integral16 is None:
        return sums
    sums, start = _add_run(sums, windows, integral16, nodes, start, NARROW + SHARED_EDGE)
    sums, start = _add_run(sums, windows, integral16, nodes, start, NARROW + TWO_BOXES)
    return _add_run(sums, windows, integral16, nodes, start, NARROW + THREE_BOXES)[0]


@kernel
def compute_gradient(left: Any, right: Any, above: Any, below: Any) -> tuple[Any, Any, Any]:
    """Return float32 `(dx, dy, magnitude)` from the int32 values of each pixel's four neighbors."""
    dx = (right - left).astype(np.float32)
    dy = (below - above).astype(np.float32)
    return dx, dy, np.sqrt(dx * dx + dy * dy)


@kernel
def project_gradient(gradient: tuple[Any, Any, Any], orientation: int) -> Any:
    """Return the int32 response of one orientation channel.

    It is the magnitude for a gradient along the orientation, and falls to 0 at the adjacent ones.

    Args:
        gradient: Result of `compute_gradient`.
        orientation: Index in `[0, ORIENTATIONS)`; the angle is `orientation * pi / ORIENTATIONS`.
    """
    dx, dy, magnitude = gradient
    projection = np.abs(dx * _COSINES[orientation] + dy * _SINES[orientation])
    response = np.maximum(projection - magnitude * _COSINES[1], 0.0)
    return (response * _ORIENTATION_GAIN).astype(np.int32)
