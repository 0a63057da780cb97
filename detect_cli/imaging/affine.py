"""Affine image warps: wobble (Grabner et al.), horizontal flip, rotation and border padding.

Coordinates are continuous, with the origin at the top-left corner of the first pixel and y down.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from detect_cli.errors import DetectError

MAX_EXTRA_PIXELS = 200_000_000  # a warped image has at most 4 times the input's pixels, plus this


def sample_wobble_matrices(count: int, factor: float, mode: str, seed: int) -> np.ndarray:
    """Sample `(count, 2, 2)` wobble matrices `I + factor * U`, with `U` uniform in [-0.5, 0.5].

    Args:
        count: Number of matrices. A larger count extends the same sequence.
        factor: Amplitude of the perturbation.
        mode: "affine" perturbs all four entries, and "scale" only the diagonal.
        seed: Random seed.
    """
    if not count:  # avoids importing numpy.random
        return np.empty((0, 2, 2))
    noise = np.random.default_rng(seed).uniform(-0.5, 0.5, (count, 2, 2))
    mask = np.eye(2) if mode == "scale" else 1
    return np.eye(2) + factor * noise * mask


def make_rotation_matrix(angle_degrees: float, horizontal_flip: bool) -> np.ndarray:
    """Return the 2x2 matrix of a clockwise rotation, applied after an optional horizontal flip."""
    angle_radians = math.radians(angle_degrees)
    cosine, sine = math.cos(angle_radians), math.sin(angle_radians)
    # Rounding makes multiples of 90 degrees exact.
    rotation = np.array([[cosine, -sine], [sine, cosine]]).round(15)
    return rotation * [-1 if horizontal_flip else 1, 1]


def convert_to_opencv_affine(affine: np.ndarray) -> np.ndarray:
    """Convert a 2x3 `affine` matrix to OpenCV's coordinates, whose origin is a pixel center."""
    translation = affine @ (0.5, 0.5, 1) - 0.5
    return np.column_stack([affine[:, :2], translation])


def warp_affine(
    image: np.ndarray,
    matrix: np.ndarray,
    translation: np.ndarray,
    output_size: Sequence[int] | np.ndarray,
) -> np.ndarray:
    """Warp an image so that point `p` moves to `matrix @ p + translation`, replicating borders.

    Args:
        image: `(H, W)` input pixels.
        matrix: `(2, 2)` linear part of the transform.
        translation: `(2,)` x, y offset, in pixels.
        output_size: Width and height of the result, in pixels.
    """
    affine = convert_to_opencv_affine(np.column_stack([matrix, translation]))
    is_integer = (affine == affine.round()).all()
    interpolation = cv2.INTER_NEAREST if is_integer else cv2.INTER_LINEAR
    width, height = map(int, output_size)
    return cv2.warpAffine(image, affine, (width, height), None, interpolation, cv2.BORDER_REPLICATE)


class WarpedImage:
    """A linearly transformed image, enlarged to contain all four corners.

    Args:
        image: `(H, W)` grayscale pixels.
        matrix: `(2, 2)` invertible transform.
        padding: Width of the replicated border on each side, in pixels.

    Attributes:
        pixels: The warped and padded image.
        matrix: `(2, 2)` linear part of the transform.
        inverse_matrix: Inverse of `matrix`.
        translation: `(2,)` position in `pixels` of the original image's origin.
        original_size: Width and height of `image`.

    Raises:
        DetectError: If the result would exceed the limit set by `MAX_EXTRA_PIXELS`.
    """

    def __init__(self, image: np.ndarray, matrix: np.ndarray, padding: int = 0) -> None:
        height, width = image.shape
        corners = np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ matrix.T
        self.matrix = matrix
        self.inverse_matrix = np.linalg.inv(matrix)
        self.translation = padding - corners.min(axis=0)
        self.original_size = width, height

        if np.array_equal(matrix, np.eye(2)):
            self.pixels = image
            if padding:
                borders = padding, padding, padding, padding
                self.pixels = cv2.copyMakeBorder(image, *borders, cv2.BORDER_REPLICATE)
            return

        extent = np.ptp(corners, axis=0) - 1e-9  # rounding error must not add a row or column
        output_size = np.ceil(extent).astype(int) + 2 * padding
        max_pixel_count = 4 * image.size + MAX_EXTRA_PIXELS
        if output_size.prod() > max_pixel_count:
            raise DetectError(
                f"{width} x {height} is too long and thin to rotate or warp: the result must have "
                f"at most {max_pixel_count:,} pixels, got {output_size.prod():,}"
            )
        self.pixels = warp_affine(image, matrix, self.translation, output_size)

    def warp_points(self, points: np.ndarray) -> np.ndarray:
        """Map `(..., 2)` x, y `points` from the original image to the warped image."""
        return points @ self.matrix.T + self.translation

    def unwarp_boxes(self, centers: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Map boxes with `(N, 2)` `centers` and `sizes` from the warped image to the original.

        Returns:
            The mapped centers, and the sizes of the boxes that bound the mapped inscribed ellipses.
        """
        original_centers = (centers - self.translation) @ self.inverse_matrix.T
        original_sizes = np.sqrt(sizes**2 @ self.inverse_matrix.T**2)
        return original_centers, original_sizes
