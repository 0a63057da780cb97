"""Extract standardized crops from an image pyramid, for both inference and training."""

import math
from functools import cache
from typing import Any

import cv2
import numpy as np

from detect_cli.imaging.loading import DecodedImage
from detect_cli.imaging.resizing import halve_image
from detect_cli.jit import compiled, kernel
from detect_cli.jit.simd import LANE_COUNT, gather_words, make_packet, sum_lanes

LUMA = 0.299, 0.587, 0.114
STD_EPSILON = 2.0  # gray levels added to a crop's std, so that noise in a flat crop stays small

# The position of one crop on one pyramid level, in that level's pixels.
ROI = np.dtype(
    [
        ("start", np.int64),  # index of the level's first RGB byte
        ("size", np.int64, 2),  # the level's width and height, at least 2 each
        ("center", np.float32, 2),
        ("steps", np.float32, (2, 2)),  # columns: displacement per crop pixel in x and in y
        ("visible", np.float32, 4),  # left, top, right, bottom; the crop is 0 outside
    ]
)


class ImagePyramid:
    """An RGB image at successively halved resolutions, each computed on first use.

    Attributes:
        original_size: `(2,)` width and height of the image that coordinates refer to.
        level_count: Number of levels.
        base_pixel_size: Width of a pixel of level 0, in original pixels.
    """

    def __init__(self, image: DecodedImage) -> None:
        self._image = image
        self._levels: dict[int, np.ndarray] = {}
        # Bilinear interpolation needs at least 2 pixels along each axis.
        self._repeat_count = 1 if min(image.gray.shape) > 1 else 2
        self.original_size = np.array([image.width, image.height])
        self.level_count = (min(image.gray.shape) * self._repeat_count).bit_length() - 1
        self.base_pixel_size = image.width / (image.gray.shape[1] * self._repeat_count)

    def get_level(self, index: int) -> np.ndarray:
        """Return the `(H, W, 3)` uint8 pixels of the image, halved `index` times."""
        if index not in self._levels:
            self._levels[index] = (
                halve_image(self.get_level(index - 1)) if index else self._make_base_level()
            )
        return self._levels[index]

    def _make_base_level(self) -> np.ndarray:
        pixels = self._image.color
        if pixels is None:
            pixels = cv2.cvtColor(self._image.gray, cv2.COLOR_GRAY2RGB)
        return pixels if self._repeat_count == 1 else pixels.repeat(2, 0).repeat(2, 1)

    def extract_crops(self, centers: np.ndarray, steps: np.ndarray, crop_size: int) -> np.ndarray:
        """Return `(N, 3, crop_size, crop_size)` standardized float32 crops.

        Args:
            centers: `(N, 2)` centers of the crops, in original pixels.
            steps: `(N, 2, 2)` matrices whose columns are the displacements per crop pixel.
            crop_size: Width and height of a crop: a multiple of 8.
        """
        levels = select_levels(steps, self.base_pixel_size, self.level_count)
        crops = np.empty((len(levels), 3, crop_size, crop_size), np.float32)
        for level in set(levels.tolist()):  # np.unique would import numpy.ma
            indices = np.flatnonzero(levels == level)
            pixels = self.get_level(level)
            level_size = np.array(pixels.shape[1::-1])
            rois = build_rois(centers[indices], steps[indices], self.original_size, level_size)
            align_rois(pixels, rois, indices, crops)
        return crops


def select_levels(steps: np.ndarray, base_pixel_size: Any, level_count: Any) -> np.ndarray:
    """Return the `(N,)` pyramid levels whose pixels are closest in size to each crop's.

    Args:
        steps: `(N, 2, 2)` displacements per crop pixel, in original pixels.
        base_pixel_size: Width of a pixel of level 0, in original pixels; a scalar or `(N,)`.
        level_count: Number of levels; a scalar or `(N,)`.
    """
    pixel_areas = np.abs(steps[:, 0, 0] * steps[:, 1, 1] - steps[:, 0, 1] * steps[:, 1, 0])
    levels = np.rint(np.log2(pixel_areas / base_pixel_size**2) / 2)
    return levels.clip(0, level_count - 1).astype(int)


def build_rois(
    centers: np.ndarray, steps: np.ndarray, original_size: np.ndarray, level_size: np.ndarray
) -> np.ndarray:
    """Return `(N,)` `ROI` records, with `start` 0 and the whole level visible.

    Args:
        centers: `(N, 2)` centers of the crops, in original pixels.
        steps: `(N, 2, 2)` displacements per crop pixel, in original pixels.
        original_size: Width and height of the original image; `(2,)` or `(N, 2)`.
        level_size: Width and height of the pyramid level; `(2,)` or `(N, 2)`.
    """
    scale = level_size / original_size
    rois = np.zeros(len(centers), ROI)
    rois["size"] = level_size
    rois["visible"][:, 2:] = level_size
    rois["center"] = centers * scale
    rois["steps"] = steps * scale[..., None]
    return rois


