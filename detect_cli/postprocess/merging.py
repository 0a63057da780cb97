"""Post-processing: merge the windows on each object into one box."""

from dataclasses import replace

import numpy as np

from detect_cli.postprocess.mean_shift import (
    Radius,
    assign_to_modes,
    cluster_boxes,
    compute_weighted_means,
)
from detect_cli.postprocess.nms import compute_keep_mask
from detect_cli.structures.boxes import Boxes, Windows
lazy from detect_cli.postprocess import density_mean_shift, group_rectangles

BELIEF_SCORED_METHODS = (
    "ds",
    "ds-score",
)  # a cluster's score is its summed belief, not its window count
_BELIEF_WEIGHTED_METHODS = ("ds", "ds-position")  # a cluster's box is the belief-weighted mean
_EPSILON = 1e-12  # added to weights, so that all-zero beliefs give the unweighted mean


def merge_windows(
    windows: Windows,
    method: str,
    radius: Radius,
    ios_threshold: float = 0.5,
    suppressed_weight: float = 0,
) -> tuple[Boxes, np.ndarray]:
    """Cluster windows into boxes, then apply non-maximum suppression (NMS).

    Args:
        windows: The `N` windows of one image.
        method: A value of the `merge` option. "none" and "opencv" skip NMS.
        radius: Mean shift kernel radius: a fraction of the box size, and a distance in log size.
        ios_threshold: A box is suppressed if its intersection over the smaller area (IoS) with a
            higher-scoring box exceeds this.
        suppressed_weight: Factor applied to the score and belief of a suppressed box, as in
            Soft-NMS. 0 removes the box.

    Returns:
        The boxes by decreasing score, and the `(N,)` index of each window's box, or -1.
    """
    xywh, scores, labels = _cluster_windows(windows, method, radius)
    # Bin 0 collects the unassigned windows, whose label is -1.
    beliefs: np.ndarray = np.bincount(labels + 1, windows.beliefs, minlength=len(xywh) + 1)[1:]
    order = np.argsort(-scores, kind="stable")

    if method not in ("none", "opencv"):
        keep = compute_keep_mask(xywh[order], ios_threshold, metric="ios")
        weights = np.empty(len(order))
        weights[order] = np.where(keep, 1, suppressed_weight)
        scores = scores * weights
        beliefs = beliefs * weights
        order = order[weights[order] > 0]
        order = order[np.argsort(-scores[order], kind="stable")]

    boxes = Boxes.from_columns(xywh, scores=scores, beliefs=beliefs)
    boxes = replace(boxes, landmarks=_average_landmarks(windows, labels, boxes))
    box_indices = np.full(len(xywh) + 1, -1)  # the extra last entry maps label -1 to -1
    box_indices[order] = np.arange(len(order))
    return boxes[order], box_indices[labels]


def _cluster_windows(
    windows: Windows, method: str, radius: Radius
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each cluster's box and score, and each window's cluster label or -1."""
    if method == "none" or not len(windows):
        return windows.xywh, windows.beliefs, np.arange(len(windows))
    if method == "opencv":
        return group_rectangles.group_rectangles(np.rint(windows.xywh), group_threshold=0)
    if method == "density":
        xywh, masses = density_mean_shift.find_density_modes(windows.xywh, windows.margins)
        return xywh, masses, assign_to_modes(xywh, windows.xywh, radius)

    labels = cluster_boxes(windows.xywh, radius)
    is_weighted = method in _BELIEF_WEIGHTED_METHODS
    weights = windows.beliefs + _EPSILON if is_weighted else np.ones(len(labels))
    xywh = compute_weighted_means(windows.xywh, labels, weights)
    scores = np.bincount(labels, windows.beliefs if method in BELIEF_SCORED_METHODS else None)
    return xywh, scores, labels


def _average_landmarks(windows: Windows, labels: np.ndarray, boxes: Boxes) -> np.ndarray | None:
    """Return for each box the belief-weighted mean of its windows' landmarks."""
    if windows.landmarks is None:
        return None
    landmark_count = windows.landmarks.shape[1]
    is_assigned = labels >= 0
    # Each box adds its center with negligible weight, as the fallback if it has no windows.
    fallback = boxes.centers[:, None].repeat(landmark_count, axis=1)
    points = np.concatenate([windows.landmarks[is_assigned], fallback])
    point_labels = np.append(labels[is_assigned], np.arange(len(boxes)))
    weights = np.append(windows.beliefs[is_assigned] + _EPSILON, np.full(len(boxes), _EPSILON**2))
    means = compute_weighted_means(points.reshape(-1, 2 * landmark_count), point_labels, weights)
    return means.reshape(fallback.shape)
