"""One model from end to end: its stages, then merging and scoring."""

from dataclasses import replace

import numpy as np

from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.preprocess import ImageVariants
from detect_cli.pipeline.scoring import Scorer
from detect_cli.postprocess.belief import compute_stage_masses
from detect_cli.postprocess.merging import merge_windows
from detect_cli.postprocess.nms import compute_keep_mask
from detect_cli.structures.box_ops import centers_to_xywh
from detect_cli.structures.boxes import Boxes, Windows


class ModelRunner:
    """Runs one of a detector's models. Class ids and view indices are that model's own.

    Args:
        model: The model.
        options: Overrides its defaults.
        thread_count: Threads that share one image.
    """

    def __init__(self, model: ModelConfig, options: DetectorOptions, thread_count: int) -> None:
        self.model = model
        self.pipeline = DetectionPipeline(model, options, thread_count)
        self.scorer = Scorer(model, options)
        self._options = options

    def detect_windows(self, image: ImageVariants) -> Windows:
        """Return the windows of `image` that pass every stage."""
        return self.pipeline.detect_windows(self.pipeline.preprocess_image(image))

    def merge_windows(self, windows: Windows, image_size: tuple[int, int]) -> Boxes:
        """Merge each class of `windows` separately; return all boxes, by decreasing score."""
        class_ids = sorted(set(windows.class_ids.tolist()))
        if len(class_ids) <= 1:
            return self._merge_class(windows, image_size)
        parts = [windows[windows.class_ids == class_id] for class_id in class_ids]
        boxes = Boxes.concatenate([self._merge_class(part, image_size) for part in parts])
        return boxes.sort_by_score()

    def compute_stage_masses(self, view_index: int, stage_sums: np.ndarray) -> np.ndarray:
        """Return `(stages, 3)` masses for the `(S,)` `stage_sums` of a window of that view."""
        evidence = self.pipeline.evidence
        margins = evidence.compute_margins(view_index, stage_sums[None])[0]
        return np.column_stack(compute_stage_masses(margins, evidence.get_trusts(view_index)))

    def _merge_class(self, windows: Windows, image_size: tuple[int, int]) -> Boxes:
        if windows.turns is None:
            return self._merge_rotation(windows, image_size, 0)
        # Windows of different rotations are no evidence for each other, so they merge separately.
        parts = []
        for angle in np.unique(windows.turns).tolist() or [0]:
            part = self._merge_rotation(windows[windows.turns == angle], image_size, angle)
            parts.append(replace(part, turns=np.full(len(part), angle)))
        boxes = Boxes.concatenate(parts).sort_by_score()
        if self._options.merge == "none":
            return boxes
        return boxes[compute_keep_mask(boxes.xywh, self.model.max_shared)]

    def _merge_rotation(self, windows: Windows, image_size: tuple[int, int], angle: int) -> Boxes:
        """Merge and score `windows` of one class that were all found at the rotation `angle`."""
        model = self.model
        min_sqrt_area = self.pipeline.scale_policy.get_min_sqrt_area(*image_size)
        weighted = self.scorer.weight_windows(windows, min_sqrt_area)
        clusters, _ = merge_windows(
            weighted, self._options.merge, model.radius, model.max_shared, model.covered_weight
        )
        boxes = self.scorer.score_clusters(clusters, image_size)
        # Warps and rounding can take a box slightly past the size limits.
        width_axis = 1 if angle in (90, 270) else 0
        widths = boxes.sizes[:, width_axis, None]
        scales = widths.clip(*self._options.width_range) / widths
        return replace(
            boxes,
            xywh=centers_to_xywh(boxes.centers, boxes.sizes * scales),
            class_ids=windows.class_ids[:1].repeat(len(boxes)),
            classes=model.class_names,
        )