def align_rois(
    pixels: np.ndarray, rois: np.ndarray, indices: np.ndarray, crops: np.ndarray
) -> None:
    """Sample each RoI bilinearly, subtract its mean luma, and divide by its std + `STD_EPSILON`.

    Args:
        pixels: uint8 RGB pixels of the levels that `rois` refer to.
        rois: `(N,)` `ROI` records.
        indices: `(N,)` indices of the `crops` to write.
        crops: `(M, 3, size, size)` float32 output.
    """
    grid = _make_sampling_grid(crops.shape[-1])
    area = grid.shape[1]
    mask = np.empty(area, np.float32)
    _sample_crops(pixels.reshape(-1), rois, indices, grid, mask, crops.reshape(-1, 3, area))


@cache
def _make_sampling_grid(crop_size: int) -> np.ndarray:
    """Return the `(2, crop_size**2)` y and x offsets of the pixels from a crop's center."""
    positions = np.indices((crop_size, crop_size)).reshape(2, -1)
    return (positions + (1 - crop_size) / 2).astype(np.float32)


@compiled
def _sample_crops(
    pixels: np.ndarray,
    rois: np.ndarray,
    indices: np.ndarray,
    grid: np.ndarray,
    mask: np.ndarray,
    crops: np.ndarray,
) -> int:
    """Implement `align_rois`. `mask` is a buffer that is set to 1 for visible pixels, else 0."""
    for index, roi in enumerate(rois):
        crop = crops[indices[index]]
        source = pixels[roi["start"] :]
        center = roi["center"]
        steps = roi["steps"]
        bounds = roi["visible"]
        counts = luma_sums = squared_sums = grid[0][make_packet(0)] * 0
        for start in range(0, len(mask), LANE_COUNT):
            packet = make_packet(start)
            dy = grid[0][packet]
            dx = grid[1][packet]
            x = dx * steps[0, 0] + dy * steps[0, 1] + center[0]
            y = dx * steps[1, 0] + dy * steps[1, 1] + center[1]
            is_visible = (x >= bounds[0]) & (y >= bounds[1]) & (x < bounds[2]) & (y < bounds[3])
            red, green, blue = _sample_bilinear(source, roi["size"], x, y)
            crop[0][packet], crop[1][packet], crop[2][packet] = red, green, blue
            weight = np.where(is_visible, 1, 0).astype(np.float32)
            mask[packet] = weight
            luma = (red * LUMA[0] + green * LUMA[1] + blue * LUMA[2]) * weight
            counts += weight
            luma_sums += luma
            squared_sums += luma * luma
        visible_count = max(sum_lanes(counts), 1.0)
        mean = sum_lanes(luma_sums) / visible_count
        variance = max(sum_lanes(squared_sums) / visible_count - mean * mean, 0.0)
        gain = 1 / (math.sqrt(variance) + STD_EPSILON)
        for channel in range(3):
            for start in range(0, len(mask), LANE_COUNT):
                packet = make_packet(start)
                crop[channel][packet] = (crop[channel][packet] - mean) * gain * mask[packet]
    return 0


@kernel
def _sample_bilinear(source: np.ndarray, size: np.ndarray, x: Any, y: Any) -> tuple[Any, Any, Any]:
    """Return the red, green and blue of `source` at each point, clamped to the image."""
    left, weight_x = _split_coordinate(x, size[0])
    top, weight_y = _split_coordinate(y, size[1])
    row_stride = 3 * size[0]
    starts = top * row_stride + left * 3
    # A right pixel's word starts one byte early, so that it never extends past the image.
    corners = (
        gather_words(source, starts),
        gather_words(source, starts + 2) >> 8,
        gather_words(source, starts + row_stride),
        gather_words(source, starts + (row_stride + 2)) >> 8,
    )
    return (
        _interpolate_channel(corners, 0, weight_x, weight_y),
        _interpolate_channel(corners, 8, weight_x, weight_y),
        _interpolate_channel(corners, 16, weight_x, weight_y),
    )


@kernel
def _split_coordinate(coordinate: Any, length: int) -> tuple[Any, Any]:
    """Return the index of the pixel before `coordinate`, and the weight of the pixel after it."""
    position = np.minimum(np.maximum(coordinate - 0.5, 0.0), length - 1)
    index = np.minimum(position.astype(np.int32), length - 2)
    return index, position - index.astype(np.float32)


@kernel
def _interpolate_channel(corners: Any, shift: int, weight_x: Any, weight_y: Any) -> Any:
    """Interpolate the byte at bit `shift` of the four `corners`."""
    top_left = (corners[0] >> shift & 255).astype(np.float32)
    top_right = (corners[1] >> shift & 255).astype(np.float32)
    bottom_left = (corners[2] >> shift & 255).astype(np.float32)
    bottom_right = (corners[3] >> shift & 255).astype(np.float32)
    top = top_left + (top_right - top_left) * weight_x
    bottom = bottom_left + (bottom_right - bottom_left) * weight_x
    return top + (bottom - top) * weight_y
