"""Extract training patches and evaluate features on them, with the scan's own kernels."""

from typing import NamedTuple

import numpy as np

from detect_cli.cascade.model import Cascade
from detect_cli.cascade.scan import pyramid
from detect_cli.cascade.scan.features import (
    LBP,
    NARROW,
    ONE_BOX,
    compute_inverse_norm,
    compute_lbp_complement,
    sum_weighted_boxes,
)
from detect_cli.cascade.scan.integral import IntegralImages, compute_integrals
from detect_cli.cascade.scan.prepared_cascade import IntegralLayout, PreparedCascade
from detect_cli.cascade.scan.resize import ResizeBuffers, allocate_resize_buffers, resize_tile
from detect_cli.cascade.scan.vectorized import allocate_integrals
from detect_cli.jit import compiled
from detect_cli.jit.memory import allocate_aligned
from detect_cli.jit.simd import GROUP, LANE_COUNT, make_packet_group

BATCH_SIZE = len(GROUP) * LANE_COUNT  # patches evaluated together, one per lane
FEATURE_BLOCK_SIZE = (
    64  # features whose bins are stored contiguously for each patch: one cache line
)


def extract_patches(
    gray: np.ndarray, levels: np.ndarray, x: np.ndarray, y: np.ndarray, window_size: tuple[int, int]
) -> np.ndarray:
    """Return the `(N, height, width)` uint8 pixels of N windows, resized exactly as in the scan.

    Args:
        gray: `(H, W)` uint8 image.
        levels: `(N,)` `TILE` record of each window's level.
        x: `(N,)` left edges, in level pixels.
        y: `(N,)` top edges, in level pixels.
        window_size: `(width, height)` in level pixels.
    """
    width, height = window_size
    tiles = levels.copy()
    tiles["x"], tiles["y"] = x, y
    patches = np.empty((len(tiles), height, width), np.uint8)
    buffers = allocate_resize_buffers(width + 2 * LANE_COUNT, height, gray.shape[1])
    _resize_patches(pyramid.build_octaves(gray, tiles), tiles, buffers, patches)
    return patches


@compiled
def _resize_patches(
    octaves: np.ndarray, tiles: np.ndarray, buffers: ResizeBuffers, patches: np.ndarray
) -> int:
    """Fill each of `patches` from the top-left corner of its tile."""
    patch_count, height, width = patches.shape
    for index in range(patch_count):
        resize_tile(octaves, tiles[index], width, height, buffers)
        for y in range(height):
            for x in range(width):
                patches[index, y, x] = buffers.pixels[y * buffers.row_stride + x]
    return patch_count


class _FeaturePlan(NamedTuple):
    """Features whose corner offsets index a `(len(used_offsets), BATCH_SIZE)` array."""

    layout: IntegralLayout
    nodes: np.ndarray
    ratio_epsilons: np.ndarray
    norm_corners: np.ndarray
    norm_area: float
    used_offsets: np.ndarray  # elements of a patch's integral images that any feature reads
    packet_starts: np.ndarray
    needs_tilted: bool
    needs_squared: bool = True


