"""Converting the evidence of a cluster of windows to a score, and choosing the threshold."""

import math
from dataclasses import replace

import numpy as np

from detect_cli.errors import ParameterError
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.postprocess import belief
from detect_cli.postprocess.merging import BELIEF_SCORED_METHODS
from detect_cli.structures.box_ops import compute_area
from detect_cli.structures.boxes import Boxes, Windows


class Scorer:
    """Computes `score = calibration(the merge method's measure / passes)`.

    Args:
        model: Supplies the scoring settings.
        options: Supplies `merge`, `min_score`, and the overrides that change the window count.

    Attributes:
        min_score: The threshold in effect.
    """

    def __init__(self, model: ModelConfig, options: DetectorOptions) -> None:
        self._model = model
        self._view_weights = np.array([view.weight for view in model.views])
        self._calibration = model.calibration if options.merge in BELIEF_SCORED_METHODS else None
        self._normalization = _compute_normalization(model, options)
        self.min_score = options.min_score or 0
        self.check_threshold(self.min_score)
        if options.min_score is None:
            self.min_score = _compute_default_threshold(model, options.merge)

    def check_threshold(self, min_score: float) -> None:
        """Raise `ParameterError` if no score can reach `min_score`."""
        if self._calibration and min_score > 1:
            raise ParameterError(
                f"min_score must be in [0, 1], since {self._model.name} scores probabilities, "
                f"got {min_score:g}",
                "min_score",
            )

    def weight_windows(self, windows: Windows, min_sqrt_area: float) -> Windows:
        """Return `windows` with the beliefs that they contribute to a cluster.

        `min_sqrt_area` is that of the smallest box searched for, in pixels.
        """
        weights = self._view_weights[windows.views]
        if self._model.penalize_undersized:  # such a box has too few pixels to be reliable
            weights = weights * (compute_area(windows.xywh) / min_sqrt_area**2).clip(max=1)
        return replace(windows, beliefs=windows.beliefs * weights)

    def score_clusters(self, clusters: Boxes, image_size: tuple[int, int]) -> Boxes:
        """Return `clusters` with final scores, sorted by them. `image_size` is width and height."""
        scores = clusters.scores * self._normalization
        beliefs = clusters.beliefs * self._normalization
        if self._calibration:
            # A large image has far more positions for small false positives than small objects.
            small_width = self._model.small_box_fraction * math.sqrt(math.prod(image_size))
            penalty = np.sqrt(small_width / clusters.sizes[:, 0]).clip(1)
            scores = calibrate_beliefs(scores / penalty, self._calibration)
        return replace(clusters, scores=scores, beliefs=beliefs).sort_by_score()


def calibrate_beliefs(beliefs: np.ndarray, calibration: tuple[float, float]) -> np.ndarray:
    """Return probabilities whose odds are `(beliefs / midpoint) ** steepness`.

    Args:
        beliefs: Summed beliefs per pass, of any shape.
        calibration: `(midpoint, steepness)`.

    >>> calibrate_beliefs(np.array([0, 2, 6]), (2, 2)).round(6).tolist()
    [0.0, 0.5, 0.9]
    """
    midpoint, steepness = calibration
    with np.errstate(divide="ignore", over="ignore"):
        return 1 / (1 + (midpoint / beliefs) ** steepness)


def _compute_normalization(model: ModelConfig, options: DetectorOptions) -> float:
    """Return the factor that makes a threshold independent of `wobble` and `scale_factor`."""
    if options.merge == "none":
        return 1
    pass_count = 1 + model.get_wobble_count(options)
    level_density = 1.0
    if model.normalize_levels:
        level_density = math.log(model.scale_factor, options.scale_factor or model.scale_factor)
    return 1 / (level_density * pass_count)


def _compute_default_threshold(model: ModelConfig, merge_method: str) -> float:
    """Convert the model's threshold, which is one of belief, to the measure of `merge_method`."""
    if merge_method == "none":
        return 0
    is_belief_scored = merge_method in BELIEF_SCORED_METHODS
    if is_belief_scored and model.min_score is not None:
        return model.min_score

    window_belief, window_margin = _estimate_typical_window(model)
    if model.min_score is None:
        threshold = model.min_windows * window_belief
    elif model.calibration:
        midpoint, steepness = model.calibration
        odds = model.min_score / max(1 - model.min_score, 1e-9)
        threshold = midpoint * odds ** (1 / steepness)
    else:
        threshold = model.min_score

    if not is_belief_scored:
        window_measure = window_margin if merge_method == "density" else 1
        threshold *= window_measure / window_belief
    elif model.calibration:
        threshold = calibrate_beliefs(np.array(threshold), model.calibration).item()
    return float(f"{threshold:.2g}")


def _estimate_typical_window(model: ModelConfig) -> tuple[float, float]:
    """Return the weighted belief and the last margin of a typical accepted window."""
    view = model.views[0]
    if model.window_belief is None:
        margins = belief.compute_chance_margins(view.cascade)
        window_belief = belief.compute_beliefs(margins, view.cascade.stage_sizes).item()
        window_margin = margins[-1]
    else:
        window_belief = window_margin = model.window_belief
    return max(view.weight * window_belief, 1e-9), window_margin
