"""Scanning an image with the cascades of views that share one pyramid."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from detect_cli.cascade.scan import Scanner, ScanResult, pyramid
from detect_cli.cascade.scan.scanner import ScanRegions
from detect_cli.imaging.affine import WarpedImage, make_rotation_matrix
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.preprocess import PreprocessedImage
from detect_cli.postprocess import belief
from detect_cli.postprocess.mean_shift import cluster_boxes
from detect_cli.structures.box_ops import centers_to_xywh, xywh_to_centers
from detect_cli.structures.boxes import Windows

# A wobbled pass rescans this far around each cluster of promising windows.
RESCAN_RADIUS = 2.0  # pixels of the level
RESCAN_SCALE_RATIO = 1.1
RESCAN_CLUSTER_RADIUS = 0.25, 0.6
REGION_MARGIN = 0.35  # window sizes that the scan extends beyond a requested region


class ScanPass(NamedTuple):
    """The geometry of one scan of a warped image.

    Attributes:
        image: The image before warping.
        warped: The pixels to scan.
        scales: The scale of each pyramid level.
        level_ranges: `(C, 2)` first and last level of each cascade.
    """

    image: PreprocessedImage
    warped: WarpedImage
    scales: list[float]
    level_ranges: np.ndarray


class ProposalGenerator:
    """Scans with C views that have the same orientation and feature type.

    Args:
        model: The model that has the views.
        view_indices: Indices in `model.views`.
        options: Supplies `scale_factor`, `threshold_multiplier` and `rescan`.
        thread_count: Threads that share one scan.
    """

    def __init__(
        self,
        model: ModelConfig,
        view_indices: list[int],
        options: DetectorOptions,
        thread_count: int,
    ) -> None:
        views = [model.views[index] for index in view_indices]
        cascades = [view.cascade for view in views]
        self.view_indices = np.array(view_indices)
        self.matrix = make_rotation_matrix(views[0].angle, views[0].mirror)
        self.scanner = Scanner(*cascades, threshold_multiplier=options.threshold_multiplier)
        self._thread_count = thread_count
        self._overhang = model.overhang
        self._scale_factor = options.scale_factor or model.scale_factor
        self._rescans_nearby = options.rescan == "near"
        self._box_shifts = np.array([view.box_shift for view in views])
        self._box_sizes = np.array([view.box_size for view in views])
        self._max_stage_sums = [belief.compute_max_stage_sums(cascade) for cascade in cascades]
        # A window is promising once it has passed `model.promising` of the weak classifiers.
        fractions = [cascade.stage_starts[1:] / cascade.stage_starts[-1] for cascade in cascades]
        self._promising_depths = np.array([f.searchsorted(model.promising) + 1 for f in fractions])

    def generate_windows(self, image: PreprocessedImage, wobbles: np.ndarray) -> Iterator[Windows]:
        """Yield each view's windows in `image`: unwarped, then under `(W, 2, 2)` `wobbles`."""
        unwarped_pass = self.plan_pass(image, self.matrix)
        is_guided = self._rescans_nearby and len(wobbles) > 0
        result = self.scan_pass(
            unwarped_pass, min_depth=self._promising_depths if is_guided else None
        )
        yield from self._select_accepted(unwarped_pass, result)
        if not unwarped_pass.scales or (is_guided and not len(result.x)):
            return

        regions = None
        if is_guided:
            regions = self._find_rescan_regions(unwarped_pass, result)
            centers, _ = unwarped_pass.warped.unwarp_boxes(regions.centers, regions.search_radii)
        for wobble in wobbles:
            warped = image.get_warped_image(wobble @ self.matrix)
            warped_pass = unwarped_pass._replace(warped=warped)
            if regions is not None:
                regions = regions._replace(centers=warped.warp_points(centers))
            yield from self._select_accepted(warped_pass, self.scan_pass(warped_pass, regions))

    def plan_pass(
        self, image: PreprocessedImage, matrix: np.ndarray, scale_offset: float = 1.0
    ) -> ScanPass:
        """Warp `image` by the `(2, 2)` `matrix`; start at `scale_offset` times the first scale."""
        warped = image.get_warped_image(matrix)
        scale_ranges = image.scale_ranges[self.view_indices] * (scale_offset, 1)
        first_scale = scale_ranges[:, 0].min()
        max_window_size = np.abs(matrix) @ warped.original_size / (1 - 2 * self._overhang + 1e-9)
        available_size = np.minimum(max_window_size, warped.pixels.shape[::-1]) / first_scale
        steps = pyramid.compute_scales(
            available_size.tolist(), self.scanner.min_window_size, self._scale_factor
        )

        # Each view starts on the level nearest to its first scale, and has at least that level.
        low, high = (np.log(scale_ranges / first_scale) / math.log(self._scale_factor)).T
        first_levels = low.round()
        last_levels = np.where(high < low, -1, high.clip(first_levels) + 1e-6).clip(max=len(steps))
        level_ranges = np.column_stack([first_levels, last_levels]).astype(int)
        scales = [first_scale * step for step in steps[: level_ranges.max() + 1]]
        return ScanPass(image, warped, scales, level_ranges)

    def scan_pass(
        self,
        scan_pass: ScanPass,
        regions: ScanRegions | None = None,
        min_depth: np.ndarray | None = None,
    ) -> ScanResult:
        """Run the cascades.

        Args:
            scan_pass: The pixels and levels to scan.
            regions: Restricts the scan; by default to the image's regions and the model's overhang.
            min_depth: `(C,)` stages that a returned window has passed; by default, all.
        """
        image, warped, scales, level_ranges = scan_pass
        if regions is None and (self._overhang or image.regions is not None):
            regions = self._get_default_regions(scan_pass)
        return self.scanner.scan(
            warped.pixels,
            scales,
            image.min_std,
            threads=self._thread_count,
            min_depth=min_depth,
            regions=regions,
            level_ranges=level_ranges,
            max_windows=image.remaining_capacity,
        )

    def map_to_image(
        self, scan_pass: ScanPass, result: ScanResult
    ) -> tuple[np.ndarray, np.ndarray]:
        """Convert the windows in `result`, from `scan_pass`, to boxes of the object's shape.

        Returns:
            `(N, 4)` boxes in original pixels, and a `(N,)` mask of those centered in the image.
        """
        image, warped, scales, _ = scan_pass
        xywh = self.scanner.compute_boxes(result, warped.pixels.shape, scales)
        window_sizes = xywh[:, 2:]
        centers = xywh[:, :2] + window_sizes * (self._box_shifts[result.cascade_index] + 0.5)
        sizes = window_sizes * self._box_sizes[result.cascade_index]
        centers, sizes = warped.unwarp_boxes(centers, sizes)
        # Outside the image there is only replicated border.
        is_inside = np.minimum(centers, warped.original_size - centers).min(axis=1) > 0
        scale = image.scale_to_original
        return centers_to_xywh(centers * scale, sizes * scale), is_inside

    def compute_margins(self, cascade_index: int, stage_sums: np.ndarray) -> np.ndarray:
        """Return the `(N, stages)` margins of one cascade from `(N, >= stages)` `stage_sums`."""
        thresholds = self.scanner.prepared_cascades[cascade_index].thresholds
        own_sums = stage_sums[..., : len(thresholds)]
        return belief.compute_margins(own_sums, thresholds, self._max_stage_sums[cascade_index])

    def _get_default_regions(self, scan_pass: ScanPass) -> ScanRegions:
        """Return the window centers of each level within the overhang and the regions."""
        image, warped, scales, _ = scan_pass
        window_sizes = np.outer(scales, self.scanner.min_window_size)
        inset = (0.5 - self._overhang) * window_sizes
        centers = warped.warp_points(np.array([warped.original_size]) / 2).repeat(len(scales), 0)
        search_radii = np.abs(warped.matrix) @ warped.original_size / 2 - inset
        levels = np.arange(len(scales))
        if image.regions is None:
            return ScanRegions(levels, centers, search_radii)

        # An object centered just inside a region also needs its windows just outside.
        region_centers = warped.warp_points(xywh_to_centers(image.regions))[:, None]
        region_radii = (image.regions[:, 2:] @ np.abs(warped.matrix).T / 2)[:, None]
        region_radii = region_radii + REGION_MARGIN * window_sizes
        low = np.maximum(region_centers - region_radii, centers - search_radii).reshape(-1, 2)
        high = np.minimum(region_centers + region_radii, centers + search_radii).reshape(-1, 2)
        keep = (low <= high).all(axis=1)
        levels = np.tile(levels, len(image.regions))[keep]
        return ScanRegions(levels, (low + high)[keep] / 2, (high - low)[keep] / 2)

    def _find_rescan_regions(self, scan_pass: ScanPass, result: ScanResult) -> ScanRegions:
        """Return a region around each cluster of windows, on each level of about their scale."""
        xywh = self.scanner.compute_boxes(result, scan_pass.warped.pixels.shape, scan_pass.scales)
        scales = np.array(scan_pass.scales)
        labels = cluster_boxes(xywh, RESCAN_CLUSTER_RADIUS)
        order = labels.argsort(kind="stable")
        cluster_starts = np.flatnonzero(np.diff(labels[order], prepend=-1))
        points = np.column_stack([xywh_to_centers(xywh), scales[result.level]])[order]
        low = np.minimum.reduceat(points, cluster_starts)
        high = np.maximum.reduceat(points, cluster_starts)

        ratio = max(RESCAN_SCALE_RATIO, self._scale_factor) * 1.02
        is_in_range = (scales * ratio > low[:, 2:]) & (scales < high[:, 2:] * ratio)
        clusters, levels = np.nonzero(is_in_range)
        top_left = low[clusters, :2]
        bottom_right = high[clusters, :2]
        search_radii = (bottom_right - top_left) / 2 + RESCAN_RADIUS * scales[levels, None]
        return ScanRegions(levels, (top_left + bottom_right) / 2, search_radii)

    def _select_accepted(self, scan_pass: ScanPass, result: ScanResult) -> Iterator[Windows]:
        """Yield, for each view, the windows that passed every stage."""
        xywh, is_inside = self.map_to_image(scan_pass, result)
        for index, cascade in enumerate(self.scanner.cascades):
            keep = (
                is_inside & (result.cascade_index == index) & (result.depth == cascade.stage_count)
            )
            stage_sums = result.stage_sums[keep]
            margins = self.compute_margins(index, stage_sums)
            beliefs = belief.compute_beliefs(margins, cascade.stage_sizes)
            views = self.view_indices[result.cascade_index[keep]]
            yield Windows(xywh[keep], beliefs, margins[:, -1], stage_sums, views)


def create_generators(
    model: ModelConfig, options: DetectorOptions, thread_count: int
) -> list[ProposalGenerator]:
    """Return one generator for each group of the views of `model` that can share a pyramid."""
    groups: dict[object, list[int]] = {}
    for index, view in enumerate(model.views):
        groups.setdefault((view.angle, view.mirror, view.cascade.feature_type), []).append(index)
    return [ProposalGenerator(model, group, options, thread_count) for group in groups.values()]
