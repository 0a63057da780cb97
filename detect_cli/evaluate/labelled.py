"""Evaluation on user-provided labels, with COCO's IoU matching."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.datasets.coordinates import to_pixel_coordinates
from detect_cli.datasets.loading import LabelSet
from detect_cli.errors import DetectError
from detect_cli.evaluate import average_precision
from detect_cli.evaluate.average_precision import (
    COCO_IOU_THRESHOLDS,
    COCO_MAX_DETECTIONS,
    FALSE_POSITIVE,
    IGNORED,
    TRUE_POSITIVE,
)
from detect_cli.evaluate.benchmark import Benchmark
from detect_cli.evaluate.curve import Curve, round_metric
from detect_cli.structures.annotations import ImageAnnotations, Size

_logger = logging.getLogger("detect_cli")
_AP_KEYS = ("coco_ap50", "coco_ap", "voc_ap", "average_precision")


class Labelled(Benchmark):
    """A benchmark on user-provided boxes. A detection matches only labels of its own class.

    Args:
        labels: Ground truth, from `read_labels`.
        overlap: Minimum IoU of a true positive, in (0, 1].
    """

    # The additional columns are the class id, the VOC status and one COCO status per threshold.
    column_count = Benchmark.column_count + 2 + len(COCO_IOU_THRESHOLDS)

    def __init__(self, labels: LabelSet, overlap: float = 0.5) -> None:
        if not 0 < overlap <= 1:
            raise DetectError(f"overlap must be in (0, 1], got {overlap}")
        self._label_set = labels
        self._labels = dict(labels.images)
        self._iou_thresholds = np.append(overlap, COCO_IOU_THRESHOLDS)
        self._converted_names: set[str] = set()
        split_suffix = f" ({labels.split})" if labels.split else ""
        self.title = f"Labels{split_suffix}, at overlap {overlap:g}"
        # pycocotools breaks score ties by image ID.
        entries = sorted(self._labels.values(), key=lambda entry: _get_sort_key(entry.image_id))
        self.images = {entry.name: entry.image or Path(entry.name) for entry in entries}
        self._object_counts = labels.count_objects()
        self.object_count = sum(self._object_counts.values())
        self.ids = {entry.image_id: entry.name for entry in entries if entry.image_id is not None}
        self.files = labels.files
        self.class_filter = labels.class_filter

    def match_regions(self, name: str, detections: ImageAnnotations) -> np.ndarray:
        """Match each class by the COCO and VOC rules. The match quality is the IoU."""
        if name not in self._converted_names:
            self._convert_to_pixels(name)
        classes = self.class_filter.classes
        xywh = detections.xywh
        increments = np.empty((len(xywh), self.column_count))
        for class_id in set(detections.class_ids.tolist()):
            rows = detections.class_ids == class_id
            labels = self._labels[name]
            if len(classes) > 1:
                labels = labels.select_class(classes[class_id])
            coco, voc, ious = average_precision.match_detections(
                xywh[rows], labels, self._iou_thresholds
            )
            coco[COCO_MAX_DETECTIONS:, 1:] = IGNORED
            is_true = coco[:, 0] == TRUE_POSITIVE
            is_false = coco[:, 0] == FALSE_POSITIVE
            increments[rows] = np.column_stack(
                [is_true, is_false, ious, detections.class_ids[rows], voc, coco[:, 1:]]
            )
        return increments

    def summary(
        self, curve: Curve, min_scores: Mapping[str, float] | None = None
    ) -> dict[str, Any]:
        """Return the metrics of all classes together, and under `classes` those of each class.

        Average precisions are means over the classes that have objects, and None for a class
        without any. All other metrics pool the detections of all classes.

        Args:
            curve: The result of `score`.
            min_scores: A threshold by class name, which adds the metrics at these thresholds.
                An omitted class has no detections there.
        """
        class_summaries = {}
        for name, class_curve in curve.class_curves.items():
            class_summaries[name] = _summarize_curve(class_curve)
            if not class_curve.object_count:
                class_summaries[name] |= dict.fromkeys(_AP_KEYS)
            if min_scores:
                class_summaries[name] |= _summarize_thresholds({name: class_curve}, min_scores)
        summary = _summarize_curve(curve)
        if min_scores:
            summary |= _summarize_thresholds(curve.class_curves, min_scores)
        return summary | {"classes": class_summaries}

    def _build_curve(self, matches: np.ndarray) -> Curve:
        """Build the pooled curve, with a curve for each class and the means of their APs."""
        class_ids = matches[:, 4]
        class_curves = {
            name: _build_class_curve(matches[class_ids == class_id], object_count)
            for class_id, (name, object_count) in enumerate(self._object_counts.items())
        }
        labeled_curves = [curve for curve in class_curves.values() if curve.object_count]
        ap_metrics = {
            key: sum(curve.ap_metrics[key] for curve in labeled_curves)
            / max(len(labeled_curves), 1)
            for key in _AP_KEYS
        }
        pooled_curve = super()._build_curve(matches[:, :4])
        return replace(pooled_curve, ap_metrics=ap_metrics, class_curves=class_curves)

    def _resolve_names(
        self, entries: Iterable[ImageAnnotations]
    ) -> list[tuple[str, ImageAnnotations]]:
        """Skip unlabeled images with a warning, or raise if no image is labeled."""
        matches = [
            (self._name_matcher.match_name(entry.name, entry.location), entry) for entry in entries
        ]
        resolved = [(name, entry) for name, entry in matches if name is not None]
        unknown = [entry for name, entry in matches if name is None]
        if unknown and not resolved:
            self._reject_other_split(unknown)
            return super()._resolve_names(unknown)
        if unknown:
            verbs = ("image has", "is") if len(unknown) == 1 else ("images have", "are")
            message = "%d %s no labels and %s left out; the first is %s"
            if self._label_set.other_splits:
                message += " (choose another split with --split)"
            _logger.warning(message, len(unknown), *verbs, unknown[0].name)
        for name, entry in resolved:
            if entry.size:
                self._convert_to_pixels(name, entry.size)
        return resolved

    def _reject_other_split(self, entries: Sequence[ImageAnnotations]) -> None:
        """Raise `DetectError` if the images of `entries` are in another split of the labels."""
        split = self._label_set.find_other_split([entry.name for entry in entries])
        if split:
            raise DetectError(
                f"{entries[0].location}: the results belong to the split {split!r}, "
                f"not {self._label_set.split!r}; pass --split {split}"
            )

    def _convert_to_pixels(self, name: str, size: Size | None = None) -> None:
        """Convert one image's labels on demand, since without `size` this may open the image."""
        self._labels[name] = to_pixel_coordinates(self._labels[name], size)
        self._converted_names.add(name)


