"""Tables and plots that compare runs on one benchmark."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from detect_cli.evaluate.benchmark import Benchmark
from detect_cli.evaluate.curve import Curve, compute_rate_at
from detect_cli.evaluate.fddb import Fddb
from detect_cli.evaluate.roc_files import RocCurve
lazy from detect_cli.visualization import plots

_CAPTIONS = {
    "f_as_given": "F-measure",
    "f_best_threshold": "best F-measure",
    "best_min_score": "best --min-score",
    "localisation_error": "localization error",
}


@dataclass(frozen=True)
class Report:
    """A comparison: ROC curves if the benchmark has `false_positives`, else precision and recall.

    Attributes:
        benchmark: The benchmark that scored the runs.
        runs: The curve of each run, by label.
        published: Additional ROC curves, read from files.
    """

    benchmark: Benchmark
    runs: Mapping[str, Curve]
    published: Sequence[RocCurve] = ()

    def compute_summaries(self) -> dict[str, dict[str, Any]]:
        """Return the metrics of each run, by label."""
        return {label: self.benchmark.summary(curve) for label, curve in self.runs.items()}

    def format_summary(self) -> str:
        """Return a heading and the tables of metrics."""
        benchmark = self.benchmark
        heading = (
            f"{benchmark.title}: {benchmark.object_count} objects, {len(benchmark.images)} images"
        )
        return f"{heading}\n{self._format_tables()}"

    def save_plot(self, path: Path) -> None:
        """Plot the curves and write the figure to `path`."""
        title = self.benchmark.title
        if self.benchmark.false_positives:
            rocs_by_kind = self._group_roc_curves()
            figure, panels = plots.create_panels(len(rocs_by_kind))
            for axes, (kind, rocs) in zip(panels, rocs_by_kind.items(), strict=True):
                lines = [(roc.label, roc.false_positives, roc.rates) for roc in rocs]
                heading = f"{title}: {kind}" if len(rocs_by_kind) > 1 else title
                plots.draw_roc(axes, lines, heading, self.benchmark.false_positives[-1])
        else:
            figure, (axes,) = plots.create_panels(1)
            lines = [(label, run.recall[1:], run.precision[1:]) for label, run in self.runs.items()]
            plots.draw_precision_recall(axes, lines, title)
        plots.save_figure(figure, path)

    def _format_tables(self) -> str:
        """Return the text below the heading."""
        if self.benchmark.false_positives:
            return format_table(self._format_rate_rows())
        summaries = self.compute_summaries()
        _, *keys = next(iter(summaries.values()))  # the first is the number of objects
        captions = {key: _CAPTIONS.get(key, key.replace("_", " ")) for key in keys}
        return format_metric_table(summaries, captions)

    def _group_roc_curves(self) -> dict[str, list[RocCurve]]:
        """Return the runs' and the published ROC curves, grouped by kind."""
        runs = self.runs.items()
        rocs = [RocCurve(label, "discrete", run.false, run.recall) for label, run in runs]
        if isinstance(self.benchmark, Fddb):
            rocs += [
                RocCurve(label, "continuous", run.false, run.continuous_recall)
                for label, run in runs
            ]
        rocs_by_kind: dict[str, list[RocCurve]] = {}
        for roc in (*rocs, *self.published):
            rocs_by_kind.setdefault(roc.kind, []).append(roc)
        return rocs_by_kind

    def _format_rate_rows(self) -> list[list[str]]:
        """Return a header and one row of true-positive rates per ROC curve."""
        counts = self.benchmark.false_positives
        rows = [["false positives", *map(str, counts)]]
        for kind, rocs in self._group_roc_curves().items():
            for roc in rocs:
                rates = (
                    f"{compute_rate_at(roc.false_positives, roc.rates, count):.4f}"
                    for count in counts
                )
                rows.append([f"{kind}: {roc.label}" if len(rocs) > 1 else kind, *rates])
        return rows


def format_metric_table(
    summaries: Mapping[str, Mapping[str, Any]], captions: Mapping[str, str]
) -> str:
    """Return a table with a row for each key of `captions` and a column for each of `summaries`."""
    rows = [["", *summaries]] if len(summaries) > 1 else []
    for key, caption in captions.items():
        cells = (format_metric(key, summary.get(key)) for summary in summaries.values())
        rows.append([caption, *cells])
    return format_table(rows)


def format_table(rows: Sequence[Sequence[str]]) -> str:
    """Format `rows` with the first column left-aligned and the others right-aligned."""
    first_width, *other_widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([row[0].ljust(first_width), *map(str.rjust, row[1:], other_widths, strict=True)])
        for row in rows
    )


def format_metric(key: str, value: float | None) -> str:
    """Format one table cell. A threshold keeps all its digits."""
    if value is None:
        return "-"
    is_rate = isinstance(value, float) and key not in ("min_score", "best_min_score")
    return f"{value:.4f}" if is_rate else str(value)
