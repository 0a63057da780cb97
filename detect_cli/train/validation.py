"""Evaluate a model on its validation set, and calibrate its scores on the result."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from detect_cli.evaluate.average_precision import (
    FALSE_POSITIVE,
    IGNORED,
    TRUE_POSITIVE,
    compute_coco_ap,
    compute_voc_ap,
    match_detections,
)
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_runner import ModelRunner
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.scoring import calibrate_beliefs
from detect_cli.pipeline.stages import RefinementStage, Stage
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.structures.boxes import Boxes, Windows
from detect_cli.train.data.sample import Photo
from detect_cli.train.thresholds import (
    compute_match_mask,
    select_probability_threshold,
    select_score_threshold,
)

IOU_THRESHOLD = 0.5
MIN_CALIBRATION_BELIEF = 1e-3
FULL_WEIGHT_PROBABILITY = 0.4  # a box with a lower score has less weight in calibration


class DetectionError(NamedTuple):
    """A false positive or a false negative.

    Attributes:
        score: The detection's score. For a false negative, that of its best match, or 0.
        image_index: Index of the image in `ValidationResult.samples`.
        xywh: `(4,)` the detection, or the missed object.
        class_id: Its class.
    """

    score: float
    image_index: int
    xywh: np.ndarray
    class_id: int


class ImageWindows(NamedTuple):
    """What the stages of a model give for one image.

    Attributes:
        windows: Those that pass every stage.
        image_size: Width and height, in pixels.
        input_counts: `(networks,)` number of windows that each network receives.
        matched_counts: `(networks,)` number of objects that one of those windows is near.
    """

    windows: Windows
    image_size: tuple[int, int]
    input_counts: np.ndarray
    matched_counts: np.ndarray


def collect_windows(
    model: ModelConfig, samples: Sequence[Photo], executor: Executor
) -> list[ImageWindows]:
    """Run the stages of `model` on each of `samples` in `executor`."""
    pipeline = DetectionPipeline(model, DetectorOptions())

    @cache  # a sample may be repeated to increase its weight
    def run_stages(sample: Photo) -> ImageWindows:
        image = sample.load_image(pipeline.scale_policy.get_downscale_factor, pipeline.needs_color)
        counts = []

        def count_windows(_: object, windows: Windows) -> Windows:
            is_matched = compute_match_mask(windows, sample.gt_boxes).any(axis=0)
            counts.append((len(windows), is_matched.sum()))
            return windows

        stages: list[Stage] = []
        for stage in pipeline.stages:
            stages += [count_windows, stage] if isinstance(stage, RefinementStage) else [stage]
        windows = pipeline.run_stages(stages, pipeline.preprocess_image(image))
        input_counts, matched_counts = np.array(counts, int).reshape(-1, 2).T
        return ImageWindows(windows, (image.width, image.height), input_counts, matched_counts)

    return list(executor.map(run_stages, samples))


@dataclass(frozen=True, eq=False)
class ValidationResult:
    """All detections of a model on a validation set, including those below its `min_score`.

    Attributes:
        model: The evaluated model.
        samples: The validation images.
        boxes: The `N` detections.
        image_indices: `(N,)` index in `samples` of each detection's image.
        match_labels: `(N,)` `TRUE_POSITIVE`, `FALSE_POSITIVE` or `IGNORED`, by VOC's rule.
    """

    model: ModelConfig
    samples: Sequence[Photo]
    boxes: Boxes
    image_indices: np.ndarray
    match_labels: np.ndarray

    @classmethod
    def from_model(cls, model: ModelConfig, samples: Sequence[Photo], executor: Executor) -> Self:
        """Run `model` on `samples` in `executor`, and match its detections with their labels."""
        return cls.from_windows(model, samples, collect_windows(model, samples, executor), executor)

    @classmethod
    def from_windows(
        cls,
        model: ModelConfig,
        samples: Sequence[Photo],
        image_windows: Sequence[ImageWindows],
        executor: Executor,
    ) -> Self:
        """Like `from_model`, given `collect_windows` of a model that may have other trusts."""
        runner = ModelRunner(model, DetectorOptions(), thread_count=1)

        def evaluate_sample(sample: Photo, found: ImageWindows) -> tuple[Boxes, np.ndarray]:
            windows = runner.pipeline.evidence.assign_beliefs(found.windows)
            boxes = runner.merge_windows(windows, found.image_size)
            return boxes, _match_boxes(boxes, sample)

        per_image, labels = zip(*executor.map(evaluate_sample, samples, image_windows), strict=True)
        image_indices = np.arange(len(samples)).repeat([len(boxes) for boxes in per_image])
        boxes = Boxes.concatenate(per_image)
        return cls(model, samples, boxes, image_indices, np.concatenate(labels))

    @property
    def class_object_counts(self) -> np.ndarray:
        """`(C,)` number of labeled objects of each class of the model."""
        class_ids = np.concatenate([sample.gt_class_ids for sample in self.samples])
        return np.bincount(class_ids, minlength=len(self.model.class_names))

    @property
    def object_count(self) -> int:
        """The number of labeled objects."""
        return sum(sample.object_count for sample in self.samples)

    @property
    def is_above_threshold(self) -> np.ndarray:
        """`(N,)` mask of the detections that score at least the model's `min_score`."""
        return self.boxes.scores >= (self.model.min_score or 0)

    @property
    def true_positive_count(self) -> int:
        """The number of true positives at the model's `min_score`."""
        return int((self.match_labels[self.is_above_threshold] == TRUE_POSITIVE).sum())

    @property
    def false_positive_count(self) -> int:
        """The number of false positives at the model's `min_score`."""
        return int((self.match_labels[self.is_above_threshold] == FALSE_POSITIVE).sum())

    @property
    def average_precision(self) -> float:
        """The 11-point AP of VOC 2007, averaged over the classes that have objects."""
        return float(np.mean(list(self.compute_class_aps().values()) or [0]))

    @property
    def coco_average_precision(self) -> float:
        """The same at 101 points, which responds to smaller changes."""
        return float(np.mean(list(self.compute_class_aps(compute_coco_ap).values()) or [0]))

    def compute_class_aps(
        self, compute_ap: Callable[..., float] = compute_voc_ap
    ) -> dict[str, float]:
        """Return the result of `compute_ap` for each class that has objects, by name."""
        class_aps = {}
        for class_id, object_count in enumerate(self.class_object_counts.tolist()):
            if object_count:
                rows = self.boxes.class_ids == class_id
                ap = compute_ap(self.boxes.scores[rows], self.match_labels[rows], object_count)
                class_aps[self.model.class_names[class_id]] = ap
        return class_aps

    @property
    def precision(self) -> float:
        """The precision at the model's `min_score`; 0 if there are no detections."""
        detection_count = self.true_positive_count + self.false_positive_count
        return self.true_positive_count / max(detection_count, 1)

    @property
    def recall(self) -> float:
        """The recall at the model's `min_score`."""
        return self.true_positive_count / max(self.object_count, 1)

    def list_false_positives(self) -> list[DetectionError]:
        """Return the false positives at the model's `min_score`, by decreasing score."""
        indices = np.flatnonzero(self.is_above_threshold & (self.match_labels == FALSE_POSITIVE))
        errors = [
            DetectionError(
                self.boxes.scores[index],
                self.image_indices[index],
                self.boxes.xywh[index],
                self.boxes.class_ids[index],
            )
            for index in indices
        ]
        return sorted(errors, key=lambda error: -error.score)

    def list_false_negatives(self) -> list[DetectionError]:
        """Return the missed objects, by increasing score and then by decreasing width."""
        min_score = self.model.min_score or 1e-9
        is_true_positive = self.match_labels == TRUE_POSITIVE
        errors = []
        for image_index, sample in enumerate(self.samples):
            matches = self.boxes[is_true_positive & (self.image_indices == image_index)]
            is_match = compute_pairwise_iou(sample.gt_boxes, matches.xywh) > IOU_THRESHOLD
            is_match &= sample.gt_class_ids[:, None] == matches.class_ids
            best_scores = (is_match * matches.scores).max(axis=1, initial=0)
            for index in np.flatnonzero(best_scores < min_score):
                gt_box = sample.gt_boxes[index]
                class_id = sample.gt_class_ids[index]
                errors.append(DetectionError(best_scores[index], image_index, gt_box, class_id))
        return sorted(errors, key=lambda error: (error.score, -error.xywh[2]))

    def calibrate_scores(self) -> Self:
        """Return the result with probabilities as scores, and a `min_score` to match."""
        beliefs = self.boxes.beliefs
        keep = (self.match_labels != IGNORED) & (beliefs > MIN_CALIBRATION_BELIEF)
        calibration = _fit_calibration(beliefs[keep], self.match_labels[keep] == TRUE_POSITIVE)
        scores = calibrate_beliefs(beliefs, calibration)
        min_score = select_probability_threshold(scores[keep], self.object_count)
        model = replace(self.model, calibration=calibration, min_score=min_score)
        return replace(self, model=model, boxes=replace(self.boxes, scores=scores))

    def tune_threshold(self) -> Self:
        """Return the result with a `min_score` for its uncalibrated scores."""
        min_score = select_score_threshold(
            true_scores=self.boxes.scores[self.match_labels == TRUE_POSITIVE],
            false_scores=self.boxes.scores[self.match_labels == FALSE_POSITIVE],
            object_count=self.object_count,
            image_count=sum(sample.has_negatives for sample in self.samples),
        )
        return replace(self, model=replace(self.model, min_score=min_score))


