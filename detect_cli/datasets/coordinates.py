"""Conversion of labels to pixel coordinates, validated against the image size."""

from pathlib import Path

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.imaging.decoders import read_header
from detect_cli.imaging.loading import read_oriented_size
from detect_cli.structures.annotations import (
    ImageAnnotations,
    Size,
    build_size_mismatch_error,
)
from detect_cli.structures.box_ops import xywh_to_xyxy

# For each EXIF orientation that swaps the axes, whether x and y are then flipped.
_AXIS_FLIPS = {5: (False, False), 6: (True, False), 7: (True, True), 8: (False, True)}
_EDGE_TOLERANCE = 2  # pixels by which a tool's rounding may take a box past the edge


def to_pixel_coordinates(
    annotations: ImageAnnotations, size: Size | None = None
) -> ImageAnnotations:
    """Return `annotations` as `(N, 4)` xywh rectangles, in pixels of the oriented image.

    Args:
        annotations: The labels of one image.
        size: Width and height after EXIF orientation. Defaults to that of `annotations.image`.

    Raises:
        DetectError: If the labels do not match the image size, or need a size that is unknown.
    """
    if size is None and annotations.image:
        size = read_oriented_size(annotations.image)
    groups = [annotations.xywh, annotations.crowds, annotations.difficult]
    if size is None:
        if annotations.is_normalized:
            raise DetectError(
                f"{annotations.location}: YOLO boxes require the image size; put the images in "
                "`images` beside the labels, or pass results as jsonl"
            )
    elif annotations.is_normalized:
        groups = [boxes * (size * 2) for boxes in groups]
    elif annotations.size is None:
        if (groups[0][:, :2] >= size).any():
            raise DetectError(
                f"{annotations.location}: a box lies outside {annotations.name}, which is "
                f"{size[0]} x {size[1]}; was it resized or rotated after it was labeled?"
            )
    elif annotations.size != size:
        # A tool that ignores EXIF labels the stored pixels, whose axes are swapped.
        is_transposed = annotations.size == size[::-1]
        flips = _AXIS_FLIPS.get(_read_orientation(annotations.image)) if is_transposed else None
        all_xyxy = xywh_to_xyxy(np.vstack([*groups, annotations.outside]))
        if not flips or (all_xyxy[:, 2:] - _EDGE_TOLERANCE > annotations.size).any():
            raise build_size_mismatch_error(annotations, size)
        groups = [_orient_boxes(boxes, flips, size) for boxes in groups]
    regions, crowds, difficult = groups
    return annotations._replace(
        regions=regions,
        region_type="rectangle",
        crowds=crowds,
        difficult=difficult,
        size=size,
        is_normalized=False,
    )


def _read_orientation(image: Path | None) -> int:
    """Return the EXIF orientation of `image`, which defaults to 1."""
    if not image:
        return 1
    read_oriented_size(image)  # raises a DetectError if the file is unreadable
    with image.open("rb") as stream:
        return read_header(stream).orientation


def _orient_boxes(xywh: np.ndarray, flips: tuple[bool, bool], size: Size) -> np.ndarray:
    """Transpose the `(N, 4)` boxes `xywh`, then apply `flips` in an image of `size`."""
    origins = xywh[:, [1, 0]]
    sizes = xywh[:, [3, 2]]
    return np.hstack([np.where(flips, size - origins - sizes, origins), sizes])
