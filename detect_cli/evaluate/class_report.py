"""Tables and plots for user-provided labels, with a row and a curve for each class."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

from detect_cli.evaluate.curve import Curve
from detect_cli.evaluate.labelled import Labelled
from detect_cli.evaluate.report import Report, format_metric, format_metric_table, format_table
from detect_cli.utils.escaping import escape_unprintable
lazy from detect_cli.visualization import plots

# Captions by JSON key, in the order of the rows.
_AP_ROWS = {
    "coco_ap50": "COCO AP at 0.5",
    "coco_ap": "COCO AP at 0.5:0.95",
    "voc_ap": "VOC 2007 AP",
    "average_precision": "average precision",
}
_MIN_SCORE_ROWS = {
    "min_score": "--min-score",
    "precision_at_min_score": "  precision",
    "recall_at_min_score": "  recall",
    "f_at_min_score": "  F-measure",
    "correct_at_min_score": "  correct",
    "false_at_min_score": "  false",
}
_BEST_SCORE_ROWS = {
    "best_min_score": "best --min-score",
    "precision_best_threshold": "  precision",
    "recall_best_threshold": "  recall",
    "f_best_threshold": "best F-measure",
}
_ALL_BOXES_ROWS = {
    "correct": "correct, of all boxes",
    "false": "false, of all boxes",
    "recall": "recall of all boxes",
}
_AP_COLUMNS = {"coco_ap50": "AP 0.5", "coco_ap": "AP 0.5:0.95", "voc_ap": "VOC 2007 AP"}


@dataclass(frozen=True)
class ClassReport(Report):
    """A comparison that leads with average precision.

    Precision is shown only at a threshold: that of all boxes says little about a run that was made
    with `--min-score 0`.

    Attributes:
        min_scores: The first run's threshold by class name; empty if it is unknown.
    """

    benchmark: Labelled
    min_scores: Mapping[str, float] = field(default_factory=dict)

    def compute_summaries(self) -> dict[str, dict[str, Any]]:
        """Return the metrics of each run, by label."""
        return {
            label: self.benchmark.summary(curve, None if index else self.min_scores)
            for index, (label, curve) in enumerate(self.runs.items())
        }

    def save_plot(self, path: Path) -> None:
        """Write the precision-recall curves to `path`. Several classes give a panel per run."""
        classes = self._list_classes()
        if len(classes) <= 1:
            super().save_plot(path)
            return
        panels = {}
        for label, curve in self.runs.items():
            title = self.benchmark.title if len(self.runs) == 1 else label
            panels[title] = [
                (escape_unprintable(name), class_curve.recall[1:], class_curve.precision[1:])
                for name, class_curve in curve.class_curves.items()
                if class_curve.object_count
            ]
        plots.save_figure(plots.draw_class_panels(panels), path)

    def _format_tables(self) -> str:
        """Return each run's table by class, if there are several, and the pooled metrics."""
        summaries = self.compute_summaries()
        min_score_rows = _MIN_SCORE_ROWS if self.min_scores else {}
        threshold_rows = min_score_rows | _BEST_SCORE_ROWS | _ALL_BOXES_ROWS
        classes = self._list_classes()
        if len(classes) <= 1:
            return format_metric_table(summaries, _AP_ROWS | threshold_rows)
        sections = []
        for label, summary in summaries.items():
            heading = f"\n{label}\n" if len(summaries) > 1 else ""
            sections.append(heading + _format_class_table(summary, classes))
        sections += ["\nAll classes together", format_metric_table(summaries, threshold_rows)]
        return "\n".join(sections)

    def _list_classes(self) -> list[str]:
        """Return the classes that have an object, or a detection in any run."""
        return [
            name
            for name in self.benchmark.class_filter.classes
            if not all(_is_empty(run.class_curves[name]) for run in self.runs.values())
        ]


def _is_empty(curve: Curve) -> bool:
    """Return whether `curve` has neither objects nor detections."""
    return not curve.object_count and len(curve.thresholds) == 1


def _format_class_table(summary: Mapping[str, Any], classes: list[str]) -> str:
    """Return a row for each of `classes` in `summary`, and the means over those with objects."""
    threshold_rows = _MIN_SCORE_ROWS if "min_score" in summary else _BEST_SCORE_ROWS
    threshold_key, *rate_keys = list(threshold_rows)[:3]
    columns = {"objects": "objects", **_AP_COLUMNS}
    columns |= {key: threshold_rows[key].strip() for key in (threshold_key, *rate_keys)}

    rows = [["class", *columns.values()]]
    for name in classes:
        metrics = summary["classes"][name]
        cells = (format_metric(key, metrics[key]) for key in columns)
        rows.append([escape_unprintable(name), *cells])
    labeled = [metrics for metrics in summary["classes"].values() if metrics["objects"]]
    if labeled:
        means = {key: summary[key] for key in _AP_COLUMNS}
        means |= {key: fmean(metrics[key] for metrics in labeled) for key in rate_keys}
        cells = (format_metric(key, means[key]) if key in means else "" for key in columns)
        rows.append(["mean", *cells])
    return format_table(rows)
