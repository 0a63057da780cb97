"""Choose the cascade's window, and extract augmented patches of each object at that size."""

from collections.abc import Sequence
from concurrent.futures import Executor
from enum import IntEnum
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from detect_cli.cascade.model import CELL_SIZE, Cascade
from detect_cli.errors import DetectError
from detect_cli.imaging import affine
from detect_cli.pipeline.model_config import ModelConfig, ViewConfig
from detect_cli.pipeline.preprocess import stretch_contrast
from detect_cli.structures.box_ops import centers_to_xywh
from detect_cli.train.data import augmentation
from detect_cli.train.data.holdout import DataSplit, compute_validation_count, shuffle_indices
from detect_cli.train.data.sample import Photo
from detect_cli.train.recipe import Recipe

MIN_OBJECT_COUNT = 20
MAX_OBJECT_AREA = 620  # in a default window, in pixels
MAX_VALIDATION_SAMPLES = 100
VALIDATION_SCALE = 2.5  # of the object in a synthesized validation image, relative to the window


class PatchRole(IntEnum):
    """What a positive patch is used for. Held-out objects alternate between the last two."""

    TRAIN = 0
    CALIBRATION = 1  # sets the thresholds of a cascade with running sums; otherwise validation
    VALIDATION = 2


_HOLDOUT_ROLES = PatchRole.CALIBRATION, PatchRole.VALIDATION


class WindowGeometry(NamedTuple):
    """A cascade's window, and the object that is centered in it.

    Attributes:
        size: Width and height of the window, in pixels.
        object_size: `(2,)` width and height of the object, in pixels.
    """

    size: tuple[int, int]
    object_size: np.ndarray

    def build_model(self, cascade: Cascade) -> ModelConfig:
        """Return the model that runs `cascade`, both in training and afterward."""
        width_ratio, height_ratio = (self.object_size / self.size).round(3).tolist()
        view = ViewConfig(Path(), cascade, box_size=(width_ratio, height_ratio))
        return ModelConfig("trained", Path(), (view,), wobble=2, overhang=0.2, radius=(0.25, 0.4))


class PositiveSamples(NamedTuple):
    """The positives of a cascade.

    Attributes:
        window: The window that the patches fill.
        patches: `(N, H, W)` uint8 pixels.
        roles: `(N,)` `PatchRole` values.
        validation_samples: Held-out images, or images synthesized around held-out objects.
    """

    window: WindowGeometry
    patches: np.ndarray
    roles: np.ndarray
    validation_samples: list[Photo]


class _ObjectRegion(NamedTuple):
    """The pixels around an object, its center in them, and the scale from them to the window."""

    pixels: np.ndarray
    center: np.ndarray
    scale: float


class _ObjectPatches(NamedTuple):
    """The patches of one object, their role, and its validation image if it has one."""

    patches: list[np.ndarray]
    role: PatchRole
    validation_sample: Photo | None


def check_object_count(object_count: int, min_count: int = MIN_OBJECT_COUNT) -> None:
    """Raise a `DetectError` if `object_count` is less than `min_count`."""
    if object_count < min_count:
        raise DetectError(
            f"the number of positives must be at least {min_count}, got {object_count}"
        )


def choose_window(object_sizes: np.ndarray, recipe: Recipe) -> WindowGeometry:
    """Return a window for objects of the median aspect ratio.

    Args:
        object_sizes: `(N, 2)` widths and heights of the objects, in pixels.
        recipe: Training settings. Its `window`, if set, fixes the size.
    """
    aspect_ratio = float(np.median(object_sizes[:, 0] / object_sizes[:, 1]))
    unit_size = np.array([aspect_ratio**0.5, aspect_ratio**-0.5])
    # Channel features are aligned to cells, and do not read the outermost cell on each side.
    cell_size = CELL_SIZE if recipe.features == "channels" else 1
    border = 2 * CELL_SIZE if recipe.features == "channels" else 0
    if recipe.window:
        width, height = map(int, recipe.window)
        if width % cell_size or height % cell_size:
            raise DetectError(
                f"window sides must be multiples of {cell_size} for channel features, "
                f"got {width}x{height}"
            )
    else:
        object_area = min(MAX_OBJECT_AREA, np.median(object_sizes.prod(axis=1)))
        context_size = unit_size * object_area**0.5 * (1 + recipe.context)
        cell_counts = np.rint((context_size.clip(8, 120) + border) / cell_size)
        width, height = map(int, cell_counts * cell_size)
    inner_size = (np.array([width, height]) - border) / (1 + recipe.context)
    return WindowGeometry((width, height), unit_size * inner_size.prod() ** 0.5)


