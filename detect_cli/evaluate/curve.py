"""True and false positives as functions of the score threshold."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np


@dataclass(frozen=True, eq=False)
class Curve:
    """Cumulative counts: an empty first point, then one per distinct score, in decreasing order.

    Attributes:
        object_count: Number of ground-truth objects.
        thresholds: Lowest score kept at each point; infinite at the first.
        hits: Number of true positives at each point.
        false: Number of false positives at each point.
        quality_sum: Summed match quality at each point: localization error on UIUC, else IoU.
        ap_metrics: COCO and VOC average precisions, by JSON key.
        class_curves: On user-provided labels, the curve of each class; this curve pools them.
    """

    object_count: int
    thresholds: np.ndarray
    hits: np.ndarray
    false: np.ndarray
    quality_sum: np.ndarray
    ap_metrics: dict[str, float] = field(default_factory=dict)
    class_curves: dict[str, Curve] = field(default_factory=dict)

    @classmethod
    def from_matches(cls, object_count: int, matches: np.ndarray) -> Self:
        """Accumulate `(N, 4)` unordered rows: a score, then increments of the three sums."""
        matches = np.vstack([(np.inf, 0, 0, 0), matches[np.argsort(-matches[:, 0])]])
        is_last_of_score = np.append(matches[1:, 0] != matches[:-1, 0], True)
        hits, false, quality_sum = matches[:, 1:].cumsum(axis=0)[is_last_of_score].T
        thresholds = matches[is_last_of_score, 0]
        return cls(object_count, thresholds, hits.astype(int), false.astype(int), quality_sum)

    @property
    def recall(self) -> np.ndarray:
        """The true-positive rate at each point, which is FDDB's discrete score."""
        return self.hits / max(self.object_count, 1)

    @property
    def continuous_recall(self) -> np.ndarray:
        """FDDB's continuous score."""
        return self.quality_sum / max(self.object_count, 1)

    @property
    def precision(self) -> np.ndarray:
        """The fraction of detections that are true positives, at each point."""
        return self.hits / np.maximum(self.hits + self.false, 1)

    @property
    def f_measure(self) -> np.ndarray:
        """The harmonic mean of precision and recall, at each point."""
        return 2 * self.hits / np.maximum(self.object_count + self.hits + self.false, 1)

    @property
    def mean_quality(self) -> np.ndarray:
        """The mean match quality per true positive, at each point."""
        return self.quality_sum / np.maximum(self.hits, 1)

    @property
    def average_precision(self) -> float:
        """The area under the interpolated precision-recall curve."""
        envelope = np.maximum.accumulate(self.precision[::-1])[::-1]
        return float(np.diff(self.recall) @ envelope[1:])

    @property
    def best_index(self) -> int:
        """The index of the point with the highest F-measure."""
        return int(self.f_measure.argmax())

    @property
    def best_min_score(self) -> float | None:
        """A short decimal threshold that selects the best point; None without true positives.

        It is strictly between two scores, so it tolerates their rounding in result files.
        """
        if self.best_index == 0:
            return None
        kept, *discarded = self.thresholds[self.best_index :].tolist()
        lower_bound = discarded[0] if discarded else kept - abs(kept) / 10
        midpoint = (kept + lower_bound) / 2
        candidates = (float(f"{midpoint:.{digits}g}") for digits in range(1, 18))
        return next((score for score in candidates if lower_bound < score < kept), kept)

    def get_metrics(self) -> dict[str, float | None]:
        """Return the metrics of all detections, then those computed over all thresholds."""
        return {
            "correct": int(self.hits[-1]),
            "false": int(self.false[-1]),
            "precision": round_metric(self.precision[-1]),
            "recall": round_metric(self.recall[-1]),
            "f_as_given": round_metric(self.f_measure[-1]),
            "average_precision": round_metric(self.average_precision),
            "f_best_threshold": round_metric(self.f_measure[self.best_index]),
            "best_min_score": self.best_min_score,
        }

    def get_operating_point(self, min_score: float) -> int:
        """Return the index of the point that keeps the scores of at least `min_score`."""
        return int((self.thresholds >= min_score).sum()) - 1

    def rate_at(self, false_positives: float, continuous: bool = False) -> float:
        """Return the highest `recall`, or `continuous_recall`, within `false_positives`."""
        rates = self.continuous_recall if continuous else self.recall
        return compute_rate_at(self.false, rates, false_positives)


def round_metric(rate: float) -> float:
    """Round to four decimals, the resolution of a benchmark with thousands of objects."""
    return round(float(rate), 4)


def compute_rate_at(false: np.ndarray, rates: np.ndarray, false_positives: float) -> float:
    """Return the maximum of `rates` where the count `false` is at most `false_positives`."""
    return round_metric(rates[false <= false_positives].max(initial=0))
