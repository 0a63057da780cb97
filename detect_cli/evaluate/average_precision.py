"""Detection matching and average precision (AP), as defined by COCO and VOC 2007."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from detect_cli.evaluate.curve import Curve
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.structures.box_ops import compute_intersection, compute_pairwise_iou

COCO_IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
COCO_MAX_DETECTIONS = 100  # per image
TRUE_POSITIVE, FALSE_POSITIVE, IGNORED = 1, 0, -1
_VOC_IOU_THRESHOLD = 0.5
_MAX_PAIRS = 2**20  # per batch, so that memory does not grow with boxes times labels


class MatchResult(NamedTuple):
    """The match status of each box: `TRUE_POSITIVE`, `FALSE_POSITIVE` or `IGNORED`.

    Attributes:
        coco: `(boxes, thresholds)` statuses under COCO's rule.
        voc: `(boxes,)` statuses under VOC's rule.
        iou: `(boxes,)` IoU of each true positive at the first threshold, otherwise 0.
    """

    coco: np.ndarray
    voc: np.ndarray
    iou: np.ndarray


def match_detections(
    boxes: np.ndarray, labels: ImageAnnotations, iou_thresholds: np.ndarray
) -> MatchResult:
    """Match the detections of one image greedily.

    COCO assigns the best unmatched label. VOC assigns the best label, only if it is unmatched.

    Args:
        boxes: `(N, 4)` xywh boxes, sorted by decreasing score.
        labels: Ground truth, in pixels.
        iou_thresholds: `(T,)` minimum IoUs for COCO's rule.
    """
    coco = np.full((len(boxes), len(iou_thresholds)), FALSE_POSITIVE)
    voc = np.full(len(boxes), FALSE_POSITIVE)
    matched_ious = np.zeros(len(boxes))
    threshold_indices = np.arange(len(iou_thresholds))
    coco_unmatched = np.ones((len(iou_thresholds), len(labels.regions)), bool)
    voc_matched = set()
    min_iou = iou_thresholds.min()
    for index, ious, difficult_iou, crowd_overlap in _iter_candidates(boxes, labels, min_iou):
        ignored_overlap = max(difficult_iou, crowd_overlap)
        coco[index, ignored_overlap >= iou_thresholds] = IGNORED
        max_iou = ious.max(initial=0)
        if max_iou >= min_iou:
            available_ious = ious * coco_unmatched
            best_labels = available_ious.argmax(axis=1)
            is_match = available_ious[threshold_indices, best_labels] >= iou_thresholds
            coco[index, is_match] = TRUE_POSITIVE
            coco_unmatched[is_match, best_labels[is_match]] = False
            matched_ious[index] = ious[best_labels[0]] * is_match[0]
        if max_iou > _VOC_IOU_THRESHOLD and max_iou >= difficult_iou:
            best_label = ious.argmax()
            voc[index] = FALSE_POSITIVE if best_label in voc_matched else TRUE_POSITIVE
            voc_matched.add(best_label)
        elif ignored_overlap > _VOC_IOU_THRESHOLD:
            voc[index] = IGNORED
    return MatchResult(coco, voc, matched_ious)


def _iter_candidates(
    boxes: np.ndarray, labels: ImageAnnotations, min_overlap: float
) -> Iterator[tuple[int, np.ndarray, float, float]]:
    """Yield index, object IoUs, difficult IoU and crowd overlap of boxes that overlap a label."""
    objects = labels.regions[::-1]  # pycocotools breaks ties in favor of the later label
    label_count = len(objects) + len(labels.difficult) + len(labels.crowds)
    if not label_count:
        return
    batch_size = max(_MAX_PAIRS // label_count, 1)
    for start in range(0, len(boxes), batch_size):
        batch = boxes[start : start + batch_size]
        ious = compute_pairwise_iou(batch, objects)
        difficult_ious = np.zeros(len(batch))
        crowd_overlaps = np.zeros(len(batch))
        if len(labels.difficult):
            difficult_ious = compute_pairwise_iou(batch, labels.difficult).max(axis=1)
        if len(labels.crowds):
            intersections = compute_intersection(batch[:, None], labels.crowds).max(axis=1)
            crowd_overlaps = intersections / np.maximum(batch[:, 2:].prod(axis=1), 1e-12)
        max_overlaps = np.max([ious.max(axis=1, initial=0), difficult_ious, crowd_overlaps], axis=0)
        for row in np.flatnonzero(max_overlaps >= min_overlap).tolist():
            yield start + row, ious[row], difficult_ious[row], crowd_overlaps[row]


def compute_coco_ap(scores: np.ndarray, statuses: np.ndarray, object_count: int) -> float:
    """Return the 101-point AP of `(N,)` scores and statuses. Ties keep their input order."""
    statuses = statuses[np.argsort(-scores, kind="stable")]
    true_positives = np.cumsum(statuses[statuses != IGNORED])
    precision = true_positives / np.arange(1, len(true_positives) + 1)
    return _average_interpolated_precision(
        true_positives / max(object_count, 1), precision, np.linspace(0, 1, 101)
    )


def compute_voc_ap(scores: np.ndarray, statuses: np.ndarray, object_count: int) -> float:
    """Return the 11-point AP of `(N,)` scores and statuses. Tied scores form one point."""
    increments = np.column_stack(
        [scores, statuses == TRUE_POSITIVE, statuses == FALSE_POSITIVE, np.zeros(len(scores))]
    )
    curve = Curve.from_matches(object_count, increments)
    return _average_interpolated_precision(curve.recall, curve.precision, np.arange(11) / 10)


def _average_interpolated_precision(
    recall: np.ndarray, precision: np.ndarray, recall_levels: np.ndarray
) -> float:
    """Return the mean over `recall_levels` of the maximum precision at that recall or above."""
    envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return float(envelope[np.searchsorted(recall, recall_levels)].mean())