def extract_positives(split: DataSplit, recipe: Recipe, executor: Executor) -> PositiveSamples:
    """Choose the window, and extract the patches of each object.

    Args:
        split: Crops or labeled images, without degenerate boxes.
        recipe: Training settings.
        executor: Decodes and warps the images.

    Raises:
        DetectError: If there is no object, or a box is outside its image.
    """
    split = DataSplit(*([sample for sample in part if sample.object_count] for part in split))
    samples = [*split.train, *split.validation]
    gt_boxes = np.vstack([np.empty((0, 4)), *executor.map(lambda sample: sample.gt_boxes, samples)])
    object_sizes = gt_boxes[:, 2:]
    check_object_count(len(object_sizes), min_count=1)
    window = choose_window(object_sizes, recipe)
    requested_copies = recipe.copies or (2 if recipe.mirror else 1)
    copies_per_object = min(requested_copies, recipe.max_positives / len(object_sizes))
    roles = _assign_roles(split, recipe.seed)

    def extract_from_image(sample_index: int) -> list[_ObjectPatches]:
        sample = samples[sample_index]
        rng = np.random.default_rng([recipe.seed, sample_index])
        pixels, boxes = _load_objects(sample)
        results = []
        for box, role in zip(boxes, roles[sample_index], strict=True):
            region = _crop_object_region(pixels, box, window, rng)
            patches = _extract_patches(region, copies_per_object, window, recipe, rng)
            if role is PatchRole.TRAIN:
                validation_sample = None
            elif split.validation and sample.is_fully_labeled:
                validation_sample = sample
            else:
                validation_sample = _synthesize_validation_sample(region, window)
            results.append(_ObjectPatches(patches, role, validation_sample))
        return results

    per_image = executor.map(extract_from_image, range(len(samples)))
    objects = [result for results in per_image for result in results]
    validation_samples = dict.fromkeys(
        result.validation_sample for result in objects if result.validation_sample
    )
    return PositiveSamples(
        window,
        patches=np.array([patch for result in objects for patch in result.patches]),
        roles=np.array([result.role for result in objects for _ in result.patches]),
        validation_samples=list(validation_samples)[:MAX_VALIDATION_SAMPLES],
    )


def _load_objects(sample: Photo) -> tuple[np.ndarray, np.ndarray]:
    """Return the grayscale pixels, preprocessed as in detection, and the validated boxes."""
    pixels, gt_boxes, _ = sample.load_scaled()
    height, width = pixels.shape
    for box in gt_boxes:
        if (box[:2] >= (width, height)).any() or (box[:2] + box[2:] <= 0).any():
            raise DetectError(
                f"{sample.name}: box {box.tolist()} lies outside the {width}x{height} image"
            )
    # Detection stretches the contrast of an entire image, of which a crop is only a part.
    return pixels if sample.is_crop else stretch_contrast(pixels), gt_boxes


def _assign_roles(split: DataSplit, seed: int) -> list[list[PatchRole]]:
    """Return the role of each object, for each training image and then each validation image.

    The objects of one image are correlated, so they share a role. Only if there is no validation
    image are single objects held out.
    """
    if split.validation:
        image_roles = [PatchRole.TRAIN] * len(split.train)
        image_roles += islice(cycle(_HOLDOUT_ROLES), len(split.validation))
        pairs = zip(image_roles, [*split.train, *split.validation], strict=True)
        return [[role] * sample.object_count for role, sample in pairs]

    object_count = sum(sample.object_count for sample in split.train)
    holdout = shuffle_indices(object_count, seed)[: compute_validation_count(object_count)]
    holdout_roles = dict(zip(holdout, cycle(_HOLDOUT_ROLES)))
    roles = (holdout_roles.get(index, PatchRole.TRAIN) for index in range(object_count))
    return [list(islice(roles, sample.object_count)) for sample in split.train]


