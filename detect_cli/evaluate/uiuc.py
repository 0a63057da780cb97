"""The UIUC car benchmark: matching within an ellipsoid around the true center and width."""

from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.evaluate.benchmark import Benchmark, match_greedily
from detect_cli.evaluate.curve import Curve, round_metric
from detect_cli.formats.text import read_lines
from detect_cli.formats.uiuc import WINDOW_ASPECT_RATIO, WINDOW_WIDTH, read_annotations
from detect_cli.structures.annotations import ImageAnnotations


class Uiuc(Benchmark):
    """The UIUC car benchmark.

    Args:
        data: The original `CarData/` directory, or its parent.
        test_set: 1 for the single-scale set, 2 for the multiscale set.
    """

    def __init__(self, data: str | Path, test_set: int) -> None:
        if test_set not in (1, 2):
            raise DetectError(f"test_set must be 1 or 2, got {test_set!r}")
        data = Path(data, "CarData") if Path(data, "CarData").is_dir() else Path(data)
        self._is_single_scale = test_set == 1
        suffix = "" if self._is_single_scale else "_Scale"
        self.files = [data / f"trueLocations{suffix}.txt"]
        annotations = read_annotations(read_lines(self.files[0]))
        # The sets share file names; the directory prefix rejects results for the other set.
        self._cars = {f"TestImages{suffix}/{cars.name}": cars.xywh for cars in annotations}
        self.title = f"UIUC {'I' * test_set}"
        self.images = {name: data / f"{name}.pgm" for name in self._cars}
        self.object_count = sum(map(len, self._cars.values()))

    def match_regions(self, name: str, detections: ImageAnnotations) -> np.ndarray:
        """Match greedily. The match quality is the localization error."""
        locations = self._compute_locations(detections.xywh)
        targets = self._compute_locations(self._cars[name])
        offsets = (locations[:, None] - targets) / (1, WINDOW_ASPECT_RATIO, 1)
        max_offsets = targets[:, 2] / 4
        errors = (offsets**2).sum(axis=-1) / max_offsets**2  # equation 5 of Grabner et al.
        return match_greedily(errors <= 1, errors)

    def summary(self, curve: Curve) -> dict[str, Any]:
        """Return the metrics of `curve` and the mean localization error."""
        return {
            "cars": self.object_count,
            **curve.get_metrics(),
            "localisation_error": round_metric(curve.mean_quality[-1]) if curve.hits[-1] else None,
        }

    def _compute_locations(self, boxes: np.ndarray) -> np.ndarray:
        """Return `(N, 3)` center x, center y and width, rounded as in the official evaluator."""
        left, top, width, height = boxes.T
        if self._is_single_scale:
            left = left + width / 2 - WINDOW_WIDTH / 2
            width = np.full_like(width, WINDOW_WIDTH)
        top = top + height / 2 - WINDOW_ASPECT_RATIO / 2 * width
        left, top, width = np.rint([left, top, width])
        return np.column_stack(
            [left + width // 2, top + np.floor(WINDOW_ASPECT_RATIO / 2 * width), width]
        )
