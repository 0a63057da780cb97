"""A training sample: an image and its labels."""

import hashlib
import math
import os
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.imaging import loading
from detect_cli.imaging.resizing import downscale_image


class SampleType(Enum):
    """What the labels of a sample say about its pixels."""

    CROP = auto()  # the entire image is one object
    FULLY_LABELED = auto()  # every object has a box, so the rest is background
    PARTIALLY_LABELED = auto()  # the rest may contain objects, so it gives no negatives


class LoadedSample(NamedTuple):
    """Decoded pixels, and labels in their coordinates.

    Attributes:
        pixels: `(H, W)` uint8 grayscale image.
        gt_boxes: `(N, 4)` xywh boxes of the objects.
        ignored_boxes: `(M, 4)` xywh regions that are neither positive nor negative.
    """

    pixels: np.ndarray
    gt_boxes: np.ndarray
    ignored_boxes: np.ndarray


@dataclass(frozen=True, eq=False)
class Photo:
    """An image and its labels. Paths may be strings, and labels may be nested lists.

    Coordinates are in pixels, after EXIF orientation. Training code reads `sample_type` and
    `gt_boxes`, which are defined for every sample, instead of `xywh`.

    Attributes:
        image: Path of an image file, or an array as `cv2.imread` returns it.
        xywh: `(N, 4)` left, top, width and height of the objects. Omit it for a crop.
        ignored: `(M, 4)` xywh regions that are neither positive nor negative.
        has_negatives: Whether every object has a box, so that the rest is background.
        landmarks: `(N, K, 2)` x and y of each object's landmarks; NaN where unknown.
        class_ids: `(N,)` index of each object's class; 0 if omitted.

    Raises:
        DetectError: If an argument has the wrong type or shape.
    """

    image: Path | np.ndarray
    xywh: np.ndarray | None = None
    ignored: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))
    has_negatives: bool = True
    landmarks: np.ndarray | None = None
    class_ids: np.ndarray | None = None

    def __post_init__(self) -> None:
        """Convert path-like and array-like arguments, and validate their shapes."""
        set_field = partial(object.__setattr__, self)
        if isinstance(self.image, str | os.PathLike):
            set_field("image", Path(self.image))
        elif not isinstance(self.image, np.ndarray):
            type_name = type(self.image).__name__
            raise DetectError(f"image must be a path or a NumPy array, got {type_name}")
        set_field("ignored", self._convert_boxes("ignored"))
        if self.xywh is not None:
            set_field("xywh", self._convert_boxes("xywh"))
        if self.landmarks is not None:
            set_field("landmarks", self._convert_landmarks())
        if self.class_ids is not None:
            set_field("class_ids", self._convert_class_ids())

    @property
    def name(self) -> str:
        """The name of the image in messages."""
        return str(self.image) if isinstance(self.image, Path) else "an array"

    @property
    def sample_type(self) -> SampleType:
        """How the image is labeled."""
        if self.xywh is None:
            return SampleType.CROP
        return SampleType.FULLY_LABELED if self.has_negatives else SampleType.PARTIALLY_LABELED

    @property
    def is_crop(self) -> bool:
        """Whether the entire image is one object."""
        return self.sample_type is SampleType.CROP

    @property
    def is_fully_labeled(self) -> bool:
        """Whether everything outside the boxes is background."""
        return self.sample_type is SampleType.FULLY_LABELED

    @property
    def is_background(self) -> bool:
        """Whether the entire image is background."""
        return self.is_fully_labeled and not self.object_count and not len(self.ignored)

    @property
    def object_count(self) -> int:
        """The number of objects. Unlike `gt_boxes`, it never reads the file."""
        return 1 if self.is_crop else len(self.gt_boxes)

    @property
    def gt_boxes(self) -> np.ndarray:
        """`(N, 4)` xywh boxes of the objects. A crop has one, which covers the image."""
        if self.xywh is None:
            return np.array([[0, 0, *self.get_size()]], float)
        return self.xywh

    @property
    def gt_class_ids(self) -> np.ndarray:
        """`(N,)` index of each object's class."""
        return np.zeros(self.object_count, int) if self.class_ids is None else self.class_ids

    def remove_degenerate_boxes(self) -> Self:
        """Return the sample without the objects that are under one pixel wide or high."""
        if self.xywh is None:
            return self
        keep = (self.xywh[:, 2:] >= 1).all(axis=1)
        if keep.all():
            return self
        landmarks = None if self.landmarks is None else self.landmarks[keep]
        class_ids = None if self.class_ids is None else self.class_ids[keep]
        return replace(self, xywh=self.xywh[keep], landmarks=landmarks, class_ids=class_ids)

    def compute_fingerprint(self) -> bytes:
        """Return a digest of the labels and of the pixels, or the file's size and mtime."""
        if isinstance(self.image, Path):
            status = self.image.stat()
            image_key = np.array([status.st_size, status.st_mtime_ns])
        else:
            image_key = self.image
        digest = hashlib.sha256()
        for array in (image_key, self.xywh, self.ignored, self.landmarks, self.class_ids):
            if array is not None:
                digest.update(array.tobytes())
        return digest.digest()

    def get_size(self) -> tuple[int, int]:
        """Return the width and height in pixels, without decoding the image."""
        if isinstance(self.image, Path):
            return loading.read_oriented_size(self.image)
        return self.image.shape[1::-1]

    def load_image(
        self, max_downscale: loading.DownscalePolicy | None = None, color: bool = False
    ) -> loading.DecodedImage:
        """Decode the image.

        Args:
            max_downscale: Maps the width and height to the largest acceptable downscale factor.
            color: Whether to decode the RGB pixels too.
        """
        return loading.load_image(self.image, max_downscale, color)

    def load_scaled(
        self, max_pixels: float = math.inf, downscale_factor: float = 1
    ) -> LoadedSample:
        """Return the downscaled grayscale image, with the labels scaled to match.

        Args:
            max_pixels: Maximum area of the result, in pixels.
            downscale_factor: Minimum factor by which to downscale each side.
        """

        def compute_factor(width: int, height: int) -> float:
            return max(downscale_factor, (width * height / max_pixels) ** 0.5)

        image = self.load_image(compute_factor)
        original_size = np.array([image.width, image.height])
        target_size = (original_size / compute_factor(*original_size)).astype(int).clip(1)
        pixels = downscale_image(image.gray, target_size)
        box_scale = np.tile(pixels.shape[::-1] / original_size, 2)
        return LoadedSample(pixels, self.gt_boxes * box_scale, self.ignored * box_scale)

    def _convert_to_array(self, field_name: str) -> np.ndarray:
        """Return a field as a float64 array."""
        try:
            return np.asarray(getattr(self, field_name), float)
        except (TypeError, ValueError) as error:
            message = f"{self.name}: {field_name} must be an array of numbers ({error})"
            raise DetectError(message) from error

    def _convert_boxes(self, field_name: str) -> np.ndarray:
        """Return a field as `(N, 4)` boxes. An empty list and a single flat box are accepted."""
        boxes = self._convert_to_array(field_name)
        if boxes.shape in ((0,), (4,)):
            boxes = boxes.reshape(-1, 4)
        if boxes.shape[1:] != (4,):
            raise DetectError(
                f"{self.name}: {field_name} must have shape (N, 4), got {boxes.shape}"
            )
        if not np.isfinite(boxes).all():
            raise DetectError(f"{self.name}: {field_name} must be finite, got NaN or infinity")
        return boxes

    def _convert_class_ids(self) -> np.ndarray:
        """Return `class_ids` as an `(N,)` integer array."""
        values = self._convert_to_array("class_ids")
        if values.shape != (self.object_count,):
            raise DetectError(
                f"{self.name}: class_ids must have shape ({self.object_count},), got {values.shape}"
            )
        if not (np.isfinite(values) & (values >= 0) & (values == np.floor(values))).all():
            raise DetectError(
                f"{self.name}: class_ids must be non-negative integers, got {values.tolist()}"
            )
        return values.astype(int)

    def _convert_landmarks(self) -> np.ndarray | None:
        """Return `landmarks` as an `(N, K, 2)` array, or None for an empty list."""
        landmarks = self._convert_to_array("landmarks")
        if landmarks.shape == (0,):
            return None
        box_count = self.object_count
        if landmarks.shape[2:] != (2,) or box_count not in (0, len(landmarks)):
            raise DetectError(
                f"{self.name}: landmarks must have shape ({box_count}, K, 2), got {landmarks.shape}"
            )
        return landmarks
