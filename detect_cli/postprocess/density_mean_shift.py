"""The scale-adaptive mean shift of Grabner, Beleznai and Bischof, on a window density map.

A single map per image would be too coarse for small objects or too large for memory, so each
octave of window width and each tile of the image has its own map. A cell is one map pixel.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from detect_cli.jit import compiled
from detect_cli.structures.box_ops import centers_to_xywh

CELLS_PER_OBJECT = 8  # width of the narrowest window of an octave
OCTAVE_MARGIN = 0.25  # a map includes windows up to this many octaves outside its own
TILE_SIZE = 512  # cells
TILE_MARGIN = 64  # cells
INITIAL_KERNEL_SIZE = 10  # pixels
MAX_ITERATIONS = 50
TOLERANCE = 0.01  # cells; a kernel has converged when its position and size change by no more
# These limits keep a kernel from growing or drifting onto a stronger adjacent object. Both are
# relative to the mean window size at the kernel's seed.
MAX_KERNEL_SIZE = 1.05
MAX_DRIFT = 0.1

# The kernel of an isolated Gaussian must converge to its window, which truncates it at 2 sigma.
# These are the mass of that truncated Gaussian along one axis, and its extent over its std.
_TRUNCATED_MASS = math.erf(math.sqrt(2))
_SIZE_PER_STD = 4 / math.sqrt(1 - 4 * math.exp(-2) / math.sqrt(2 * math.pi) / _TRUNCATED_MASS)


def compute_density_map(
    xywh: np.ndarray, weights: np.ndarray, image_size: tuple[int, int], cell_size: float = 1.0
) -> np.ndarray:
    """Return the `(rows, columns)` sum of one Gaussian per window, with sigma = window size / 4.

    Args:
        xywh: `(N, 4)` windows, in pixels.
        weights: `(N,)` total mass of each Gaussian.
        image_size: Width and height that the map covers, in pixels.
        cell_size: Side length of a map cell, in pixels.
    """
    column_count, row_count = (math.ceil(length / cell_size) for length in image_size)
    density = np.zeros((row_count, column_count))
    cell_xywh = np.ascontiguousarray(xywh / cell_size, np.float64)
    weights = np.ascontiguousarray(weights, np.float64)
    _add_gaussians(cell_xywh, weights, density, np.empty(column_count))
    return density


def find_density_modes(xywh: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Find the modes of the window density.

    Args:
        xywh: `(N, 4)` windows, in pixels.
        weights: `(N,)` non-negative window weights.

    Returns:
        The `(M, 4)` converged kernels and the `(M,)` mass under each, by decreasing mass. The mass
        of an isolated window is its weight.
    """
    # Without a lower bound, a window of zero weight would be lost to rounding.
    min_weight = weights.max(initial=1e-6) * 1e-6
    weights = np.maximum(weights, min_weight)
    kernels = [np.empty((0, 4))]
    masses = [np.empty(0)]
    for cell_size, tile_origin, indices in _iter_tiles(xywh):
        initial_size = max(INITIAL_KERNEL_SIZE / cell_size, 2)
        tile_kernels, tile_masses = _find_tile_modes(
            xywh[indices] / cell_size, weights[indices], tile_origin, initial_size
        )
        kernels.append(tile_kernels * cell_size)
        masses.append(tile_masses)
    return _merge_modes(np.concatenate(kernels), np.concatenate(masses))


def _iter_tiles(xywh: np.ndarray) -> Iterator[tuple[float, np.ndarray, np.ndarray]]:
    """Yield the cell size, origin in cells and window indices of each occupied octave and tile."""
    log_widths = np.log2(xywh[:, 2])
    octaves = np.floor(log_widths)
    for octave in np.unique(octaves):
        cell_size = 2**octave / CELLS_PER_OBJECT
        indices = np.flatnonzero(np.abs(log_widths - octave - 0.5) <= 0.5 + OCTAVE_MARGIN)
        centers = (xywh[indices, :2] + xywh[indices, 2:] / 2) / cell_size
        tiles = centers[octaves[indices] == octave] // TILE_SIZE
        # Each (x, y) pair becomes one complex number, so that np.unique runs in one dimension.
        for tile in np.unique(tiles @ [1, 1j]):
            tile_origin = np.array([tile.real, tile.imag]) * TILE_SIZE
            distances = np.abs(centers - tile_origin - TILE_SIZE / 2)
            in_tile = (distances < TILE_SIZE / 2 + TILE_MARGIN).all(axis=1)
            yield cell_size, tile_origin, indices[in_tile]


