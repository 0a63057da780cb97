"""Score `car` on PASCAL VOC 2007 test, BDD100K and UIUC, and time it against Yolo-Fastest.

DATA contains the data sets of scripts/README.md. Timing requires OpenCV 4 and an idle machine.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2

from detect_cli import Detector
from detect_cli.evaluate import Labelled, read_labels
from detect_cli.train.validation import ValidationResult
from scripts.baselines import YoloFastest
from scripts.benchmarks.accuracy import detect_arrays, get_min_score, report_uiuc
from scripts.benchmarks.timing import time_functions
from scripts.models.car_datasets import load_bdd100k
from scripts.utils import print_table, read_image

BASELINE_MIN_SCORE = 0.5
BDD_FRAME_COUNT = 500


def report_voc(data_directory: Path, include_baseline: bool) -> None:
    """Print the results on VOC 2007 test, with Yolo-Fastest's if `include_baseline` is set."""
    benchmark = Labelled(read_labels(data_directory / "voc-test" / "VOC2007", ["car"], "test"))
    detectors: list[tuple]
    detectors = [("car", Detector("car", min_score=0).detect, get_min_score(Detector("car")))]
    if include_baseline:
        baseline = YoloFastest(data_directory / "yolo-fastest")
        detectors.append(("Yolo-Fastest", baseline.detect, BASELINE_MIN_SCORE))
    rows = []
    for name, detect, min_score in detectors:
        curve = benchmark.score(detect_arrays(detect, benchmark))
        index = curve.get_operating_point(min_score)
        voc_ap = benchmark.summary(curve)["voc_ap"]
        rows.append([name, min_score, voc_ap, curve.precision[index], curve.recall[index]])
    print_table("VOC 2007 test", ["", "min-score", "AP", "precision", "recall"], rows)


def report_bdd100k(data_directory: Path) -> None:
    """Print the results on the night and day frames that were excluded from training."""
    _, test_splits = load_bdd100k(data_directory)
    model = Detector("car").model
    rows = []
    with ThreadPoolExecutor() as executor:
        for name, frames in test_splits.items():
            default = ValidationResult.from_model(model, frames[:BDD_FRAME_COUNT], executor)
            high_recall = replace(default, model=replace(default.model, min_score=0.25))
            for result in (default, high_recall):
                metrics = result.average_precision, result.precision, result.recall
                rows.append([name, result.model.min_score, *metrics])
    print_table("BDD100K test videos", ["", "min-score", "AP", "precision", "recall"], rows)


def report_time(data_directory: Path) -> None:
    """Print the time of `car` relative to Yolo-Fastest, on every 50th VOC test image."""
    paths = sorted(data_directory.glob("voc-test/VOC2007/JPEGImages/*"))[::50]
    images = [read_image(path) for path in paths]
    baseline = YoloFastest(data_directory / "yolo-fastest", min_score=0.25)
    seconds, baseline_seconds = time_functions([Detector("car").detect, baseline.detect], images, 3)
    baseline_milliseconds = 1000 * baseline_seconds / len(images)
    ratio = seconds / baseline_seconds
    print(f"{ratio:.2f} of Yolo-Fastest's {baseline_milliseconds:.1f} ms per image")


def main() -> None:
    """Print the tables that the command line selects."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=["accuracy", "time"])
    parser.add_argument("--baseline", action="store_true", help="score Yolo-Fastest too")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    if arguments.only != "time":
        report_voc(arguments.data, arguments.baseline)
        report_uiuc(Detector("car").detect)
        report_bdd100k(arguments.data)
    if arguments.only != "accuracy":
        report_time(arguments.data)


if __name__ == "__main__":
    main()
