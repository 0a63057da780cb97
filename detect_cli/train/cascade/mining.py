"""Mine hard negatives: background windows that the detector's scan accepts with the cascade."""

import hashlib
import math
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import batched
from typing import NamedTuple, Self

import numpy as np

from detect_cli.cascade.model import Cascade
from detect_cli.cascade.scan import pyramid
from detect_cli.cascade.scan.patch_features import extract_patches
from detect_cli.cascade.scan.scanner import ScanRegions
from detect_cli.errors import DetectError
from detect_cli.imaging import affine
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.structures.box_ops import compute_intersection, compute_pairwise_iou
from detect_cli.train.cascade.positives import WindowGeometry
from detect_cli.train.data import augmentation
from detect_cli.train.data.holdout import DataSplit, shuffle_indices
from detect_cli.train.data.sample import Photo
from detect_cli.train.recipe import Recipe

MAX_PIXELS = 500_000  # a larger image is downscaled to this area
MAX_CACHE_BYTES = 600_000_000  # images that do not fit are decoded again at each visit
BATCH_SIZE = 32  # images; fixed, so that the result does not depend on the number of threads
MAX_SOURCE_IMAGES = 400  # over which the negatives of one stage are spread
MAX_NEGATIVE_IOU = 0.25  # with an object or an ignored region
SCALE_FACTOR = 1.2
REGION_SIDE_LENGTH = 8  # of a random scan region, in window positions


class NegativeSamples(NamedTuple):
    """Mined background windows.

    Attributes:
        patches: `(N, H, W)` uint8 pixels.
        sums: `(N,)` float32 sums in the last stage.
        importance_weights: `(N,)` float32 number of accepted windows that each one represents.
        is_validation: `(N,)` bool, true for windows from a validation image.
    """

    patches: np.ndarray
    sums: np.ndarray
    importance_weights: np.ndarray
    is_validation: np.ndarray

    @classmethod
    def make_empty(cls, window_size: tuple[int, int]) -> Self:
        """Return no samples, for a window of `window_size` (width, height)."""
        width, height = window_size
        patches = np.zeros((0, height, width), np.uint8)
        return cls(patches, np.zeros(0, np.float32), np.zeros(0, np.float32), np.zeros(0, bool))

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        """Return the rows of all `parts`, in order."""
        return cls(*(np.concatenate(columns) for columns in zip(*parts, strict=True)))

    def select_rows(self, rows: np.ndarray) -> NegativeSamples:
        """Return the samples that `rows`, a mask or an index array, selects."""
        return NegativeSamples(*(column[rows] for column in self))


class MiningState(NamedTuple):
    """The progress of mining, which carries over from stage to stage.

    Attributes:
        visit_count: Number of times that an image was scanned, fully or in part.
        epochs: Pixels of the fully scanned images over the pixels of all images.
        acceptance_rate: Estimated fraction of windows that the cascade accepts.
    """

    visit_count: int = 0
    epochs: float = 0.0
    acceptance_rate: float = 1.0


class _VisitResult(NamedTuple):
    """The negatives from one scan of one image, and the statistics of that scan."""

    negatives: NegativeSamples
    accepted_count: int
    scanned_count: int
    pixel_count: int  # 0 for a partial scan


