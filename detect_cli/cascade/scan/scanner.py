"""Sliding-window evaluation of cascades over an image pyramid."""

import math
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from detect_cli.cascade.model import Cascade
from detect_cli.cascade.scan import opencv_quirks, pyramid, vectorized
from detect_cli.cascade.scan.prepared_cascade import PreparedCascade
from detect_cli.cascade.scan.vectorized import DEPTH, STAGE_SUMS, ScanParameters, Workspace
from detect_cli.errors import DetectError
from detect_cli.jit import BoundArgument
from detect_cli.jit.simd import LANE_COUNT
from detect_cli.utils.parallel import map_in_threads
lazy from detect_cli.cascade.scan import reference

MIN_TILES_PER_THREAD = 8  # with fewer, starting a thread costs more than it saves
CHUNKS_PER_THREAD = 4  # balances the load, since tiles differ in cost
WINDOWS_PER_CHUNK = 500_000  # bounds the delay of Ctrl-C, which cannot interrupt compiled code
# Weights of level, x, y and cascade index in a key that sorts by cascade, level, y and x.
_SORT_KEY_WEIGHTS = np.array([1 << 40, 1, 1 << 20, 1 << 56])


class ScanResult(NamedTuple):
    """N accepted windows, sorted by cascade, level, row and column.

    Attributes:
        level: `(N,)` index into the scan's `scales`.
        x: `(N,)` left edge, in level pixels.
        y: `(N,)` top edge, in level pixels.
        cascade_index: `(N,)` index into the scanner's `cascades`.
        depth: `(N,)` number of stages passed.
        stage_sums: `(N, S)` sum of each stage; NaN for stages that were not evaluated.
    """

    level: np.ndarray
    x: np.ndarray
    y: np.ndarray
    cascade_index: np.ndarray
    depth: np.ndarray
    stage_sums: np.ndarray

    def select_rows(self, rows: np.ndarray) -> ScanResult:
        """Return the windows that `rows`, an index array or a boolean mask, selects."""
        return ScanResult(*(column[rows] for column in self))


class ScanRegions(NamedTuple):
    """N rectangular regions of the pyramid, to which a scan restricts its windows' centers.

    Attributes:
        level: `(N,)` index into the scan's `scales`.
        centers: `(N, 2)` x and y, in image pixels.
        search_radii: `(N, 2)` maximum distance from `centers` in x and y, in image pixels.
    """

    level: np.ndarray
    centers: np.ndarray
    search_radii: np.ndarray


