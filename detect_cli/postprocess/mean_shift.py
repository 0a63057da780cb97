"""Cluster windows by mean shift over points (center x, center y, log width, log height)."""

import math

import numpy as np

from detect_cli.jit import compiled, kernel
from detect_cli.postprocess.spatial_index import SpatialIndex, build_index, query_index

# Radius of the flat kernel: a fraction of the box size for position, and a distance in log size.
Radius = tuple[float, float]

BINS_PER_RADIUS = 2  # the windows in a bin become one weighted point, which bounds the cost
MAX_ITERATIONS = 20
TOLERANCE = 1e-3  # a mode has converged when the L1 norm of its shift is below this

# Pack the bin coordinates (log width, log height, x, y) into one int64.
_BIN_STRIDES = [1 << 53, 1 << 44, 1, 1 << 22]


def cluster_boxes(xywh: np.ndarray, radius: Radius) -> np.ndarray:
    """Return the `(N,)` cluster label of each window. Labels are consecutive from 0.

    Args:
        xywh: `(N, 4)` windows, in pixels.
        radius: Kernel radius: a fraction of the box size, and a distance in log size.
    """
    points, window_counts, bin_indices = _bin_points(_convert_to_points(xywh), radius)
    modes = points.copy()
    densities = np.empty(len(points))
    _run_mean_shift(points, window_counts, _index_points(points), radius, modes, densities)

    # The modes label each other, so a mode that a denser one absorbed starts no cluster.
    order = np.argsort(-densities, kind="stable")
    labels = np.full(len(points), -1)
    _label_points(modes, order, modes, _index_points(modes), radius, labels, labels)
    _, consecutive_labels = np.unique(labels, return_inverse=True)
    return consecutive_labels[bin_indices]


def assign_to_modes(mode_xywh: np.ndarray, xywh: np.ndarray, radius: Radius) -> np.ndarray:
    """Return for each window the index of the first mode whose kernel contains it, or -1.

    Args:
        mode_xywh: `(M, 4)` boxes of the modes, by decreasing priority.
        xywh: `(N, 4)` windows, in pixels.
        radius: Kernel radius: a fraction of the box size, and a distance in log size.
    """
    modes = _convert_to_points(mode_xywh)
    points = _convert_to_points(xywh)
    order = np.arange(len(modes))
    mode_labels = np.full(len(modes), -1)
    labels = np.full(len(points), -1)
    _label_points(modes, order, points, _index_points(points), radius, mode_labels, labels)
    return labels


def compute_weighted_means(
    values: np.ndarray, labels: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Return the `(M, D)` weighted mean of the rows with each label.

    Args:
        values: `(N, D)` rows to average.
        labels: `(N,)` labels that cover `range(M)`.
        weights: `(N,)` weight of each row.
    """
    weighted_sums = [np.bincount(labels, weights * column) for column in values.T]
    return np.column_stack(weighted_sums) / np.bincount(labels, weights)[:, None]


def _convert_to_points(xywh: np.ndarray) -> np.ndarray:
    """Return `(N, 4)` center x, center y, log width and log height."""
    centers = xywh[:, :2] + xywh[:, 2:] / 2
    return np.hstack([centers, np.log(xywh[:, 2:])])


def _bin_points(points: np.ndarray, radius: Radius) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each occupied bin's mean point and point count, and each point's bin index."""
    position_step = radius[0] / BINS_PER_RADIUS
    size_step = radius[1] / BINS_PER_RADIUS
    size_bins = np.floor(points[:, 2:] / size_step)
    box_sizes = np.exp(size_bins * size_step)
    position_bins = np.floor(points[:, :2] / (box_sizes * position_step))
    keys = np.hstack([size_bins, position_bins]).astype(np.int64) @ _BIN_STRIDES
    _, bin_indices, point_counts = np.unique(keys, return_inverse=True, return_counts=True)
    means = compute_weighted_means(points, bin_indices, np.ones(len(points)))
    return means, point_counts, bin_indices


def _index_points(points: np.ndarray) -> SpatialIndex:
    """Index points by center and square root of area."""
    return build_index(points[:, :2], np.exp(points[:, 2:].mean(axis=1)))


@kernel
def _query_neighbors(
    mode: np.ndarray, points: np.ndarray, index: SpatialIndex, radius: Radius, use_aspect: bool
) -> int:
    """Write the points inside the kernel at `mode` to `index.results`, and return their count."""
    position_radius, size_radius = radius
    x, y = mode[0], mode[1]
    radius_x = position_radius * math.exp(mode[2])
    radius_y = position_radius * math.exp(mode[3])
    sqrt_area = math.exp((mode[2] + mode[3]) / 2)
    max_size_ratio = math.exp(size_radius / math.sqrt(2))
    size_range = sqrt_area / max_size_ratio, sqrt_area * max_size_ratio
    candidate_count = query_index(index, x, y, (radius_x, radius_y, 0.0), size_range)

    neighbor_count = 0
    for candidate in index.results[:candidate_count]:
        point = points[candidate]
        log_width_ratio = point[2] - mode[2]
        log_height_ratio = point[3] - mode[3]
        area_term = (log_width_ratio + log_height_ratio) ** 2
        aspect_term = use_aspect * (log_width_ratio - log_height_ratio) ** 2
        squared_distance = ((point[0] - x) / radius_x) ** 2 + ((point[1] - y) / radius_y) ** 2
        squared_distance += (area_term + aspect_term) / 2 / size_radius**2
        # Branchless in-place compaction.
        index.results[neighbor_count] = candidate
        neighbor_count += squared_distance <= 1
    return neighbor_count


@compiled
def _run_mean_shift(
    points: np.ndarray,
    window_counts: np.ndarray,
    index: SpatialIndex,
    radius: Radius,
    modes: np.ndarray,
    densities: np.ndarray,
) -> int:
    """Shift `modes` in place until they converge. `densities` gets each kernel's window count."""
    for mode_index in range(len(modes)):
        mode = modes[mode_index]
        for _ in range(MAX_ITERATIONS):
            neighbor_count = _query_neighbors(mode, points, index, radius, True)
            neighbors = index.results[:neighbor_count]
            total_count = 0
            for neighbor in neighbors:
                total_count += window_counts[neighbor]
            densities[mode_index] = total_count
            if total_count == 0:
                break

            shift = 0.0
            for axis in range(4):
                weighted_sum = 0.0
                for neighbor in neighbors:
                    weighted_sum += window_counts[neighbor] * points[neighbor, axis]
                mean = weighted_sum / total_count
                shift += abs(mean - mode[axis])
                mode[axis] = mean
            if shift < TOLERANCE:
                break
    return 0


@compiled
def _label_points(
    modes: np.ndarray,
    order: np.ndarray,
    points: np.ndarray,
    index: SpatialIndex,
    radius: Radius,
    mode_labels: np.ndarray,
    point_labels: np.ndarray,
) -> int:
    """In `order`, assign to each unlabeled mode the unlabeled points inside its kernel.

    The aspect ratio is ignored, so that views with different window shapes merge on one object.
    """
    for mode_index in order:
        if mode_labels[mode_index] >= 0:
            continue
        neighbor_count = _query_neighbors(modes[mode_index], points, index, radius, False)
        for neighbor in index.results[:neighbor_count]:
            if point_labels[neighbor] < 0:
                point_labels[neighbor] = mode_index
    return 0
