"""Downscaling of decoded pixels."""

import cv2
import numpy as np

_MIN_SIZE_TO_HALVE = 2_000_000  # array elements


def downscale_image(pixels: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Return `(H, W)` or `(H, W, C)` `pixels` area-averaged to `size` (width, height).

    An image that is no larger than `size` is returned unchanged.
    """
    if (size >= pixels.shape[1::-1]).all():
        return pixels
    # Halving is much faster than area interpolation by a non-integer ratio.
    while pixels.size > _MIN_SIZE_TO_HALVE and (2 * size <= pixels.shape[1::-1]).all():
        pixels = halve_image(pixels)
    return cv2.resize(pixels, size.tolist(), interpolation=cv2.INTER_AREA)


def halve_image(pixels: np.ndarray) -> np.ndarray:
    """Return `(H, W, ...)` `pixels` bilinearly resized to `(H // 2, W // 2, ...)`."""
    return cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2))