def _build_class_curve(matches: np.ndarray, object_count: int) -> Curve:
    """Build the curve of one class from rows of a score and the columns of `match_regions`."""
    scores, _, _, _, _, voc, *coco = matches.T
    curve = Curve.from_matches(object_count, matches[:, :4])
    coco_aps = [
        average_precision.compute_coco_ap(scores, statuses, object_count) for statuses in coco
    ]
    ap_metrics = {
        "coco_ap50": coco_aps[0],
        "coco_ap": sum(coco_aps) / len(coco_aps),
        "voc_ap": average_precision.compute_voc_ap(scores, voc, object_count),
        "average_precision": curve.average_precision,
    }
    return replace(curve, ap_metrics=ap_metrics)


def _summarize_curve(curve: Curve) -> dict[str, Any]:
    """Return the metrics of `curve` that need no given threshold."""
    return {
        "objects": curve.object_count,
        **curve.get_metrics(),
        **{key: round_metric(value) for key, value in curve.ap_metrics.items()},
        "precision_best_threshold": round_metric(curve.precision[curve.best_index]),
        "recall_best_threshold": round_metric(curve.recall[curve.best_index]),
    }


def _summarize_thresholds(
    curves: Mapping[str, Curve], min_scores: Mapping[str, float]
) -> dict[str, Any]:
    """Return the pooled metrics of the `curves` of classes, each at its own threshold."""
    object_count = true_positives = false_positives = 0
    for name, curve in curves.items():
        index = curve.get_operating_point(min_scores.get(name, np.inf))
        object_count += curve.object_count
        true_positives += int(curve.hits[index])
        false_positives += int(curve.false[index])
    detection_count = true_positives + false_positives
    thresholds = {min_scores[name] for name in curves if name in min_scores}
    return {
        "min_score": thresholds.pop() if len(thresholds) == 1 else None,
        "correct_at_min_score": true_positives,
        "false_at_min_score": false_positives,
        "precision_at_min_score": round_metric(true_positives / max(detection_count, 1)),
        "recall_at_min_score": round_metric(true_positives / max(object_count, 1)),
        "f_at_min_score": round_metric(2 * true_positives / max(object_count + detection_count, 1)),
    }


def _get_sort_key(image_id: Any) -> tuple[bool, Any]:
    """Return a key that sorts integer IDs before string IDs."""
    return isinstance(image_id, str), 0 if image_id is None else image_id