def _match_boxes(boxes: Boxes, sample: Photo) -> np.ndarray:
    """Return the `(N,)` match labels of `boxes`. A box can match only an object of its class."""
    labels = np.empty(len(boxes), int)
    for class_id in np.unique(boxes.class_ids):
        gt_boxes = sample.gt_boxes[sample.gt_class_ids == class_id]
        annotations = ImageAnnotations(
            "", "", gt_boxes, crowds=sample.ignored, difficult=sample.ignored
        )
        rows = boxes.class_ids == class_id
        labels[rows] = match_detections(
            boxes.xywh[rows], annotations, np.array([IOU_THRESHOLD])
        ).voc
    return np.where(sample.has_negatives | (labels == TRUE_POSITIVE), labels, IGNORED)


def _fit_calibration(beliefs: np.ndarray, is_true_positive: np.ndarray) -> tuple[float, float]:
    """Return the belief whose probability is 0.5, and the slope of the logit in log belief.

    This is logistic regression by Newton's method, with a Gaussian prior for small sets. The curve
    cannot fit the entire range, so boxes far below any useful threshold have less weight.
    """
    features = np.column_stack([np.ones(len(beliefs)), np.log(beliefs)])
    prior = np.array([2.0, 2.0])
    coefficients = prior.copy()
    for _ in range(200):
        probabilities = 1 / (1 + np.exp(-(features @ coefficients).clip(-30, 30)))
        weights = (probabilities / FULL_WEIGHT_PROBABILITY).clip(max=1) ** 2
        weighted_features = features.T * weights
        variances = probabilities * (1 - probabilities)
        hessian = (weighted_features * variances) @ features + np.eye(2)
        gradient = weighted_features @ (is_true_positive - probabilities) + prior - coefficients
        coefficients += np.linalg.solve(hessian, gradient).clip(-0.5, 0.5)
    intercept, slope = coefficients
    slope = max(slope, 0.5)
    midpoint = np.exp(-intercept / slope)
    return float(f"{midpoint:.3g}"), float(f"{slope:.3g}")
