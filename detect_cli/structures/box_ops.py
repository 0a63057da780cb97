"""Operations on boxes in `xywh` format: left, top, width and height along the last axis."""

import math
from collections.abc import Sequence

import numpy as np


def centers_to_xywh(centers: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Return `(..., 4)` boxes from `(..., 2)` `centers` (x, y) and `sizes` (width, height)."""
    return np.concatenate([centers - sizes / 2, sizes], axis=-1)


def xywh_to_centers(xywh: np.ndarray) -> np.ndarray:
    """Return the `(..., 2)` centers of the `(..., 4)` boxes `xywh`."""
    return xywh[..., :2] + xywh[..., 2:] / 2


def xywh_to_xyxy(xywh: np.ndarray) -> np.ndarray:
    """Return the `(..., 4)` boxes `xywh` as left, top, right and bottom."""
    return np.concatenate([xywh[..., :2], xywh[..., :2] + xywh[..., 2:]], axis=-1)


def compute_area(xywh: np.ndarray) -> np.ndarray:
    """Return the `(...)` areas of the `(..., 4)` boxes `xywh`."""
    return xywh[..., 2] * xywh[..., 3]


def compute_intersection(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the intersection areas of the `(..., 4)` boxes `first` and `second`, broadcast."""
    xp = first.__array_namespace__()  # NumPy, or JAX in a loss function
    top_left = xp.maximum(first[..., :2], second[..., :2])
    bottom_right = xp.minimum(first[..., :2] + first[..., 2:], second[..., :2] + second[..., 2:])
    return xp.maximum(bottom_right - top_left, 0).prod(axis=-1)


def compute_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the intersection over union of the `(..., 4)` boxes `first` and `second`, broadcast.

    >>> compute_iou(np.array([0, 0, 2, 2]), np.array([[1, 0, 3, 2], [5, 5, 1, 1]])).tolist()
    [0.25, 0.0]
    """
    intersection = compute_intersection(first, second)
    union = compute_area(first) + compute_area(second) - intersection
    return intersection / union.clip(1e-12)


def compute_pairwise_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the `(N, M)` IoU of the `(N, 4)` boxes `first` and the `(M, 4)` boxes `second`."""
    return compute_iou(first[:, None], second[None])


def enclose_rotated_box(xywh: Sequence[float], angle_radians: float) -> list[float]:
    """Return the bounding box of the box `xywh` rotated about its center. Empty stays empty."""
    x, y, width, height = xywh
    if width == 0 or height == 0:
        return list(xywh)
    cosine = abs(math.cos(angle_radians))
    sine = abs(math.sin(angle_radians))
    outer_width = width * cosine + height * sine
    outer_height = width * sine + height * cosine
    return [
        x + (width - outer_width) / 2,
        y + (height - outer_height) / 2,
        outer_width,
        outer_height,
    ]
