"""Repeat the experiments of Grabner et al. on wobble and the density mean shift."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from detect_cli import Detector
from detect_cli.evaluate import Uiuc
from detect_cli.imaging import loading
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_file import load_model
from detect_cli.visualization import plots
from scripts.papers.experiments import run_experiments
from scripts.papers.weak_cascades import (
    ALL_SIZES,
    FIVE_SIZES,
    HIGH_RECALL_RECIPE,
    ONE_SIZE,
    SEEDS,
    WEAK_RECIPE,
    train_cascades,
)
from scripts.utils import print_table

OPERATION_COUNTS = 1, 2, 4, 8, 16  # the unwarped pass counts as one operation


class Metrics(NamedTuple):
    """Means over the seeds, each at its best threshold, and the F-measure's standard deviation."""

    f_measure: float
    true_positives: float
    false_positives: float
    localization_error: float
    f_measure_std: float


def evaluate_models(
    benchmark: Uiuc, models: Sequence[ModelConfig], operation_count: int, **options: Any
) -> Metrics:
    """Score one of `models` per seed, with `operation_count` passes and `Detector` `options`."""
    images = {name: loading.load_image(path) for name, path in benchmark.images.items()}
    options |= {"wobble": operation_count - 1, "rescan": "full", "merge": "density", "min_score": 0}
    runs = []
    for seed, model in zip(SEEDS, models, strict=True):
        detector = Detector(model, seed=seed, **options)
        curve = benchmark.score({name: detector.detect(image) for name, image in images.items()})
        columns = curve.f_measure, curve.hits, curve.false, curve.mean_quality
        runs.append([column[curve.best_index] for column in columns])
    f_measure_std = np.std(runs, axis=0, ddof=1)[0]
    return Metrics._make([*np.mean(runs, axis=0), f_measure_std])


def print_results(title: str, results: dict[str, Metrics]) -> None:
    """Print a row for each of `results`."""
    rows = [[label, *metrics] for label, metrics in results.items()]
    print_table(title, ["", "F", "TP", "FP", "localization error", "std of F"], rows)


def compare_operation_counts(data_directory: Path, plot_directory: Path) -> None:
    """Reproduce tables 1 to 3, and the claim that scaling alone gives most of the gain."""
    title = "UIUC I, the weak cascade"
    benchmark = Uiuc(data_directory / "uiuc", 1)
    models = train_cascades(data_directory, WEAK_RECIPE)
    augmented_models = train_cascades(data_directory, WEAK_RECIPE, warp_count=3)
    results = {
        "no wobble": evaluate_models(benchmark, models, 1, **ONE_SIZE),
        "warps in training": evaluate_models(benchmark, augmented_models, 1, **ONE_SIZE),
    }
    f_measure_lines: list[tuple] = []
    error_lines: list[tuple] = []
    for mode in ("affine", "scale"):
        series = [results["no wobble"]]
        for count in OPERATION_COUNTS[1:]:
            metrics = evaluate_models(benchmark, models, count, wobble_mode=mode, **ONE_SIZE)
            results[f"{count} operations, {mode}"] = metrics
            series.append(metrics)
        f_measure_lines.append((mode, OPERATION_COUNTS, [run.f_measure for run in series]))
        error_lines.append((mode, OPERATION_COUNTS, [run.localization_error for run in series]))
    print_results(title, results)

    f_measure_lines.append(("as published", (1, 4, 8), (0.899, 0.919, 0.935)))
    lines_by_label = {"F-measure": f_measure_lines, "Localization error": error_lines}
    figure, panels = plots.create_panels(2)
    for axes, (y_label, lines) in zip(panels, lines_by_label.items(), strict=True):
        plots.draw_lines(axes, lines, title, "Operations", y_label, marker="o")
        axes.set_xscale("log", base=2)
        axes.set_xticks(OPERATION_COUNTS, map(str, OPERATION_COUNTS))
    figure.savefig(plot_directory / "grabner-uiuc.png", dpi=90)


def evaluate_multiscale(data_directory: Path, plot_directory: Path) -> None:
    """Reproduce table 5, on the multiscale test set."""
    benchmark = Uiuc(data_directory / "uiuc", 2)
    models = train_cascades(data_directory, WEAK_RECIPE)
    results = {
        f"operations: {count}": evaluate_models(benchmark, models, count, **ALL_SIZES)
        for count in (1, 8)
    }
    print_results("UIUC II, the weak cascade", results)


def evaluate_limits(data_directory: Path, plot_directory: Path) -> None:
    """Measure wobble where a single pass has few false negatives to recover."""
    benchmark = Uiuc(data_directory / "uiuc", 1)
    cases = {
        "weak, five sizes": (train_cascades(data_directory, WEAK_RECIPE), FIVE_SIZES),
        "high recall": (train_cascades(data_directory, HIGH_RECALL_RECIPE), ONE_SIZE),
        "car-side": ([load_model("car-side")] * len(SEEDS), ONE_SIZE),
    }
    results = {
        f"{label}, operations: {count}": evaluate_models(benchmark, models, count, **size_options)
        for label, (models, size_options) in cases.items()
        for count in (1, 8)
    }
    print_results("UIUC I, other cascades and size ranges", results)


if __name__ == "__main__":
    experiments = {
        "operations": compare_operation_counts,
        "multiscale": evaluate_multiscale,
        "limits": evaluate_limits,
    }
    run_experiments(__doc__, experiments)
