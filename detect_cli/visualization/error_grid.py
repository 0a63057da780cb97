"""The figure of a trained model's worst false negatives and false positives."""

import math
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from detect_cli.imaging.loading import DecodedImage

# Grid size of each group of examples.
COLUMN_COUNT = 6
ROW_COUNT = 2

_LABEL_COLOR = "#2EE66B"
_DETECTION_COLOR = "#FF3D7F"
_MAX_CROP_SIZE = 400  # pixels


class ErrorExample(NamedTuple):
    """One cell of the grid.

    Attributes:
        pixels: Grayscale or RGB crop.
        extent: Left, right, bottom and top of the crop, in image pixels.
        labels: `(N, 4)` ground-truth xywh boxes.
        boxes: `(M, 4)` detected xywh boxes.
        caption: Title of the cell.
    """

    pixels: np.ndarray
    extent: tuple[float, float, float, float]
    labels: np.ndarray
    boxes: np.ndarray
    caption: str


def crop_example(
    image: DecodedImage, box: np.ndarray, labels: np.ndarray, boxes: np.ndarray, caption: str
) -> ErrorExample:
    """Return a subsampled crop of `image` around the xywh `box`, with its annotations."""
    pixels = image.gray if image.color is None else image.color
    height, width = pixels.shape[:2]
    scale = width / image.width
    center = box[:2] + box[2:] / 2
    radius = 0.9 * box[2:].max()
    corners = np.rint(scale * np.array([center - radius, center + radius + 1])).astype(int)
    left, top = corners[0].clip(0, [width - 1, height - 1])
    right, bottom = corners[1].clip(1, [width, height])
    step = max(right - left, bottom - top) // _MAX_CROP_SIZE + 1
    crop = pixels[top:bottom:step, left:right:step].copy()
    extent = left / scale, right / scale, bottom / scale, top / scale
    return ErrorExample(crop, extent, labels, boxes, caption)


def draw_error_grid(groups: dict[str, list[ErrorExample]]) -> Figure:
    """Draw one grid for each title and list of examples in `groups`."""
    row_counts = [max(1, math.ceil(len(examples) / COLUMN_COUNT)) for examples in groups.values()]
    figure = Figure(figsize=(2.2 * COLUMN_COUNT, 2.4 * sum(row_counts) + 1), layout="constrained")
    figure.supxlabel("Green: ground truth. Pink: detections.", fontsize="medium")
    subfigures = figure.subfigures(len(groups), squeeze=False, height_ratios=row_counts)[:, 0]
    for subfigure, row_count, (title, examples) in zip(
        subfigures, row_counts, groups.items(), strict=True
    ):
        subfigure.suptitle(title, fontweight="bold")
        for position, example in enumerate(examples, 1):
            axes = subfigure.add_subplot(row_count, COLUMN_COUNT, position)
            axes.imshow(example.pixels, "gray", vmin=0, vmax=255, extent=example.extent)
            axes.set(autoscale_on=False)
            for xywh, color in ((example.labels, _LABEL_COLOR), (example.boxes, _DETECTION_COLOR)):
                for left, top, width, height in xywh:
                    axes.add_patch(
                        Rectangle((left, top), width, height, fill=False, ec=color, lw=1.5)
                    )
            axes.set_title(example.caption, fontsize="small", parse_math=False)
            axes.set_axis_off()
    return figure