def _crop_object_region(
    pixels: np.ndarray, box: np.ndarray, window: WindowGeometry, rng: np.random.Generator
) -> _ObjectRegion:
    """Crop around `box`, at no more than twice the window's resolution to limit aliasing."""
    center = box[:2] + box[2:] / 2
    scale = (window.object_size.prod() / box[2:].prod()) ** 0.5
    radius = max(window.size) / scale
    left, top = (center - radius).clip(0).astype(int)
    right, bottom = (center + radius).astype(int)
    pixels = pixels[top : bottom + 1, left : right + 1]
    center = center - (left, top)
    if scale >= 0.5:
        return _ObjectRegion(pixels, center, scale)
    prescale = scale * rng.uniform(1.4, 2)
    pixels = cv2.resize(pixels, None, fx=prescale, fy=prescale, interpolation=cv2.INTER_AREA)
    return _ObjectRegion(pixels, center * prescale, scale / prescale)


def _synthesize_validation_sample(region: _ObjectRegion, window: WindowGeometry) -> Photo:
    """Return an image of four times the window's size, with the object in its center."""
    image_size = np.array(window.size) * 4
    matrix = np.eye(2) * region.scale * VALIDATION_SCALE
    pixels = _warp_about_center(region.pixels, region.center, matrix, image_size)
    xywh = centers_to_xywh(image_size[None] / 2, window.object_size[None] * VALIDATION_SCALE)
    return Photo(pixels, xywh, has_negatives=False)


def _extract_patches(
    region: _ObjectRegion,
    copies: float,
    window: WindowGeometry,
    recipe: Recipe,
    rng: np.random.Generator,
) -> list[np.ndarray]:
    """Return `int(copies)` patches. If `copies` is below 1, it is the probability of one."""
    patch_count = int(copies + rng.random()) if copies < 1 else int(copies)
    patches = []
    for index in range(patch_count):
        horizontal_flip = recipe.mirror and index % 2 == 1
        matrix = region.scale * affine.make_rotation_matrix(0, horizontal_flip)
        if recipe.copies:
            patches.append(_make_augmented_patch(region, matrix, window, recipe, rng))
        else:
            patches.append(_warp_about_center(region.pixels, region.center, matrix, window.size))
    return patches


def _make_augmented_patch(
    region: _ObjectRegion,
    matrix: np.ndarray,
    window: WindowGeometry,
    recipe: Recipe,
    rng: np.random.Generator,
) -> np.ndarray:
    """Warp by `matrix` and a random affine jitter, with random blur, occlusion and truncation."""
    pixels, center, scale = region
    matrix = augmentation.sample_jitter_matrix(recipe, rng) @ matrix
    # The scan's stride is two pixels, so the nearest window is off by up to one.
    center = center + rng.uniform(-1, 1, 2) / scale * min(1, recipe.jitter * 10)
    pixels = augmentation.apply_random_blur(pixels, recipe.wear, (0.5 / scale, 2.2 / scale), rng)
    patch = _warp_about_center(pixels, center, matrix, window.size)
    if rng.random() < recipe.wear:
        augmentation.occlude_patch(patch, pixels, rng)
    if rng.random() < recipe.wear / 2:
        augmentation.truncate_patch(patch, rng)
    return patch


def _warp_about_center(
    pixels: np.ndarray, center: np.ndarray, matrix: np.ndarray, size: Sequence[int] | np.ndarray
) -> np.ndarray:
    """Apply the 2x2 `matrix`, mapping `center` to the center of an output of `size`."""
    translation = np.divide(size, 2) - matrix @ center
    return affine.warp_affine(pixels, matrix, translation, size)
