"""Evaluation steps that several accuracy benchmarks share."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from detect_cli import Boxes, Detector
from detect_cli.evaluate import Benchmark, Curve, Uiuc
from detect_cli.utils.parallel import get_cpu_count
from scripts.utils import BENCHMARK_DIRECTORY, print_table, read_image


def detect_files(detect: Callable[[Path], Any], benchmark: Benchmark) -> dict[str, Any]:
    """Call `detect` on each image path of `benchmark` in parallel; return the results by name."""
    with ThreadPoolExecutor(get_cpu_count()) as executor:
        results = executor.map(detect, benchmark.images.values())
        return dict(zip(benchmark.images, results, strict=True))


def detect_arrays(detect: Callable, benchmark: Benchmark) -> dict[str, Boxes]:
    """Call `detect` on each BGR image of `benchmark` serially, as the baselines require."""
    return {name: detect(read_image(path)) for name, path in benchmark.images.items()}


def get_min_score(detector: Detector) -> float:
    """Return the score threshold of a `detector` that has one class."""
    assert not isinstance(detector.min_score, tuple)
    return detector.min_score


def format_score_bin(curve: Curve, min_score: float, max_score: float) -> str:
    """Return "T of N": the true positives among the boxes that score in [min_score, max_score)."""
    start = curve.get_operating_point(max_score)
    end = curve.get_operating_point(min_score)
    true_positives = curve.hits[end] - curve.hits[start]
    false_positives = curve.false[end] - curve.false[start]
    return f"{true_positives} of {true_positives + false_positives}"


def report_uiuc(detect: Callable[[Path], Boxes]) -> None:
    """Print the results of `detect` on both UIUC test sets."""
    rows = []
    for test_set in (1, 2):
        benchmark = Uiuc(BENCHMARK_DIRECTORY / "uiuc", test_set)
        metrics = benchmark.score(detect_files(detect, benchmark)).get_metrics()
        rows.append([benchmark.title, metrics["correct"], metrics["false"], metrics["f_as_given"]])
    print_table("Cars at the default min-score", ["", "TP", "FP", "F-measure"], rows)