class Scanner:
    """Scans images with cascades that share one pyramid and its integral images. Thread-safe.

    Args:
        *cascades: Cascades of one feature type.
        threshold_multiplier: Factor m that changes a stage threshold t to `t + (m - 1) * |t|`.
        compiled: If False, use the slow NumPy implementation in `reference.py`.

    Attributes:
        prepared_cascades: One `PreparedCascade` per cascade.
        min_window_size: Smallest window width and smallest window height, in level pixels.
    """

    def __init__(
        self, *cascades: Cascade, threshold_multiplier: float = 1.0, compiled: bool = True
    ) -> None:
        self.cascades = cascades
        self.prepared_cascades = [
            PreparedCascade(cascade, threshold_multiplier) for cascade in cascades
        ]
        self.min_window_size = (
            min(cascade.width for cascade in cascades),
            min(cascade.height for cascade in cascades),
        )
        self._is_compiled = compiled
        self._window_sizes = np.array([(cascade.width, cascade.height) for cascade in cascades])
        self._max_window_size = self._window_sizes.max(axis=0)
        self._stage_counts = np.array([cascade.stage_count for cascade in cascades])
        self._resolutions = np.array(
            [
                np.resize(each.resolutions, self._stage_counts.max())
                for each in self.prepared_cascades
            ]
        )
        self._antialias = cascades[0].feature_type == "channels"
        self._plan = BoundArgument(vectorized.build_plan(self.prepared_cascades))
        # Workspaces are reused, because new memory costs a page fault every 4 kB.
        self._workspace_pool: list[BoundArgument[Workspace]] = []

    def scan(
        self,
        gray: np.ndarray,
        scales: Sequence[float],
        min_std: float = 10.0,
        opencv_compatible: bool = False,
        threads: int = 1,
        min_depth: int | np.ndarray | None = None,
        regions: ScanRegions | None = None,
        level_ranges: np.ndarray | None = None,
        max_windows: float = math.inf,
    ) -> ScanResult:
        """Return the windows that the cascades accept.

        Args:
            gray: `(H, W)` uint8 image.
            scales: Downscale factor of each pyramid level.
            min_std: Windows with at most this standard deviation, in gray levels, are skipped.
                LBP cascades ignore it.
            opencv_compatible: Omit the windows that OpenCV omits (see `opencv_quirks.py`). Only
                `compat.py` sets it, and it requires the compiled scan.
            threads: Maximum number of threads.
            min_depth: Number of stages that a window must pass, for all cascades or for each.
                The default is all stages.
            regions: Parts of the pyramid to scan. The default is every level in full.
            level_ranges: `(C, 2)` first and last level of each cascade. The default is all levels.
            max_windows: Maximum number of windows that the compiled scan may accept.

        Raises:
            DetectError: If more than `max_windows` windows are accepted.
        """
        if gray.dtype != np.uint8 or gray.ndim != 2:
            raise TypeError(f"gray must be a 2-D uint8 array, got {gray.ndim}-D {gray.dtype}")
        geometry = (
            gray.shape,
            self.min_window_size,
            tuple(scales),
            self._antialias,
            opencv_compatible,
        )
        grids = _get_levels(*geometry)
        if regions is None:
            tiles = _get_tiles(*geometry)
        else:
            grids = self._crop_to_regions(grids, regions, gray.shape)
            tiles = pyramid.split_into_tiles(grids)

        max_inverse_norms = [
            each.compute_max_inverse_norm(min_std) for each in self.prepared_cascades
        ]
        min_depths = self._stage_counts
        if min_depth is not None:
            min_depths = np.full_like(min_depths, min_depth)
        if level_ranges is None:
            level_ranges = np.array([(0, len(scales))] * len(self.cascades))
        parameters = ScanParameters(
            np.array(max_inverse_norms), min_depths, level_ranges, opencv_compatible
        )
        octaves = pyramid.build_octaves(gray, tiles)
        if self._is_compiled:
            rows = self._scan_tiles(octaves, tiles, parameters, threads, max_windows)
        else:
            rows = reference.scan_grids(self.prepared_cascades, octaves, grids, parameters)

        # Overlapping regions produce duplicate windows, which `np.unique` removes.
        keys = rows[:, :DEPTH] @ _SORT_KEY_WEIGHTS
        order = keys.argsort() if regions is None else np.unique(keys, return_index=True)[1]
        rows = rows[order]
        level, x, y, cascade_index, depth = rows[:, :STAGE_SUMS].T
        stage_sums = rows[:, STAGE_SUMS:] * self._resolutions[cascade_index]
        evaluated_counts = np.minimum(depth + 1, self._stage_counts[cascade_index])
        stage_sums[np.arange(stage_sums.shape[1]) >= evaluated_counts[:, None]] = np.nan
        return ScanResult(level, x, y, cascade_index, depth, stage_sums)

    def compute_boxes(
        self, result: ScanResult, shape: tuple[int, ...], scales: Sequence[float]
    ) -> np.ndarray:
        """Return the `(N, 4)` x, y, width and height of windows, in image pixels.

        Args:
            result: Windows from `scan`.
            shape: `(height, width)` of the scanned image.
            scales: The scales that were passed to `scan`.
        """
        factors = pyramid.compute_downscale_factors(self.get_levels(shape, scales), shape)[
            result.level
        ]
        corners = np.array([result.x, result.y]).T * factors
        sizes = self._window_sizes[result.cascade_index] * factors
        return np.concatenate([corners, sizes], axis=1)

    def get_levels(self, shape: tuple[int, ...], scales: Sequence[float]) -> np.ndarray:
        """Return one `TILE` record for each of `scales`, for an image of `(height, width)`."""
        return _get_levels(shape, self.min_window_size, tuple(scales), self._antialias, False)

    def _crop_to_regions(
        self, full_levels: np.ndarray, regions: ScanRegions, shape: tuple[int, ...]
    ) -> np.ndarray:
        """Return for each region a grid that covers the windows of every cascade centered in it."""
        grids = full_levels[regions.level]
        factors = pyramid.compute_downscale_factors(grids, shape)
        lower = (regions.centers - regions.search_radii) / factors - self._max_window_size / 2
        upper = (regions.centers + regions.search_radii) / factors - np.divide(
            self.min_window_size, 2
        )
        return pyramid.crop_levels(grids, lower, upper)

    def _scan_tiles(
        self,
        octaves: np.ndarray,
        tiles: np.ndarray,
        parameters: ScanParameters,
        threads: int,
        max_windows: float,
    ) -> np.ndarray:
        """Scan `tiles` in chunks on up to `threads` threads, and return the result rows."""
        threads = min(threads, len(tiles) // MIN_TILES_PER_THREAD)
        scan_chunk = partial(self._scan_chunk, octaves, parameters)
        results = []
        window_count = 0
        for rows in map_in_threads(scan_chunk, _split_into_chunks(tiles, threads), threads):
            results.append(rows)
            window_count += len(rows)
            if window_count > max_windows:
                raise DetectError(
                    "too many windows are accepted to hold in memory; "
                    "increase threshold_multiplier or min_size, or decrease wobble"
                )
        return np.concatenate(results)

    def _scan_chunk(
        self, octaves: np.ndarray, parameters: ScanParameters, tiles: np.ndarray
    ) -> np.ndarray:
        """Scan `tiles` with a workspace from the pool, and return the result rows."""
        source_width = tiles["source_width"].max(initial=0)
        workspace = None
        with suppress(IndexError):
            workspace = self._workspace_pool.pop()
        row_length = source_width + 2 * LANE_COUNT
        if workspace is None or len(workspace.value.resize_buffers.blended_row) < row_length:
            workspace = BoundArgument(vectorized.allocate_workspace(self._plan.value, source_width))
        rows = vectorized.scan_tiles(self._plan, workspace, octaves, tiles, parameters)
        self._workspace_pool.append(workspace)
        return rows


def _split_into_chunks(tiles: np.ndarray, threads: int) -> list[np.ndarray]:
    """Split `tiles` into consecutive chunks with similar window counts."""
    window_count = tiles["columns"] @ tiles["rows"]
    chunk_size = WINDOWS_PER_CHUNK
    if threads > 1:
        chunk_size = min(chunk_size, window_count / threads / CHUNKS_PER_THREAD)
    if window_count <= chunk_size:
        return [tiles]
    # A row of tiles is never split: `skip_after_rejections` carries state from tile to tile.
    row_ends = np.flatnonzero(tiles["x"][1:] <= tiles["x"][:-1])
    chunk_indices = np.cumsum(tiles["columns"] * tiles["rows"])[row_ends] // chunk_size
    chunk_ends = row_ends[np.diff(chunk_indices, prepend=0) > 0]
    return np.split(tiles, chunk_ends + 1)


@lru_cache(maxsize=64)
def _get_levels(
    shape: tuple[int, ...],
    window_size: tuple[int, int],
    scales: tuple[float, ...],
    antialias: bool,
    opencv_compatible: bool,
) -> np.ndarray:
    """Return the pyramid's levels, cached because the images of a batch often have one size."""
    levels = pyramid.build_levels(shape, window_size, scales, antialias)
    return opencv_quirks.drop_last_row(levels, window_size) if opencv_compatible else levels


@lru_cache(maxsize=64)
def _get_tiles(*geometry: Hashable) -> np.ndarray:
    """Return the tiles of `_get_levels(*geometry)`."""
    return pyramid.split_into_tiles(_get_levels(*geometry))
