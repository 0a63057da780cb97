"""The reference scan: the kernels of `features.py` under NumPy, on levels resized by OpenCV."""

from collections.abc import Sequence

import cv2
import numpy as np

from detect_cli.cascade.model import GRAY, MAGNITUDE, ORIENTATION_COUNT, TILTED
from detect_cli.cascade.scan.features import (
    add_trees,
    compute_gradient,
    compute_inverse_norm,
    project_gradient,
)
from detect_cli.cascade.scan.prepared_cascade import (
    CHANNEL_COUNT,
    SQUARED,
    IntegralLayout,
    PreparedCascade,
    compute_offset,
)
from detect_cli.cascade.scan.vectorized import (
    CASCADE_INDEX,
    DEPTH,
    LEVEL,
    STAGE_SUMS,
    ScanParameters,
    X,
    Y,
)


def scan_grids(
    prepared_cascades: Sequence[PreparedCascade],
    octaves: np.ndarray,
    grids: np.ndarray,
    parameters: ScanParameters,
) -> np.ndarray:
    """Return one result row for each accepted window, as `vectorized.scan_tiles` does.

    Args:
        prepared_cascades: Cascades of one feature type.
        octaves: Result of `pyramid.build_octaves`.
        grids: `TILE` records of any size.
        parameters: Settings of the scan; `opencv_compatible` is ignored.
    """
    cell_size = prepared_cascades[0].cell_size
    column_count = STAGE_SUMS + max(each.cascade.stage_count for each in prepared_cascades)
    results = [np.empty((0, column_count), np.int32)]
    for grid in grids[grids["columns"] * grids["rows"] > 0]:
        integrals = _compute_integrals(_resize_level(octaves, grid), cell_size)
        layout = IntegralLayout(cell_size, 1, integrals.shape[2], integrals[0].size)
        dy, dx = np.indices((grid["rows"], grid["columns"])).reshape(2, -1) * grid["stride"]
        x, y = grid["x"] + dx, grid["y"] + dy
        for index, prepared in enumerate(prepared_cascades):
            first_level, last_level = parameters.level_ranges[index]
            if not first_level <= grid["level"] <= last_level:
                continue
            is_inside = x + prepared.cascade.width <= grid["width"]
            is_inside &= y + prepared.cascade.height <= grid["height"]
            rows = np.zeros((is_inside.sum(), column_count), np.int32)
            rows[:, LEVEL] = grid["level"]
            rows[:, X] = x[is_inside]
            rows[:, Y] = y[is_inside]
            rows[:, CASCADE_INDEX] = index
            max_inverse_norm = parameters.max_inverse_norms[index]
            _evaluate_cascade(prepared, integrals.ravel(), layout, max_inverse_norm, rows)
            results.append(rows[rows[:, DEPTH] >= parameters.min_depths[index]])
    return np.concatenate(results)


def _resize_level(octaves: np.ndarray, grid: np.void) -> np.ndarray:
    """Return the pixels of the full level that `grid` belongs to."""
    height, width = grid["source_height"], grid["source_width"]
    start = grid["source_offset"]
    source = octaves[start : start + height * width].reshape(height, width)
    return cv2.resize(source, (grid["width"], grid["height"]), interpolation=cv2.INTER_LINEAR_EXACT)


def _compute_integrals(level: np.ndarray, cell_size: int) -> np.ndarray:
    """Return `(CHANNEL_COUNT, H, W)` integral images, sampled every `cell_size` pixels."""
    pixels = level.astype(np.int32)
    channels = np.zeros((CHANNEL_COUNT, *level.shape), np.int32)
    channels[GRAY] = pixels
    channels[SQUARED] = pixels * pixels
    gradient = compute_gradient(
        pixels[1:-1, :-2], pixels[1:-1, 2:], pixels[:-2, 1:-1], pixels[2:, 1:-1]
    )
    channels[MAGNITUDE, 1:-1, 1:-1] = gradient[2].astype(np.int32)
    for orientation in range(ORIENTATION_COUNT):
        channels[MAGNITUDE + 1 + orientation, 1:-1, 1:-1] = project_gradient(gradient, orientation)
    padded = np.pad(channels, ((0, 0), (1, 0), (1, 0)))
    integrals = padded.cumsum(1, np.int32).cumsum(2, np.int32)
    integrals[TILTED] = cv2.integral3(level, sdepth=cv2.CV_32S)[2]
    return integrals[:, ::cell_size, ::cell_size]


def _evaluate_cascade(
    prepared: PreparedCascade,
    integral: np.ndarray,
    layout: IntegralLayout,
    max_inverse_norm: float,
    rows: np.ndarray,
) -> None:
    """Fill in the depth and the stage sums of the result `rows`."""
    origins = compute_offset(layout, rows[:, X], rows[:, Y], GRAY)
    stage_sums = rows[:, STAGE_SUMS:]
    all_nodes = prepared.build_nodes(layout)
    integral16 = integral[: 2 * layout.channel_stride].astype(np.uint16)
    norm_corners = prepared.build_norm_corners(layout)
    with np.errstate(divide="ignore", invalid="ignore"):
        inverse_norms = compute_inverse_norm(integral, origins, norm_corners, prepared.norm_area)

    active = np.arange(len(rows))
    if prepared.cascade.feature_type != "lbp":
        active = active[inverse_norms < np.float32(max_inverse_norm)]
    for stage, threshold in enumerate(prepared.fixed_thresholds):
        if not len(active):
            break
        nodes = all_nodes[prepared.node_starts[stage] : prepared.node_starts[stage + 1]]
        sums = np.full(len(active), prepared.base_sums[stage])
        if prepared.cascade.carries_sums and stage > 0:
            sums += stage_sums[active, stage - 1]
        windows = integral, origins[active], inverse_norms[active]
        sums = add_trees(sums, windows, integral16, nodes)
        stage_sums[active, stage] = sums
        active = active[sums >= threshold]
        rows[active, DEPTH] += 1