class HardNegativeMiner:
    """Scans images in a seeded, cyclic order for windows that a cascade wrongly accepts.

    Args:
        split: Fully labeled images. Those smaller than the window are skipped.
        window: The cascade's window.
        recipe: Training settings.
        executor: Decodes and scans the images.
        downscale_factor: Minimum factor by which each image is downscaled.

    Attributes:
        samples: The images that are mined; downscaled copies where the cache has space.
        fingerprint: Digest of their pixels and labels.

    Raises:
        DetectError: If no image is as large as the window.
    """

    def __init__(
        self,
        split: DataSplit,
        window: WindowGeometry,
        recipe: Recipe,
        executor: Executor,
        downscale_factor: float = 1,
    ) -> None:
        self._window = window
        self._recipe = recipe
        self._executor = executor
        self._downscale_factor = downscale_factor
        self._cached_count = 0
        self._total_pixels = 0
        self.samples: list[Photo] = []
        self.fingerprint = self._load_samples(split.train)
        self._train_count = len(self.samples)
        self.fingerprint += self._load_samples(split.validation)
        if not self._train_count:  # every training image is smaller than the window
            self._train_count = len(self.samples)
        if not self.samples:
            width, height = window.size
            raise DetectError(
                f"training needs negative images of at least {width}x{height} pixels, "
                "the size of the window"
            )
        self._order = shuffle_indices(len(self.samples), recipe.seed)

    @property
    def validation_samples(self) -> list[Photo]:
        """The images whose negatives are held out of boosting."""
        return self.samples[self._train_count :]

    def mine_negatives(
        self, remaining: NegativeSamples, cascade: Cascade, state: MiningState
    ) -> tuple[NegativeSamples, MiningState]:
        """Mine until there are `recipe.stage_negatives`, or `recipe.passes` epochs are used.

        Args:
            remaining: Earlier negatives that `cascade` still accepts.
            cascade: The stages so far.
            state: Where mining stopped for the previous stage.

        Returns:
            A subsample of the remaining and the new negatives, and the new state.
        """
        recipe = self._recipe
        pipeline = DetectionPipeline(
            self._window.build_model(cascade), DetectorOptions(scale_factor=SCALE_FACTOR)
        )
        # A quota for each image keeps the negatives diverse.
        source_count = min(MAX_SOURCE_IMAGES, max(BATCH_SIZE, len(self.samples) // 2))
        quota = math.ceil(recipe.stage_negatives / source_count)
        min_epochs = self._compute_min_epochs(cascade)

        visit_count, epochs, acceptance_rate = state
        parts = [remaining]
        missing_count = recipe.stage_negatives - len(remaining.sums)
        empty_visit_count = accepted_count = scanned_count = 0
        while epochs < (recipe.passes if missing_count > 0 else min_epochs):
            window_budget = math.inf if epochs < min_epochs else 4 * quota / acceptance_rate
            mine_image = partial(self._mine_image, pipeline, quota, window_budget)
            visit_indices = range(visit_count, visit_count + BATCH_SIZE)
            for result in self._executor.map(mine_image, visit_indices):
                mined_count = len(result.negatives.sums)
                parts.append(result.negatives)
                missing_count -= mined_count
                empty_visit_count = 0 if mined_count else empty_visit_count + 1
                epochs += result.pixel_count / self._total_pixels
                accepted_count += result.accepted_count
                scanned_count += result.scanned_count
            visit_count += BATCH_SIZE
            acceptance_rate = (accepted_count + 1) / (scanned_count + 1)
            if sum(len(part.sums) for part in parts) > 3 * recipe.stage_negatives:
                parts = [self._subsample_negatives(parts, visit_count)]  # bounds the memory
            if empty_visit_count > len(self.samples) and epochs >= min_epochs:
                break
        negatives = self._subsample_negatives(parts, visit_count)
        return negatives, MiningState(visit_count, epochs, acceptance_rate)

    def _load_samples(self, samples: Sequence[Photo]) -> bytes:
        """Extend `self.samples` and the cache, and return the digest of the decoded samples."""
        digest = hashlib.sha256()
        for batch in batched(samples, BATCH_SIZE, strict=False):
            results = self._executor.map(
                lambda sample: sample.load_scaled(MAX_PIXELS, self._downscale_factor), batch
            )
            for sample, loaded in zip(batch, results, strict=True):
                if np.less(loaded.pixels.shape[::-1], self._window.size).any():
                    continue
                for array in loaded:
                    digest.update(array.tobytes())
                self._total_pixels += loaded.pixels.size
                if self._total_pixels < MAX_CACHE_BYTES:
                    self.samples.append(Photo(loaded.pixels, loaded.gt_boxes, loaded.ignored_boxes))
                    self._cached_count += 1
                else:
                    self.samples.append(sample)
        return digest.digest()

    def _compute_min_epochs(self, cascade: Cascade) -> float:
        """Return the epochs to reach before the next stage, even with enough negatives.

        A running sum ranks negatives by hardness, so the second half of such a cascade mines
        more than it needs and keeps the hardest.
        """
        if not cascade.carries_sums:
            return 0
        progress = max(0, 2 * cascade.stage_count / self._recipe.stage_count - 1)
        return self._recipe.passes * progress**2

    def _subsample_negatives(
        self, parts: list[NegativeSamples], visit_count: int
    ) -> NegativeSamples:
        """Concatenate `parts`, and keep at most `recipe.stage_negatives` rows."""
        negatives = NegativeSamples.concatenate(parts)
        rng = np.random.default_rng([self._recipe.seed, 3, visit_count])
        indices, weights = self._sample_indices(
            negatives.sums, negatives.importance_weights, self._recipe.stage_negatives, rng
        )
        return negatives.select_rows(indices)._replace(importance_weights=weights)

    def _sample_indices(
        self, sums: np.ndarray, weights: np.ndarray, max_count: int, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return at most `max_count` indices, and their importance weights."""
        if self._recipe.carries_sums:
            return sample_hard_negatives(sums, weights, max_count, rng)
        indices = rng.permutation(len(sums))[:max_count]
        return indices, weights[indices]

    def _mine_image(
        self, pipeline: DetectionPipeline, quota: int, window_budget: float, visit_index: int
    ) -> _VisitResult:
        """Scan about `window_budget` windows of one image, and keep at most `quota` negatives."""
        rng = np.random.default_rng([self._recipe.seed, 2, visit_index])
        cycle, rank = divmod(visit_index, len(self.samples))
        sample_index = self._order[rank]
        downscale_factor = 1 if sample_index < self._cached_count else self._downscale_factor
        sample = self.samples[sample_index]
        pixels, gt_boxes, ignored_boxes = sample.load_scaled(MAX_PIXELS, downscale_factor)

        # Positives are blurred too, so blur must not predict the label.
        pixels = augmentation.apply_random_blur(pixels, 2 * self._recipe.wear, (0.7, 3), rng)
        # Later cycles flip and rotate the image, so that it gives new windows.
        angle_degrees = rng.uniform(-15, 15) * (cycle > 1)
        matrix = affine.make_rotation_matrix(angle_degrees, cycle % 2 == 1)
        max_scale = min(np.divide(pixels.shape[::-1], self._window.size))
        first_scale = min(SCALE_FACTOR ** rng.random(), max_scale)

        (generator,) = pipeline.generators
        scan_pass = generator.plan_pass(
            pipeline.preprocess_image(pixels, math.inf), matrix, first_scale
        )
        canvas = scan_pass.warped.pixels
        levels = generator.scanner.get_levels(canvas.shape, scan_pass.scales)
        regions, scanned_count = _sample_scan_regions(levels, canvas.shape, window_budget, rng)
        accepted = generator.scan_pass(scan_pass, regions)
        sums = accepted.stage_sums[:, -1]

        # Subsample before the IoU test too, since an early cascade accepts most windows.
        unit_weights = np.ones(len(sums), np.float32)
        candidates, weights = self._sample_indices(sums, unit_weights, 20 * quota, rng)
        boxes, is_inside = generator.map_to_image(scan_pass, accepted.select_rows(candidates))
        is_negative = is_inside & compute_background_mask(boxes, gt_boxes, ignored_boxes)
        candidates = candidates[is_negative]
        indices, weights = self._sample_indices(sums[candidates], weights[is_negative], quota, rng)
        selected = accepted.select_rows(candidates[indices])

        patches = extract_patches(
            canvas, levels[selected.level], selected.x, selected.y, self._window.size
        )
        negatives = NegativeSamples(
            patches,
            sums=selected.stage_sums[:, -1].astype(np.float32),
            importance_weights=weights,
            is_validation=np.full(len(patches), sample_index >= self._train_count),
        )
        pixel_count = pixels.size if regions is None else 0
        return _VisitResult(negatives, len(sums), scanned_count, pixel_count)


def sample_hard_negatives(
    sums: np.ndarray, importance_weights: np.ndarray, max_count: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Subsample negatives by their boosting weight, `importance_weight * exp(sum)`.

    This is priority sampling: the subsample's total weight is an unbiased estimate of the total.

    Args:
        sums: `(N,)` running stage sums.
        importance_weights: `(N,)` number of windows that each negative represents.
        max_count: Maximum size of the subsample.
        rng: Source of randomness.

    Returns:
        Increasing indices, and importance weights that compensate for the omitted negatives.
    """
    if len(sums) <= max_count:
        return np.arange(len(sums)), importance_weights
    exponents = (sums - np.quantile(sums, 0.999)).clip(-50, 0)
    boosting_weights = importance_weights * np.exp(exponents, dtype=np.float64)
    priorities = boosting_weights / (1 - rng.random(len(sums)))
    order = np.argsort(-priorities, kind="stable")
    indices = np.sort(order[:max_count])
    priority_threshold = priorities[order[max_count]]
    corrections = np.maximum(1, priority_threshold / boosting_weights[indices])
    return indices, (importance_weights[indices] * corrections).astype(np.float32)


def compute_background_mask(
    boxes: np.ndarray, gt_boxes: np.ndarray, ignored_boxes: np.ndarray
) -> np.ndarray:
    """Return the `(N,)` mask of the boxes that are background.

    Args:
        boxes: `(N, 4)` xywh candidates.
        gt_boxes: `(M, 4)` xywh objects. A background box has a low IoU with each.
        ignored_boxes: `(K, 4)` xywh regions. A background box has a low IoU with each, and at
            most half of its area in any.
    """
    is_match = (
        compute_pairwise_iou(boxes, np.concatenate([gt_boxes, ignored_boxes])) > MAX_NEGATIVE_IOU
    )
    areas = boxes[:, 2:].prod(axis=1, keepdims=True)
    is_covered = compute_intersection(boxes[:, None], ignored_boxes) > areas / 2
    return ~is_match.any(axis=1) & ~is_covered.any(axis=1)


def _sample_scan_regions(
    levels: np.ndarray, image_shape: tuple[int, ...], window_budget: float, rng: np.random.Generator
) -> tuple[ScanRegions | None, int]:
    """Return random regions with about `window_budget` windows, and their number of windows.

    The regions are None, for a full scan, if the budget is over an eighth of all windows.
    """
    window_counts = levels["columns"] * levels["rows"]
    total_count = int(window_counts.sum())
    if window_budget > total_count / 8:
        return None, total_count
    windows_per_region = REGION_SIDE_LENGTH**2
    region_count = math.ceil(window_budget / windows_per_region) + 3
    level_indices = rng.choice(len(levels), region_count, p=window_counts / total_count)
    downscale_factors = pyramid.compute_downscale_factors(levels[level_indices], image_shape)
    strides = downscale_factors * levels["stride"][level_indices, None]
    search_radii = strides * REGION_SIDE_LENGTH / 2
    centers = rng.random((region_count, 2)) * image_shape[::-1]
    return ScanRegions(level_indices, centers, search_radii), region_count * windows_per_region
