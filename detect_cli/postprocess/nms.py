"""Greedy non-maximum suppression (NMS) on a spatial index."""

from typing import Literal

import numpy as np

from detect_cli.jit import compiled
from detect_cli.postprocess.spatial_index import SpatialIndex, build_index, query_index

_ANY_WIDTH = 1e-3, 1e9  # pixels


def apply_nms(xywh: np.ndarray, scores: np.ndarray, iou_threshold: float) -> np.ndarray:
    """Return the indices that non-maximum suppression keeps, sorted by decreasing score.

    Args:
        xywh: `(N, 4)` boxes, in pixels.
        scores: `(N,)` scores. Ties keep their input order.
        iou_threshold: A box is suppressed if its IoU with a kept box exceeds this.
    """
    order = np.argsort(-scores, kind="stable")
    keep = compute_keep_mask(xywh[order], iou_threshold, metric="iou")
    return order[keep]


def compute_keep_mask(
    xywh: np.ndarray, threshold: float, metric: Literal["iou", "ios"] = "ios"
) -> np.ndarray:
    """Return the `(N,)` boolean mask of the boxes that non-maximum suppression keeps.

    Args:
        xywh: `(N, 4)` boxes in pixels, sorted by decreasing score.
        threshold: A box is suppressed if `metric` with an earlier kept box exceeds this.
        metric: Intersection over the union ("iou"), or over the smaller area ("ios"), which also
            suppresses nested boxes.
    """
    keep = np.ones(len(xywh), bool)
    if len(xywh) > 1:
        xywh = np.ascontiguousarray(xywh)
        centers = xywh[:, :2] + xywh[:, 2:] / 2
        index = build_index(centers, xywh[:, 2])
        max_aspect_ratio = max(1.0, float((xywh[:, 3] / xywh[:, 2]).max()))
        _suppress_boxes(xywh, index, max_aspect_ratio, float(threshold), metric == "iou", keep)
    return keep


@compiled
def _suppress_boxes(
    xywh: np.ndarray,
    index: SpatialIndex,
    max_aspect_ratio: float,
    threshold: float,
    use_iou: bool,
    keep: np.ndarray,
) -> int:
    """Clear `keep` for suppressed boxes. `max_aspect_ratio` bounds height / width, and is >= 1."""
    for box_index in range(len(xywh)):
        if not keep[box_index]:
            continue
        box = xywh[box_index]
        x, y, width, height = box[0], box[1], box[2], box[3]
        area = width * height
        search_radius = width / 2, height / 2, max_aspect_ratio / 2
        # The IoU of two boxes cannot exceed the ratio of their widths.
        width_range = (width * threshold, width / threshold) if use_iou else _ANY_WIDTH
        center_x, center_y = x + width / 2, y + height / 2
        candidate_count = query_index(index, center_x, center_y, search_radius, width_range)

        for other_index in index.results[:candidate_count]:
            if other_index <= box_index or not keep[other_index]:
                continue
            other = xywh[other_index]
            other_area = other[2] * other[3]
            intersection_width = min(x + width, other[0] + other[2]) - max(x, other[0])
            intersection_height = min(y + height, other[1] + other[3]) - max(y, other[1])
            intersection = max(intersection_width, 0.0) * max(intersection_height, 0.0)
            denominator = area + other_area - intersection if use_iou else min(area, other_area)
            keep[other_index] = intersection <= threshold * denominator
    return 0
