"""Regions of interest: the center x, center y and square root of the area of a box."""

import numpy as np

from detect_cli.structures.box_ops import (
    centers_to_xywh,
    compute_area,
    compute_iou,
    xywh_to_centers,
)


def xywh_to_rois(xywh: np.ndarray) -> np.ndarray:
    """Return the `(N, 3)` RoIs of `(N, 4)` boxes. A network's crop depends only on the RoI."""
    return np.column_stack([xywh_to_centers(xywh), np.sqrt(compute_area(xywh))])


def compute_roi_iou(rois: np.ndarray, gt_boxes: np.ndarray) -> np.ndarray:
    """Return the IoU of `(..., 3)` `rois` and `(..., 4)` `gt_boxes`, broadcast.

    Each RoI is given the aspect ratio of the box that it is compared with.
    """
    sizes = gt_boxes[..., 2:] * rois[..., 2:] / np.sqrt(compute_area(gt_boxes))[..., None]
    return compute_iou(centers_to_xywh(rois[..., :2], sizes), gt_boxes)
