"""Tune thresholds on validation data: those of a cascade's stages, and a model's `min_score`.

Boosting sets each stage threshold before it is known which positives will end with a useful score.
Those are seldom near the early thresholds, so raising these saves time and costs little recall.
"""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

import numpy as np

from detect_cli.detector import Detector
from detect_cli.network.model import Network
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.model_config import ModelConfig, ViewConfig
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.structures.boxes import Windows
from detect_cli.train.data.rois import compute_roi_iou, xywh_to_rois
from detect_cli.train.data.sample import Photo

POSITIVE_IOU_THRESHOLD = 0.7
TARGET_RECALL = 0.99
MATCH_IOU_THRESHOLD = 0.35
# An image's relative area is its area over that of the smallest object. The proposal budget grows
# in proportion once the mean is above this.
TYPICAL_RELATIVE_AREA = 1000
MIN_TUNING_WINDOWS = 100  # a view with no more proposals than this keeps its thresholds
FALSE_POSITIVES_PER_IMAGE = 0.05
# The windows that a network typically passes to the next; recall may take three times as many.
WINDOWS_PER_TYPICAL_IMAGE, WINDOWS_PER_OBJECT = 25, 4
MIN_FILTER_LOGIT, MAX_FILTER_LOGIT = -7.0, 0.0
FILTER_SAFETY_FACTOR = 0.2  # on margins, since new objects score lower than those trained on


def prune_cascade(model: ModelConfig, samples: Sequence[Photo], fraction: float) -> ModelConfig:
    """Return `model` with thresholds that reject about `fraction` of the positive windows.

    Args:
        model: A model with one view.
        samples: Validation samples, whose objects define the positive windows.
        fraction: In [0, 1). It is spread evenly over the stages, starting with the last.
    """
    if not fraction:
        return model
    stage_sums = _collect_positive_sums(model, samples)
    if not len(stage_sums):
        return model
    view = model.views[0]
    stage_count = view.cascade.stage_count
    thresholds = np.empty(stage_count)
    for stage in (-1, *range(stage_count - 1)):
        sums = stage_sums[:, stage]
        thresholds[stage] = np.quantile(sums, fraction / stage_count, method="lower")
        stage_sums = stage_sums[sums >= thresholds[stage]]
    cascade = replace(view.cascade, stage_thresholds=thresholds.astype(np.float32))
    return replace(model, views=(replace(view, cascade=cascade),))


def _collect_positive_sums(model: ModelConfig, samples: Sequence[Photo]) -> np.ndarray:
    """Return the `(N, stages)` stage sums of the accepted windows that match an object."""
    detector = Detector(model)
    stage_sums = [np.empty((0, model.views[0].cascade.stage_count))]
    for sample in samples:
        pixels, gt_boxes, _ = sample.load_scaled()
        windows = detector.windows(pixels)
        is_positive = (compute_pairwise_iou(windows.xywh, gt_boxes) > POSITIVE_IOU_THRESHOLD).any(
            axis=1
        )
        stage_sums.append(windows.stage_sums[is_positive])
    return np.vstack(stage_sums)


def tune_proposal_thresholds(
    model: ModelConfig, samples: Sequence[Photo], executor: Executor, max_proposals: float
) -> ModelConfig:
    """Raise the stage thresholds as far as `TARGET_RECALL` and the proposal budget allow.

    Recall is measured on the objects that some proposal matches before tuning.

    Args:
        model: The result of `train_proposal_cascades`.
        samples: Validation images.
        executor: Scans the images.
        max_proposals: Budget for a typical image, plus a tenth of it for each object. At least a
            third of the budget is kept.
    """
    results = executor.map(
        partial(_generate_proposals, DetectionPipeline(model, DetectorOptions())), samples
    )
    per_image, best_margins, relative_areas = zip(*results, strict=True)
    proposals = Windows.concatenate(per_image)
    object_margins = np.concatenate(best_margins)

    budget = max_proposals * (_count_typical_images(relative_areas) + len(object_margins) / 10)
    min_margin = _select_min_margin(proposals.margins, object_margins, budget, budget / 3)
    proposals = proposals[proposals.margins >= min_margin]

    views = []
    for view_index, view in enumerate(model.views):
        stage_sums = proposals.stage_sums[proposals.views == view_index, : view.cascade.stage_count]
        views.append(_raise_thresholds(view, stage_sums))
    return replace(model, views=tuple(views))


def _generate_proposals(
    pipeline: DetectionPipeline, sample: Photo
) -> tuple[Windows, np.ndarray, float]:
    """Return an image's proposals, each object's best margin (or 0), and its relative area."""
    image = sample.load_image(pipeline.scale_policy.get_downscale_factor, pipeline.needs_color)
    proposals = pipeline.generate_proposals(pipeline.preprocess_image(image, np.inf))
    is_match = compute_match_mask(proposals, sample.gt_boxes)
    best_margins = (proposals.margins[:, None] * is_match).max(axis=0, initial=0)
    min_object_size = pipeline.scale_policy.get_min_sqrt_area(image.width, image.height)
    return proposals, best_margins, image.width * image.height / min_object_size**2


def compute_match_mask(windows: Windows, gt_boxes: np.ndarray) -> np.ndarray:
    """Return the `(windows, objects)` mask of pairs near enough for a network to refine."""
    return compute_roi_iou(xywh_to_rois(windows.xywh)[:, None], gt_boxes) > MATCH_IOU_THRESHOLD


