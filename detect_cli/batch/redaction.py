"""Choosing the boxes that `--blur` hides. A false negative is a leak, so recall comes first."""

from dataclasses import asdict, replace
from functools import lru_cache

import numpy as np

from detect_cli.detector import Detector
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import MIN_BOX_SIZE
from detect_cli.structures.box_ops import compute_area

# Chosen on FDDB folds 1 and 2, and on images of VOC 2007 trainval that show no person.
THRESHOLD_FRACTION = 0.0001  # of the model's default threshold, for a small box
SMALL_AREA_FRACTION = 0.004  # of the image; above it, the threshold rises with the squared area
MIN_SIZE_FRACTION = 0.75  # of each view's default minimum width


def detect_redaction_boxes(detector: Detector, path: str) -> np.ndarray:
    """Return the `(N, 4)` xywh boxes to hide in the image at `path`.

    The models of `detector` search all four rotations, and for small objects however large the
    image is. An explicit `min_score` or `min_size` replaces the low default.
    """
    parts = []
    for variant in _create_high_recall_detectors(detector):
        image = variant.load(path)
        boxes = variant.detect(image, min_score=detector.options.min_score or 0)
        if detector.options.min_score is None:
            # A large object is easy to detect, and a large false positive ruins the image.
            area_fractions = compute_area(boxes.xywh) / (image.width * image.height)
            fractions = THRESHOLD_FRACTION * (area_fractions / SMALL_AREA_FRACTION).clip(1) ** 2
            boxes = boxes[boxes.scores >= fractions.clip(max=1) * variant.min_score]
        parts.append(boxes.xywh)
    return np.concatenate(parts)


@lru_cache(maxsize=4)
def _create_high_recall_detectors(detector: Detector) -> list[Detector]:
    """Return one detector for each model of `detector`."""
    options = asdict(replace(detector.options, any_side_up=True))
    variants = []
    for model in detector.models:
        classes = [name for name in model.class_names if name in detector.classes]
        variants.append(Detector(_lower_min_size(model), classes=classes, **options))
    return variants


def _lower_min_size(model: ModelConfig) -> ModelConfig:
    """Return `model` with smaller minimum widths, which a large image at most restores."""
    views = []
    for view in model.views:
        min_size = view.min_size or model.min_size or view.object_size[0]
        views.append(replace(view, min_size=max(MIN_SIZE_FRACTION * min_size, MIN_BOX_SIZE)))
    return replace(model, views=tuple(views), max_growth=1 / MIN_SIZE_FRACTION)
