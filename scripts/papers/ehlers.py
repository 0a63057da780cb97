"""Repeat the experiments of Ehlers et al. (2013) on Dempster-Shafer merging."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli import Boxes, Detector, Windows
from detect_cli.cascade import Cascade
from detect_cli.cascade.scan.prepared_cascade import PreparedCascade
from detect_cli.evaluate import Benchmark, Fddb, MitCmu, Uiuc
from detect_cli.evaluate.curve import compute_rate_at
from detect_cli.evaluate.roc_files import read_roc
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_file import load_model
from detect_cli.postprocess import belief
from detect_cli.visualization import plots
from scripts.benchmarks.fddb_images import TEST_FOLDS, TUNING_FOLDS
from scripts.papers.experiments import run_experiments
from scripts.papers.weak_cascades import ALL_SIZES, ONE_SIZE, WEAK_RECIPE, train_cascades
from scripts.utils import print_table

FACE_MODELS = "face-genki", "frontalface_alt"
MULTIPLIER_COUNT = 40
HIGH_RECALL_MULTIPLIER = 0.5  # at this value, face-genki shows the gain that the paper reports

type Scans = dict[str, tuple[Windows, tuple[int, int]]]  # windows and image size, by image name


def scan_images(model: ModelConfig, benchmark: Benchmark, **options: Any) -> Scans:
    """Scan each image of `benchmark` once, without wobble and with `Detector` `options`."""
    detector = Detector(model, wobble=0, **options)
    scans = {}
    for name, path in benchmark.images.items():
        image = detector.load(path)
        scans[name] = detector.windows(image), (image.width, image.height)
    return scans


def merge_scans(model: ModelConfig, scans: Scans, method: str) -> dict[str, Boxes]:
    """Merge the windows of `scans` by `method`, keeping every box."""
    detector = Detector(model, wobble=0, merge=method, min_score=0)
    return {name: detector.merge(windows, size) for name, (windows, size) in scans.items()}


def apply_threshold_multiplier(scans: Scans, cascade: Cascade, multiplier: float) -> Scans:
    """Derive the scans at `multiplier` from the stage sums of `scans` at a lower one."""
    thresholds = PreparedCascade(cascade, multiplier).thresholds
    max_stage_sums = belief.compute_max_stage_sums(cascade)
    filtered = {}
    for name, (windows, size) in scans.items():
        accepted = windows[(windows.stage_sums >= thresholds).all(axis=1)]
        margins = belief.compute_margins(accepted.stage_sums, thresholds, max_stage_sums)
        beliefs = belief.compute_beliefs(margins, cascade.stage_sizes)
        filtered[name] = replace(accepted, beliefs=beliefs), size
    return filtered


def select_multipliers(scans: Scans, cascade: Cascade) -> np.ndarray:
    """Return multipliers that each reject as many windows; the range depends on `cascade`."""
    stage_sums = np.vstack([windows.stage_sums for windows, _ in scans.values()])
    thresholds = cascade.stage_thresholds
    max_multipliers = 1 + ((stage_sums - thresholds) / abs(thresholds)).min(axis=1)
    return np.quantile(max_multipliers, np.linspace(0, 0.95, MULTIPLIER_COUNT)).clip(1)


def compute_operating_point(
    benchmark: MitCmu, detections: dict[str, Boxes], is_unmerged: bool
) -> tuple[int, float]:
    """Return the false positive count and the recall of all `detections`."""
    curve = benchmark.score(detections)
    if not is_unmerged:
        return curve.false[-1], curve.recall[-1]
    # As in the paper, duplicate windows on a detected face are not false positives.
    false_positives = 0
    for name, boxes in detections.items():
        match_mask = benchmark.compute_match_mask(name, boxes.xywh)
        false_positives += int((~match_mask.any(axis=1)).sum())
    return false_positives, curve.recall[-1]


def evaluate_fddb(data_directory: Path, plot_directory: Path) -> None:
    """Reproduce figure 3: belief is used for the score, the position, both or neither."""
    benchmark = Fddb(data_directory / "fddb")
    test_folds = Fddb(data_directory / "fddb", TEST_FOLDS)
    false_positive_counts = 50, 100, 284, 1000
    published_path = data_directory / "fddb" / "published" / "opencv-viola-jones-disc.txt"
    genki, alt = map(load_model, FACE_MODELS)
    genki_scans = scan_images(genki, benchmark, threshold_multiplier=HIGH_RECALL_MULTIPLIER)
    cases = {
        genki.name: (genki, apply_threshold_multiplier(genki_scans, genki.views[0].cascade, 1)),
        f"{genki.name}, multiplier {HIGH_RECALL_MULTIPLIER}": (genki, genki_scans),
        alt.name: (alt, scan_images(alt, benchmark)),
    }
    figure, panels = plots.create_panels(len(cases), width=4.2)
    for axes, (title, (model, scans)) in zip(panels, cases.items(), strict=True):
        lines = []
        rows = []
        for method in ("ds", "ds-score", "ds-position", "meanshift", "opencv"):
            detections = merge_scans(model, scans, method)
            curve = benchmark.score(detections)
            lines.append((method, curve.false, curve.recall))
            recalls = [curve.rate_at(count) for count in false_positive_counts]
            rows.append([method, *recalls, test_folds.score(detections).rate_at(25)])
        if published_path.exists():
            roc = read_roc(published_path)
            lines.append(("OpenCV as published", roc.false_positives, roc.rates))
        header = ["false positives", *false_positive_counts, "25 in folds 6-10"]
        print_table(f"FDDB, {title}", header, rows)
        plots.draw_roc(axes, lines, f"FDDB, {title}", 500)
        axes.set_ylim(0.2, 0.8)
    figure.savefig(plot_directory / "ehlers-fddb.png", dpi=90)


def compare_settings(data_directory: Path, plot_directory: Path) -> None:
    """Vary the settings that the paper does not specify, on the tuning folds."""
    benchmark = Fddb(data_directory / "fddb", TUNING_FOLDS)
    model = load_model("face-genki")
    cascade = model.views[0].cascade
    all_scans = scan_images(model, benchmark, threshold_multiplier=0)
    default_scans = apply_threshold_multiplier(all_scans, cascade, 1)
    high_recall_scans = apply_threshold_multiplier(all_scans, cascade, HIGH_RECALL_MULTIPLIER)
    cases = {
        "as bundled": (model, default_scans),
        "narrow kernel": (replace(model, radius=(0.15, 0.25)), default_scans),
        "wide kernel": (replace(model, radius=(0.5, 0.9)), default_scans),
        "scale factor 1.25": (model, scan_images(model, benchmark, scale_factor=1.25)),
        f"multiplier {HIGH_RECALL_MULTIPLIER}": (model, high_recall_scans),
        "multiplier 0": (model, all_scans),
    }
    methods = "ds", "meanshift"
    rows = []
    for label, (variant, scans) in cases.items():
        curves = [benchmark.score(merge_scans(variant, scans, method)) for method in methods]
        windows_per_image = sum(len(windows) for windows, _ in scans.values()) // len(scans)
        rows.append([label, windows_per_image, *(curve.rate_at(25) for curve in curves)])
    print_table("FDDB folds 1-5, at 25 false positives", ["", "windows/image", *methods], rows)


def evaluate_mit_cmu(data_directory: Path, plot_directory: Path) -> None:
    """Reproduce figure 4a, whose curve varies the threshold multiplier instead of a score."""
    benchmarks = {name: MitCmu(data_directory / "mit-cmu", name) for name in ("loose", "strict")}
    methods = "ds-position", "meanshift", "none"
    false_positive_counts = 10, 50, 100, 200, 400
    figure, panels = plots.create_panels(len(FACE_MODELS))
    for axes, model_name in zip(panels, FACE_MODELS, strict=True):
        model = load_model(model_name)
        cascade = model.views[0].cascade
        scans = scan_images(model, benchmarks["loose"])
        multipliers = select_multipliers(scans, cascade)
        points = defaultdict(list)
        for multiplier in multipliers[::-1]:
            filtered = apply_threshold_multiplier(scans, cascade, multiplier)
            detections = {method: merge_scans(model, filtered, method) for method in methods}
            for tolerance, benchmark in benchmarks.items():
                for method in methods:
                    point = compute_operating_point(benchmark, detections[method], method == "none")
                    points[f"{method}, {tolerance}"].append(point)
        lines = []
        rows = []
        for label, curve_points in points.items():
            false_positives, recalls = np.transpose(curve_points)
            lines.append((label, false_positives, recalls))
            rates = [
                compute_rate_at(false_positives, recalls, count) for count in false_positive_counts
            ]
            rows.append([label, *rates])
        title = f"MIT+CMU, {model_name}"
        header = ["false positives", *false_positive_counts]
        print_table(f"{title}, multipliers 1 to {multipliers[-1]:.3f}", header, rows)
        axes.set(xlim=(0, false_positive_counts[-1]), ylim=(0.3, 1))
        plots.draw_lines(axes, lines, title, "False positives", "True-positive rate")
    figure.savefig(plot_directory / "ehlers-mit-cmu.png", dpi=90)


def evaluate_uiuc(data_directory: Path, plot_directory: Path) -> None:
    """Reproduce figure 4b. Both methods score by window count, so only positions differ."""
    model_groups = {
        "car-side": [load_model("car-side")],
        "weak": train_cascades(data_directory, WEAK_RECIPE),
    }
    figure, panels = plots.create_panels(2)
    for test_set, axes, size_options in zip((1, 2), panels, (ONE_SIZE, ALL_SIZES), strict=True):
        benchmark = Uiuc(data_directory / "uiuc", test_set)
        lines = []
        rows = []
        for name, models in model_groups.items():
            runs = [(model, scan_images(model, benchmark, **size_options)) for model in models]
            for method in ("ds-position", "meanshift"):
                curves = [benchmark.score(merge_scans(*run, method)) for run in runs]
                metrics = [
                    (curve.f_measure[curve.best_index], curve.mean_quality[curve.best_index])
                    for curve in curves
                ]
                rows.append([f"{name}, {method}", *np.mean(metrics, axis=0)])
                lines.append((f"{name}, {method}", curves[0].recall[1:], curves[0].precision[1:]))
        print_table(benchmark.title, ["", "best F", "localization error"], rows)
        plots.draw_precision_recall(axes, lines, benchmark.title)
        axes.set(xlim=(0.5, 1.005), ylim=(0.5, 1.005))
    figure.savefig(plot_directory / "ehlers-uiuc.png", dpi=90)


if __name__ == "__main__":
    experiments = {
        "fddb": evaluate_fddb,
        "mit-cmu": evaluate_mit_cmu,
        "uiuc": evaluate_uiuc,
        "settings": compare_settings,
    }
    run_experiments(__doc__, experiments)