def tune_network_threshold(
    model: ModelConfig, samples: Sequence[Photo], executor: Executor
) -> Network:
    """Return the last network of `model`, with a threshold that suits a filter before another.

    It keeps the objects that the network ranks well, within the next network's budget.

    Args:
        model: The cascades and the networks so far.
        samples: Labeled images, which may be training images.
        executor: Runs the model.
    """
    config = model.networks[-1]
    high_recall_network = replace(config.network, logit_threshold=MIN_FILTER_LOGIT)
    earlier_networks = [earlier.network for earlier in model.networks[:-1]]
    # The repeated network stands for the next one, which is not run.
    model = model.attach_networks([*earlier_networks, high_recall_network, high_recall_network])
    pipeline = DetectionPipeline(model, DetectorOptions())
    results = executor.map(partial(_generate_proposals, pipeline), samples)
    per_image, best_margins, relative_areas = zip(*results, strict=True)
    object_margins = np.concatenate(best_margins)
    budget = WINDOWS_PER_TYPICAL_IMAGE * _count_typical_images(relative_areas)
    budget += WINDOWS_PER_OBJECT * len(object_margins)
    margins = np.concatenate([windows.margins for windows in per_image])
    margin = _select_min_margin(
        margins, object_margins * FILTER_SAFETY_FACTOR, 3 * budget, budget / 4
    )
    with np.errstate(divide="ignore"):
        logit = config.half_margin_logit + np.log(margin / (1 - margin))
    threshold = round(float(np.clip(logit, MIN_FILTER_LOGIT, MAX_FILTER_LOGIT)), 2)
    return replace(config.network, logit_threshold=threshold)


def _count_typical_images(relative_areas: Sequence[float]) -> float:
    """Return the number of images, or more if their mean relative area is above the typical."""
    return max(len(relative_areas), sum(relative_areas) / TYPICAL_RELATIVE_AREA)


def _select_min_margin(
    margins: np.ndarray, object_margins: np.ndarray, max_count: float, min_count: float
) -> float:
    """Return the margin for `TARGET_RECALL`, clipped to keep `min_count` to `max_count` windows."""
    matched_margins = object_margins[object_margins > 0]
    recall_margin = 0.0
    if len(matched_margins):
        recall_margin = np.quantile(matched_margins, 1 - TARGET_RECALL, method="lower")
    descending = np.append(np.sort(margins)[::-1], 0)
    lower_bound = descending[min(int(max_count), len(margins))]
    upper_bound = descending[min(int(min_count), len(margins))]
    return np.clip(recall_margin, lower_bound, upper_bound)


def _raise_thresholds(view: ViewConfig, stage_sums: np.ndarray) -> ViewConfig:
    """Return `view` with thresholds that nearly all rows of `(N, stages)` `stage_sums` pass."""
    if len(stage_sums) <= MIN_TUNING_WINDOWS:
        return view
    # A window with a high final sum seldom has a low earlier one, so early rejection is cheap.
    early_thresholds = np.quantile(stage_sums[:, :-1], 0.02, axis=0)
    thresholds = np.append(early_thresholds, stage_sums[:, -1].min()).astype(np.float32)
    return replace(view, cascade=replace(view.cascade, stage_thresholds=thresholds))


def select_probability_threshold(probabilities: np.ndarray, object_count: int) -> float:
    """Return half the best expected F1, which is the optimal threshold for calibrated scores.

    Args:
        probabilities: `(N,)` calibrated scores of the detections.
        object_count: Number of labeled objects.
    """
    expected_true_positives = np.sort(probabilities)[::-1].cumsum()
    detection_counts = np.arange(1, len(probabilities) + 1)
    best_f1 = (2 * expected_true_positives / (object_count + detection_counts)).max(initial=0)
    return round(float(np.clip(best_f1 / 2, 0.25, 0.5)), 2)


def select_score_threshold(
    true_scores: np.ndarray, false_scores: np.ndarray, object_count: int, image_count: int
) -> float:
    """Return the geometric mean of a high false positive score and a low true positive score.

    If the first exceeds the second, return the threshold with the best F1 instead.

    Args:
        true_scores: Uncalibrated scores of the true positives.
        false_scores: Those of the false positives.
        object_count: Number of labeled objects.
        image_count: Number of images in which false positives were counted.
    """
    true_scores = np.sort(true_scores)
    false_scores = np.sort(false_scores)
    median_true, low_true = np.quantile(true_scores, [0.5, 0.05]) if len(true_scores) else (1, 1)
    allowed_count = int(FALSE_POSITIVES_PER_IMAGE * image_count)
    high_false = false_scores[-allowed_count - 1] if len(false_scores) > allowed_count else 0
    high_false = max(high_false, median_true / 100)
    threshold = (high_false * low_true) ** 0.5
    if high_false > low_true and len(true_scores):
        true_counts = len(true_scores) - true_scores.searchsorted(true_scores)
        false_counts = len(false_scores) - false_scores.searchsorted(true_scores)
        f1_scores = 2 * true_counts / (object_count + true_counts + false_counts)
        threshold = 0.99 * true_scores[f1_scores.argmax()]
    return float(f"{threshold:.3g}")
