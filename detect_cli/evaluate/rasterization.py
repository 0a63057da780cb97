"""FDDB's rasterization of regions. They are convex, so each row is one span of columns."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from detect_cli.structures.annotations import ImageAnnotations


class RasterRegion(NamedTuple):
    """The pixels of a region.

    Attributes:
        left: First column.
        top: First row.
        right: Last column plus 1.
        bottom: Last row plus 1.
        area: Number of pixels.
        spans: `(2, rows)` start and exclusive stop columns; None for a rectangle.
    """

    left: int
    top: int
    right: int
    bottom: int
    area: int
    spans: np.ndarray | None = None

    def get_spans(self, top: int, bottom: int) -> tuple[int, int] | np.ndarray:
        """Return the start and stop columns of the rows in `[top, bottom)`."""
        if self.spans is None:
            return self.left, self.right
        return self.spans[:, top - self.top : bottom - self.top]


def rasterize_regions(annotations: ImageAnnotations, width: int, height: int) -> list[RasterRegion]:
    """Rasterize the regions of `annotations`, clipped to `width` by `height` pixels."""
    is_ellipse = annotations.region_type == "ellipse"
    rasterize = _rasterize_ellipse if is_ellipse else _rasterize_rectangle
    return [rasterize(region, width, height) for region in annotations.regions.tolist()]


def compute_raster_iou(shape: RasterRegion, face: RasterRegion) -> float:
    """Return the IoU of `shape`, a rectangle or an ellipse, with the ellipse `face`."""
    top, bottom = max(shape.top, face.top), min(shape.bottom, face.bottom)
    if top >= bottom or shape.left >= face.right or face.left >= shape.right:
        return 0.0
    starts, stops = zip(shape.get_spans(top, bottom), face.get_spans(top, bottom), strict=True)
    intersection = int(np.maximum(np.minimum(*stops) - np.maximum(*starts), 0).sum())
    return intersection / max(shape.area + face.area - intersection, 1)


def _rasterize_rectangle(region: list[float], width: int, height: int) -> RasterRegion:
    """Rasterize `x, y, width, height, score`."""
    x, y, box_width, box_height, _ = region
    # Both corners belong to the rectangle.
    left, right = max(round(x), 0), min(round(x + box_width) + 1, width)
    top, bottom = max(round(y), 0), min(round(y + box_height) + 1, height)
    return RasterRegion(left, top, right, bottom, max(right - left, 0) * max(bottom - top, 0))


def _rasterize_ellipse(region: list[float], width: int, height: int) -> RasterRegion:
    """Rasterize `major radius, minor radius, angle in radians, x, y, score`."""
    major, minor, angle, x, y, _ = region
    x, y = round(x), round(y)
    radius = int(max(major, minor)) + 2
    left, top, right, bottom, area, _ = _rasterize_rectangle(
        [x - radius, y - radius, 2 * radius, 2 * radius, 0], width, height
    )
    if not area:
        return RasterRegion(0, 0, 0, 0, 0)
    mask = np.zeros((bottom - top, right - left), np.uint8)
    axes = int(major), int(minor)
    degrees = math.degrees(angle) % 360
    cv2.ellipse(mask, (x - left, y - top), axes, degrees, 0, 360, (1,), cv2.FILLED)
    starts = left + mask.view(bool).argmax(axis=1)
    lengths = cv2.reduce(mask, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[:, 0]
    spans = np.array([starts, starts + lengths], np.int32)
    return RasterRegion(left, top, right, bottom, cv2.countNonZero(mask), spans)