def _find_tile_modes(
    xywh: np.ndarray, weights: np.ndarray, tile_origin: np.ndarray, initial_size: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the kernels that converge in one tile, and their masses. All lengths are in cells."""
    # Three sigmas extend a quarter of a window's size beyond its edges.
    map_origin = np.floor((xywh[:, :2] - xywh[:, 2:] / 4).min(axis=0))
    map_size = np.ceil((xywh[:, :2] + xywh[:, 2:] * 1.25).max(axis=0)) - map_origin
    map_xywh = xywh - [*map_origin, 0, 0]
    density = compute_density_map(map_xywh, weights, map_size)
    width_sums = compute_density_map(map_xywh, weights * xywh[:, 2], map_size)
    height_sums = compute_density_map(map_xywh, weights * xywh[:, 3], map_size)

    is_local_maximum = density == cv2.dilate(density, np.ones((3, 3), np.uint8))
    peaks = np.nonzero(is_local_maximum & (density > 0))
    seeds = np.column_stack(peaks[::-1]) + 0.5
    size_sums = np.column_stack([width_sums[peaks], height_sums[peaks]])
    window_sizes = size_sums / density[peaks][:, None]
    integrals = _compute_moment_integrals(density)
    kernels, masses = _run_mean_shift(integrals, seeds, window_sizes, initial_size)
    kernels[:, :2] += map_origin

    # Tiles overlap so that no mode is lost at a border. `_merge_modes` removes the duplicates.
    centers = kernels[:, :2] + kernels[:, 2:] / 2
    distances = np.abs(centers - tile_origin - TILE_SIZE / 2).max(axis=1)
    in_tile = distances < TILE_SIZE / 2 + 2 * CELLS_PER_OBJECT
    return kernels[in_tile], masses[in_tile]


def _compute_moment_integrals(density: np.ndarray) -> np.ndarray:
    """Return `(rows + 1, columns + 1, 5)` integral images of M00, M10, M01, M20 and M02."""
    row_count, column_count = density.shape
    y, x = np.indices(density.shape) + 0.5
    integrals = np.zeros((row_count + 1, column_count + 1, 5))
    for moment_index, factor in enumerate([1, x, y, x * x, y * y]):
        integrals[1:, 1:, moment_index] = (density * factor).cumsum(axis=0).cumsum(axis=1)
    return integrals


def _compute_moments(integrals: np.ndarray, kernels: np.ndarray) -> np.ndarray:
    """Return the `(N, 5)` moments under flat kernels, weighting edge cells by their coverage."""
    columns, column_weights = _compute_edge_taps(kernels[:, 0::2], integrals.shape[1] - 1)
    rows, row_weights = _compute_edge_taps(kernels[:, 1::2], integrals.shape[0] - 1)
    samples = integrals[rows[:, :, None], columns[:, None]]
    return np.einsum("nr,nc,nrcm->nm", row_weights, column_weights, samples)


def _compute_edge_taps(intervals: np.ndarray, cell_count: int) -> tuple[np.ndarray, np.ndarray]:
    """Return `(N, 4)` indices and signed weights that integrate over (start, length) intervals."""
    edges = np.cumsum(intervals, axis=1).clip(0, cell_count)
    lower = np.minimum(edges.astype(int), cell_count - 1)
    fractions = edges - lower
    indices = np.hstack([lower, lower + 1])
    weights = np.hstack([1 - fractions, fractions]) * [-1, 1, -1, 1]
    return indices, weights


def _run_mean_shift(
    integrals: np.ndarray, seeds: np.ndarray, window_sizes: np.ndarray, initial_size: float
) -> tuple[np.ndarray, np.ndarray]:
    """Center each kernel on the mean under it and resize it by the std, until it converges.

    mean = (M10, M01) / M00        std = sqrt((M20, M02) / M00 - mean ** 2)
    """
    max_sizes = MAX_KERNEL_SIZE * window_sizes
    max_drifts = MAX_DRIFT * window_sizes
    min_centers = seeds - max_drifts
    max_centers = seeds + max_drifts
    kernels = centers_to_xywh(seeds, np.minimum(initial_size, max_sizes))
    masses = np.zeros(len(kernels))
    active = np.arange(len(kernels))
    for _ in range(MAX_ITERATIONS):
        moments = _compute_moments(integrals, kernels[active])
        active_masses = moments[:, 0].clip(1e-30)
        masses[active] = active_masses
        normalized = moments / active_masses[:, None]
        means = normalized[:, 1:3]
        stds = np.sqrt((normalized[:, 3:] - means**2).clip(0))

        centers = means.clip(min_centers[active], max_centers[active])
        sizes = (_SIZE_PER_STD * stds).clip(1, max_sizes[active])
        updated = centers_to_xywh(centers, sizes)
        shifts = np.abs(updated - kernels[active]).max(axis=1)
        kernels[active] = updated
        active = active[shifts > TOLERANCE]
        if not len(active):
            break
    return kernels, masses / _TRUNCATED_MASS**2


def _merge_modes(kernels: np.ndarray, masses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Replace modes that lie in each other's kernels by the strongest, at their mean size."""
    centers = kernels[:, :2] + kernels[:, 2:] / 2
    sizes = kernels[:, 2:].copy()
    # Sorting by x limits each comparison to the modes between a kernel's left and right edges.
    x_order = np.argsort(centers[:, 0], kind="stable")
    x_edges = np.cumsum(kernels[:, ::2], axis=1)
    candidate_ranges = np.searchsorted(centers[x_order, 0], x_edges)

    is_unmerged = np.ones(len(masses), bool)
    keep = []
    for mode in np.argsort(-masses, kind="stable"):
        if not is_unmerged[mode]:
            continue
        start, stop = candidate_ranges[mode]
        candidates = x_order[start:stop]
        max_distances = np.minimum(sizes[candidates], sizes[mode]) / 2
        is_close = (np.abs(centers[candidates] - centers[mode]) < max_distances).all(axis=1)
        members = candidates[is_unmerged[candidates] & is_close]
        sizes[mode] = masses[members] @ sizes[members] / masses[members].sum()
        is_unmerged[members] = False
        keep.append(mode)
    return centers_to_xywh(centers[keep], sizes[keep]), masses[keep]


@compiled
def _add_gaussians(
    xywh: np.ndarray, weights: np.ndarray, density: np.ndarray, row_buffer: np.ndarray
) -> int:
    """Add each window's separable Gaussian to `density`, truncated at three sigmas."""
    row_count, column_count = density.shape
    for index in range(len(xywh)):
        sigma_x = xywh[index, 2] / 4
        sigma_y = xywh[index, 3] / 4
        center_x = xywh[index, 0] + 2 * sigma_x
        center_y = xywh[index, 1] + 2 * sigma_y
        left = max(int(center_x - 3 * sigma_x), 0)
        right = min(int(center_x + 3 * sigma_x + 1), column_count)
        top = max(int(center_y - 3 * sigma_y), 0)
        bottom = min(int(center_y + 3 * sigma_y + 1), row_count)

        for column in range(left, right):
            row_buffer[column] = math.exp(-0.5 * ((column + 0.5 - center_x) / sigma_x) ** 2)
        amplitude = weights[index] / (2 * math.pi * sigma_x * sigma_y)
        for row in range(top, bottom):
            row_amplitude = amplitude * math.exp(-0.5 * ((row + 0.5 - center_y) / sigma_y) ** 2)
            for column in range(left, right):
                density[row, column] += row_amplitude * row_buffer[column]
    return 0
