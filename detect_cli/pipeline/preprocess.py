"""Preparing a decoded image for the stages: downscaling, contrast and warps."""

import math

import cv2
import numpy as np

from detect_cli.imaging.affine import WarpedImage
from detect_cli.imaging.loading import DecodedImage
from detect_cli.imaging.resizing import downscale_image
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.pipeline.scale_policy import ScalePolicy

MAX_CACHED_PIXELS = 4_000_000  # of all warped copies of one image
LOW_CONTRAST_RANGE = 160  # gray levels
OPENCV_MIN_STD = 10.0  # gray levels; OpenCV rejects windows that have no more


class ImageVariants:
    """The resized copies of one image. They are computed on demand, and shared by all models.

    Attributes:
        decoded: The image.
        regions: `(R, 4)` boxes to scan, in original pixels; `None` for the whole image.
        pyramid: RGB levels for the networks.
    """

    def __init__(self, decoded: DecodedImage, regions: np.ndarray | None = None) -> None:
        self.decoded = decoded
        self.regions = regions
        self.pyramid = ImagePyramid(decoded)
        self._gray_images: dict[bytes, np.ndarray] = {}

    def get_gray(self, size: np.ndarray) -> np.ndarray:
        """Return contrast-stretched uint8 pixels, downscaled to `size` (width, height)."""
        key = size.tobytes()
        if key not in self._gray_images:
            self._gray_images[key] = stretch_contrast(downscale_image(self.decoded.gray, size))
        return self._gray_images[key]


class PreprocessedImage:
    """One image as the stages of one model see it.

    Args:
        variants: The image.
        policy: Chooses the scales and the downscale factor.
        overhang: Fraction of a window that may lie outside the image.
        max_window_count: Limit on the windows that all cascade passes may accept together.

    Attributes:
        gray: `(H, W)` uint8 pixels for the cascades, downscaled and contrast-stretched.
        pyramid: RGB levels for the networks.
        scale_to_original: `(2,)` original pixels per pixel of `gray`, in x and y.
        regions: `(R, 4)` boxes to scan, in pixels of `gray`; `None` for the whole image.
        scale_ranges: `(V, 2)` first and last scale of each view, relative to `gray`.
        min_std: Windows with no larger standard deviation are rejected, in gray levels.
        remaining_capacity: The unused part of `max_window_count`.
    """

    def __init__(
        self, variants: ImageVariants, policy: ScalePolicy, overhang: float, max_window_count: float
    ) -> None:
        decoded = variants.decoded
        original_size = np.array([decoded.width, decoded.height])
        factor = policy.get_downscale_factor(decoded.width, decoded.height)
        scan_size = np.rint(original_size / factor).clip(1).astype(int)

        self.decoded = decoded
        self.gray = variants.get_gray(scan_size)
        self.pyramid = variants.pyramid
        self.scale_to_original = original_size / self.gray.shape[::-1]
        self.regions = variants.regions
        if self.regions is not None:
            self.regions = self.regions / np.tile(self.scale_to_original, 2)
        self.scale_ranges = policy.get_scale_ranges(decoded.width, decoded.height) / factor
        image_std = cv2.meanStdDev(self.gray)[1].item()
        self.min_std = min(OPENCV_MIN_STD, max(0.5, image_std / 8))
        self.remaining_capacity = max_window_count
        # Enough for the full overhang of a window as large as the image.
        self._padding = math.ceil(overhang * min(self.gray.shape))
        self._warped_images: dict[bytes, WarpedImage] = {}

    def get_warped_image(self, matrix: np.ndarray) -> WarpedImage:
        """Return `gray`, padded and warped by the `(2, 2)` `matrix`. Small results are cached."""
        key = matrix.tobytes()
        if key in self._warped_images:
            return self._warped_images[key]
        warped = WarpedImage(self.gray, matrix, self._padding)
        if (len(self._warped_images) + 1) * warped.pixels.size < MAX_CACHED_PIXELS:
            self._warped_images[key] = warped
        return warped


def stretch_contrast(gray: np.ndarray) -> np.ndarray:
    """Widen the range of low-contrast uint8 pixels `gray`, so that gradients survive rounding."""
    low, high = cv2.minMaxLoc(gray)[:2]
    if high - low >= LOW_CONTRAST_RANGE:
        return gray
    gain = 255 / max(high - low, 32)
    return cv2.convertScaleAbs(gray, None, gain, -low * gain)