class FeatureEvaluator:
    """Evaluates a pool of F features on patches.

    Args:
        pool: Cascade with one feature per stage. F must be a multiple of `FEATURE_BLOCK_SIZE`.
        ratio_epsilons: `(F,)` float32. A value e > 0 replaces the feature `A - B` by the ratio
            `A / (A + B + e)`.
    """

    def __init__(self, pool: Cascade, ratio_epsilons: np.ndarray) -> None:
        prepared = PreparedCascade(pool)
        row_stride = pool.width // prepared.cell_size + 2 * LANE_COUNT
        row_count = pool.height // prepared.cell_size + 1
        layout = IntegralLayout(prepared.cell_size, 1, row_stride, row_stride * row_count)
        nodes = prepared.build_nodes(layout)
        norm_corners = prepared.build_norm_corners(layout)
        # Interleave the patches of a batch, so that one vector load reads a corner of each.
        used_offsets = np.union1d(nodes["corners"], norm_corners)
        nodes["corners"] = np.searchsorted(used_offsets, nodes["corners"]) * BATCH_SIZE
        norm_corners = np.searchsorted(used_offsets, norm_corners) * BATCH_SIZE
        self._plan = _FeaturePlan(
            layout=layout,
            nodes=nodes,
            ratio_epsilons=ratio_epsilons,
            norm_corners=norm_corners.astype(np.int32),
            norm_area=prepared.norm_area,
            used_offsets=used_offsets,
            packet_starts=np.arange(0, BATCH_SIZE, LANE_COUNT, dtype=np.int32),
            needs_tilted=prepared.has_tilted,
        )

    def compute_values(self, patches: np.ndarray) -> np.ndarray:
        """Return `(F, N)` normalized feature values, or LBP codes, of `(N, H, W)` `patches`."""
        feature_count = len(self._plan.nodes)
        ranges = np.zeros((feature_count, 2), np.float32)
        unused_bins = np.empty(
            (feature_count // FEATURE_BLOCK_SIZE, BATCH_SIZE, FEATURE_BLOCK_SIZE), np.uint8
        )
        batch_values = []
        for start in range(0, len(patches), BATCH_SIZE):
            batch = patches[start : start + BATCH_SIZE]
            batch_values.append(
                self.quantize_values(batch, ranges, 1, unused_bins, 0)[:, : len(batch)]
            )
        return np.hstack(batch_values)

    def quantize_values(
        self, patches: np.ndarray, ranges: np.ndarray, bin_count: int, bins: np.ndarray, first: int
    ) -> np.ndarray:
        """Quantize every feature's value on every patch into `bins`.

        Args:
            patches: `(N, H, W)` uint8 patches.
            ranges: `(F, 2)` float32 lower bound and bins per unit of each feature.
            bin_count: Number of bins, at most 256. Values outside them are clipped.
            bins: uint8 output, indexed by `[block, first + patch, feature within block]`.
            first: Index in `bins` of the first patch.

        Returns:
            `(F, BATCH_SIZE)` unquantized values of the last batch.
        """
        plan = self._plan
        row_stride = plan.layout.row_stride * plan.layout.cell_size + 2 * LANE_COUNT
        image = allocate_resize_buffers(row_stride, patches.shape[1], 0)
        interleaved = allocate_aligned(len(plan.used_offsets) * BATCH_SIZE)
        values = np.empty((len(plan.nodes), BATCH_SIZE), np.float32)
        block_bins = np.empty((FEATURE_BLOCK_SIZE, BATCH_SIZE), np.uint8)
        buffers = image, allocate_integrals(plan.layout), interleaved, values, block_bins
        _quantize_features(plan, patches, buffers, ranges, bin_count, bins, first)
        return values


@compiled
def _quantize_features(
    plan: _FeaturePlan,
    patches: np.ndarray,
    buffers: tuple[ResizeBuffers, IntegralImages, np.ndarray, np.ndarray, np.ndarray],
    ranges: np.ndarray,
    bin_count: int,
    bins: np.ndarray,
    first: int,
) -> int:
    """Implement `FeatureEvaluator.quantize_values`."""
    image, integrals, interleaved, values, block_bins = buffers
    origins = make_packet_group(plan.packet_starts, 0, GROUP)
    patch_count, height, width = patches.shape
    for start in range(0, patch_count, BATCH_SIZE):
        batch_size = min(BATCH_SIZE, patch_count - start)
        for lane in range(batch_size):
            for y in range(height):
                for x in range(width):
                    image.pixels[y * image.row_stride + x] = patches[start + lane, y, x]
            integral, integral16 = integrals
            compute_integrals(image, width, height, integral, integral16, plan.layout, plan)
            for index in range(len(plan.used_offsets)):
                interleaved[index * BATCH_SIZE + lane] = integral[plan.used_offsets[index]]

        inverse_norms = compute_inverse_norm(
            interleaved, origins, plan.norm_corners, plan.norm_area
        )
        for feature in range(len(plan.nodes)):
            node = plan.nodes[feature]
            corners, weights = node["corners"], node["weights"]
            node_type = node["type"] & ~NARROW
            if node_type == LBP:
                high_bits, low_bits = compute_lbp_complement(interleaved, origins, corners)
                value = (255 - ((high_bits << 5) | low_bits)).astype(np.float32)
            else:
                box_sum = sum_weighted_boxes(
                    interleaved, origins, corners, weights, node_type, np.float32
                )
                value = box_sum * inverse_norms
                if plan.ratio_epsilons[feature] > 0:
                    first_box = sum_weighted_boxes(
                        interleaved, origins, corners, weights, ONE_BOX, np.float32
                    )
                    numerator = first_box * inverse_norms
                    box_total = numerator + numerator - value  # A + B, since value is A - B
                    value = numerator / (box_total + plan.ratio_epsilons[feature])
            values[feature][origins] = value

            position = np.maximum((value - ranges[feature, 0]) * ranges[feature, 1], 0.0)
            position = np.where(position < bin_count, position, bin_count - 1)
            block_bins[feature % FEATURE_BLOCK_SIZE][origins] = position.astype(np.int32)
            if (
                feature % FEATURE_BLOCK_SIZE == FEATURE_BLOCK_SIZE - 1
            ):  # transpose the completed block into `bins`
                for lane in range(batch_size):
                    patch_bins = bins[feature // FEATURE_BLOCK_SIZE, first + start + lane]
                    for index in range(FEATURE_BLOCK_SIZE):
                        patch_bins[index] = block_bins[index, lane]
    return patch_count
