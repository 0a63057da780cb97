"""Extraction of crops: at native resolution, resized, or aligned by landmarks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from detect_cli.errors import DetectError, ParameterError
from detect_cli.imaging import loading
from detect_cli.imaging.affine import convert_to_opencv_affine, make_rotation_matrix
from detect_cli.structures.box_ops import xywh_to_centers
from detect_cli.structures.boxes import Boxes
from detect_cli.utils.validation import declare_setting, validate_settings

# The (x, y) at which face recognizers such as ArcFace expect the eyes, nose and mouth corners in a
# 112x112 crop. The origin is the center of pixel (0, 0). A 96x112 crop is its central part.
LANDMARK_TEMPLATE = (
    (38.2946, 51.6963),
    (73.5318, 51.5014),
    (56.0252, 71.7366),
    (41.5493, 92.3655),
    (70.7299, 92.2041),
)
TEMPLATE_WIDTH = 96
TEMPLATE_HEIGHT = 112


def crop_boxes(
    image: loading.ImageInput,
    boxes: Boxes,
    size: int | tuple[int, int] | None = None,
    margin: float = 0,
    align: bool = False,
) -> list[np.ndarray]:
    """Return one BGR array per box, or BGRA if `image` has transparency, as `--crop` does.

    Args:
        image: The image in which `boxes` were detected. Crops of an array keep its channel order.
        boxes: The result of `Detector.detect`.
        size: Side length or (width, height) of each crop, in pixels. `None` does not resize.
        margin: Padding on each side, as a fraction of the box's width or height.
        align: Rotate and scale each face by its landmarks. `size` then defaults to 112.

    >>> boxes = Boxes.from_columns([[2, 40, 20, 30]], scores=[1], beliefs=[1])
    >>> crop_boxes(np.zeros((100, 100), np.uint8), boxes, margin=0.5)[0].shape
    (60, 32, 3)
    """
    try:
        cropper = Cropper((size, size) if np.isscalar(size) else size, margin, align)
    except ParameterError as error:  # Cropper's fields are named after the command's options
        names = [name.removeprefix("crop_") for name in error.names]
        raise ParameterError(str(error).removeprefix("crop_"), *names) from None
    if not len(boxes):
        return []
    image = loading.read_file_object(image)
    if isinstance(image, np.ndarray):
        original_size = image.shape[1::-1]
    else:
        original_size = loading.read_oriented_size(image)
    color_image = loading.load_color_image(image, cropper.get_downscale_factor(boxes))
    crops = cropper.extract_crops(color_image, original_size, boxes)
    return [loading.swap_red_blue(np.asarray(crop)) for crop in crops]


@dataclass(frozen=True)
class Cropper:
    """Extracts crops with fixed settings.

    Attributes:
        crop_size: (width, height) of each crop in pixels, or `None` for the default.
        margin: Padding on each side, as a fraction of the box's width or height.
        align: Whether to rotate and scale each box that has five landmarks by them.
    """

    crop_size: tuple[int, int] | None = declare_setting(None, 1, 8192)
    margin: float = declare_setting(0.0, 0, 10)
    align: bool = declare_setting(False)

    def __post_init__(self) -> None:
        validate_settings(self)

    @property
    def size(self) -> tuple[int, int] | None:
        """The (width, height) of each crop, or `None` if crops are not resized."""
        if self.crop_size is None and self.align:
            return TEMPLATE_HEIGHT, TEMPLATE_HEIGHT
        return self.crop_size

    def require_landmarks(self, landmark_count: int) -> None:
        """Raise `DetectError` if `align` is set and `landmark_count` is not the template's."""
        if self.align and landmark_count != len(LANDMARK_TEMPLATE):
            raise DetectError(
                "alignment requires a model with five landmarks, such as face, "
                f"got {landmark_count} landmarks"
            )

    def get_downscale_factor(self, boxes: Boxes) -> float:
        """Return the largest downscale factor that loses no resolution in crops of `boxes`."""
        if not self.size:
            return 1
        return min(math.hypot(*matrix[0, :2]) for matrix in self._iterate_transforms(boxes))

    def extract_crops(
        self, image: Image.Image, original_size: tuple[int, int], boxes: Boxes
    ) -> Iterator[Image.Image]:
        """Yield one crop per box.

        Args:
            image: RGB or RGBA pixels, downscaled by at most `get_downscale_factor(boxes)`.
            original_size: (width, height) of the image before it was downscaled.
            boxes: The boxes, in pixels of the original image.
        """
        if self.size:
            scale = np.divide(image.size, original_size)[:, None]
            for matrix in self._iterate_transforms(boxes, original_size):
                yield _warp_image(image, scale * matrix, self.size)
        else:
            for box, angle_degrees in zip(boxes.xywh, _get_angles(boxes), strict=True):
                top_left, bottom_right = self._compute_corners(box, image.size)
                region = _copy_region(image, top_left, bottom_right)
                yield region.rotate(-angle_degrees, expand=True)

    def _compute_corners(
        self, xywh: np.ndarray, image_size: tuple[int, int]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the top-left and bottom-right corners of the box `xywh` with its margin."""
        top_left = np.rint(xywh[:2] - self.margin * xywh[2:])
        bottom_right = np.rint(xywh[:2] + (1 + self.margin) * xywh[2:])
        return _clip_corners(top_left, bottom_right, image_size)

    def _iterate_transforms(
        self, boxes: Boxes, image_size: tuple[int, int] | None = None
    ) -> Iterator[np.ndarray]:
        """Yield each box's `(2, 3)` affine matrix from crop coordinates to image coordinates.

        A crop that is not aligned is shifted into `image_size`, if that is given.
        """
        size = np.array(self.size)
        context_scale = 1 + 2 * self.margin
        template_scale = (size / (TEMPLATE_WIDTH, TEMPLATE_HEIGHT)).min() / context_scale
        centered_template = np.add(LANDMARK_TEMPLATE, 0.5) - TEMPLATE_HEIGHT / 2
        template = centered_template * template_scale + size / 2
        landmarks = np.empty((len(boxes), 0, 2)) if boxes.landmarks is None else boxes.landmarks
        if not np.isnan(landmarks).any():  # else the boxes are of several models
            self.require_landmarks(landmarks.shape[1])

        for index, angle_degrees in enumerate(_get_angles(boxes)):
            points = landmarks[index][~np.isnan(landmarks[index, :, 0])]
            if self.align and len(points) == len(template):
                yield _estimate_similarity(points, template)
                continue
            linear = make_rotation_matrix(-angle_degrees, horizontal_flip=False)
            rotated_size = np.abs(linear) @ boxes.sizes[index]
            linear *= context_scale * (rotated_size / size).max()
            center = xywh_to_centers(boxes.xywh[index])
            if image_size:
                center = _shift_into_image(center, np.abs(linear) @ size, image_size)
            yield np.column_stack([linear, center - linear @ size / 2])


def _shift_into_image(
    center: np.ndarray, size: np.ndarray, image_size: tuple[int, int]
) -> np.ndarray:
    """Return the point nearest to `center` at which a box of `size` covers most of the image."""
    limits = np.array([size / 2, image_size - size / 2])  # reversed if the box is the larger
    return center.clip(limits.min(axis=0), limits.max(axis=0))


def _clip_corners(
    top_left: np.ndarray, bottom_right: np.ndarray, image_size: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray]:
    """Clip two (x, y) corners to `image_size`, keeping at least one pixel between them."""
    top_left = top_left.clip(0, np.subtract(image_size, 1))
    return top_left, bottom_right.clip(top_left + 1, image_size)


def _copy_region(image: Image.Image, top_left: np.ndarray, bottom_right: np.ndarray) -> Image.Image:
    """Replace `image.crop`, which rejects regions above Pillow's process-wide pixel limit."""
    left, top = map(int, top_left)
    right, bottom = map(int, bottom_right)
    region = Image.new(image.mode, (right - left, bottom - top), color=None)
    region.paste(image, (-left, -top))
    return region


def _get_angles(boxes: Boxes) -> list[float]:
    """Return the clockwise rotation, in degrees, that makes each box upright."""
    return [0] * len(boxes) if boxes.turns is None else boxes.turns.tolist()


def _estimate_similarity(points: np.ndarray, template: np.ndarray) -> np.ndarray:
    """Return the `(2, 3)` inverse of the least-squares similarity from `points` to `template`."""
    # On complex numbers, a similarity is `factor * z + shift`.
    source = points @ (1, 1j)
    target = template @ (1, 1j)
    centered = source - source.mean()
    factor = (np.vdot(centered, centered) + 1e-9) / (np.vdot(centered, target) + 1e-9)
    shift = source.mean() - factor * target.mean()
    return np.array(
        [[factor.real, -factor.imag, shift.real], [factor.imag, factor.real, shift.imag]]
    )


def _warp_image(image: Image.Image, matrix: np.ndarray, size: tuple[int, int]) -> Image.Image:
    """Sample a crop of `size` through `matrix`. Outside `image` it is black, or transparent."""
    width, height = size
    pixel_step = math.hypot(*matrix[0, :2])
    corners = matrix @ [[0, width, 0, width], [0, 0, height, height], [1, 1, 1, 1]]
    kernel_radius = 2 * max(pixel_step, 1)  # of bicubic interpolation
    top_left = np.floor(corners.min(axis=1) - kernel_radius)
    bottom_right = np.ceil(corners.max(axis=1) + kernel_radius)
    top_left, bottom_right = _clip_corners(top_left, bottom_right, image.size)

    region = _copy_region(image, top_left, bottom_right)
    if image.mode == "RGBA":
        # Premultiply, so that the color of transparent pixels does not bleed into opaque ones.
        region = region.convert("RGBa")
    pixels = np.asarray(region)
    if pixel_step > 1:  # warpAffine does not antialias
        downscaled_size = np.ceil(np.divide(region.size, pixel_step)).astype(int).tolist()
        pixels = cv2.resize(pixels, downscaled_size, interpolation=cv2.INTER_AREA)

    region_matrix = np.column_stack([matrix[:, :2], matrix[:, 2] - top_left])
    region_matrix *= np.divide(pixels.shape[1::-1], region.size)[:, None]
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    pixels = cv2.warpAffine(pixels, convert_to_opencv_affine(region_matrix), size, flags=flags)
    return Image.frombytes(region.mode, size, pixels.tobytes()).convert(image.mode)
