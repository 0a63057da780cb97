"""Hiding the contents of boxes irreversibly."""

import cv2
import numpy as np
from PIL import Image

from detect_cli.imaging.color_spaces import convert_icc_to_srgb
from detect_cli.imaging.loading import composite_on_white
from detect_cli.structures.box_ops import (
    centers_to_xywh,
    compute_area,
    xywh_to_centers,
    xywh_to_xyxy,
)

MARGIN = 0.3  # added on each side, as a fraction of the box's width or height
_GRID_SIZE = 16  # the fill is interpolated from this many cells along each axis
_CONTEXT_MARGIN = 0.75  # the surroundings that color the fill
_FALLBACK_GRAY = 128


def redact_image(image: Image.Image, xywh: np.ndarray) -> Image.Image:
    """Return an opaque sRGB copy of `image`, without metadata, with the boxes `xywh` hidden."""
    opaque = composite_on_white(image)  # a transparent pixel still has a color, which could leak
    if profile := image.info.get("icc_profile"):
        opaque = convert_icc_to_srgb(opaque, profile, "RGB") or opaque
    return Image.fromarray(redact_boxes(np.asarray(opaque), xywh))


def redact_boxes(pixels: np.ndarray, xywh: np.ndarray) -> np.ndarray:
    """Return a copy of `(H, W, 3)` uint8 `pixels` in which the `(N, 4)` boxes `xywh` are hidden.

    A blur or a mosaic can be partly inverted. Here each box and its `MARGIN` are erased, and filled
    with a smooth extrapolation of their surroundings, so the result depends on no hidden pixel.
    """
    xywh = xywh[compute_area(xywh).argsort(kind="stable")]  # a larger fill covers those inside it
    hidden_slices = compute_hidden_slices(xywh)
    visibility = np.full(pixels.shape[:2], 255, np.uint8)
    for region in hidden_slices:
        visibility[region] = 0
    erased = cv2.bitwise_and(pixels, pixels, mask=visibility)

    result = erased.copy()
    context_slices = compute_hidden_slices(xywh, _CONTEXT_MARGIN)
    for region, context in zip(hidden_slices, context_slices, strict=True):
        if result[region].size:
            fill = _extrapolate_colors(erased[context], visibility[context])
            top = region[0].start - context[0].start
            left = region[1].start - context[1].start
            height, width = result[region].shape[:2]
            result[region] = fill[top : top + height, left : left + width]
    return result


def compute_hidden_slices(xywh: np.ndarray, margin: float = MARGIN) -> list[tuple[slice, slice]]:
    """Return the rows and columns that each of the `(N, 4)` boxes `xywh` touches, with `margin`."""
    expanded = centers_to_xywh(xywh_to_centers(xywh), xywh[:, 2:] * (1 + 2 * margin))
    xyxy = xywh_to_xyxy(expanded).clip(0)
    corners = np.hstack([np.floor(xyxy[:, :2]), np.ceil(xyxy[:, 2:])]).astype(int).tolist()
    return [(slice(top, bottom), slice(left, right)) for left, top, right, bottom in corners]


def _extrapolate_colors(erased: np.ndarray, visibility: np.ndarray) -> np.ndarray:
    """Return the normalized convolution of `erased`, which is 0 wherever `visibility` is."""

    def smooth_grid(values: np.ndarray) -> np.ndarray:
        grid = cv2.resize(values, (_GRID_SIZE, _GRID_SIZE), interpolation=cv2.INTER_AREA)
        return cv2.GaussianBlur(grid.astype(np.float32), (0, 0), _GRID_SIZE / 6)

    prior_weight = 0.01  # gives gray where nothing nearby is visible
    weights = smooth_grid(visibility)[..., None] / 255 + prior_weight
    colors = (smooth_grid(erased) + prior_weight * _FALLBACK_GRAY) / weights
    return cv2.resize(colors.clip(0, 255).astype(np.uint8), erased.shape[1::-1])
