"""Score the bundled models that have no network, and time them against OpenCV.

Requires OpenCV 4 and an idle machine.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import minimize  # type: ignore[import-untyped]

from detect_cli import Boxes, CascadeClassifier, Detector
from detect_cli.evaluate import Curve, Fddb, MitCmu
from detect_cli.formats.fddb import box_to_ellipse
from detect_cli.imaging import loading
from scripts.benchmarks.accuracy import detect_files, format_score_bin, get_min_score, report_uiuc
from scripts.benchmarks.fddb_images import (
    FDDB_DIRECTORY,
    TEST_FOLDS,
    TUNING_FOLDS,
    load_gray_images,
)
from scripts.benchmarks.speed import FRONTALFACE_ALT
from scripts.benchmarks.timing import create_warm_detector, time_functions
from scripts.utils import BENCHMARK_DIRECTORY, print_table

FACE_MODELS = "face-classic", "face-genki", "frontalface_alt"
FALSE_POSITIVE_COUNTS = 50, 284, 1000
SCORE_BINS = {"0.4-0.6": (0.4, 0.6), "0.85-0.95": (0.85, 0.95), "0.99-1": (0.99, 2)}


def create_opencv_detector() -> Callable[[Path], np.ndarray]:
    """Return a function that gives OpenCV's boxes, with the neighbor count as the score."""
    classifier = CascadeClassifier(FRONTALFACE_ALT)

    def detect_faces(path: Path) -> np.ndarray:
        boxes, neighbor_counts = classifier.detectMultiScale2(loading.load_image(path).gray, 1.1, 1)
        return np.column_stack([np.reshape(boxes, (-1, 4)), neighbor_counts])

    return detect_faces


def fit_calibration(curve: Curve) -> list[float]:
    """Return the maximum-likelihood `calibration` for a `curve` whose scores are beliefs."""
    log_beliefs = np.log(curve.thresholds[1:] + 1e-9)
    true_positives = np.diff(curve.hits)
    false_positives = np.diff(curve.false)

    def compute_loss(parameters: np.ndarray) -> float:
        log_midpoint, steepness = parameters
        logits = steepness * (log_beliefs - log_midpoint)
        return true_positives @ np.logaddexp(0, -logits) + false_positives @ np.logaddexp(0, logits)

    solution = minimize(compute_loss, [log_beliefs.mean(), 1], method="Nelder-Mead")
    log_midpoint, steepness = solution.x
    return [float(f"{value:.3g}") for value in (np.exp(log_midpoint), steepness)]


def compute_recalls(detect: Callable, fddb_detections: dict[str, Boxes]) -> list[float]:
    """Return the recalls on FDDB, on its test folds, and of `detect` on MIT+CMU."""
    curve = Fddb(FDDB_DIRECTORY).score(fddb_detections)
    test_curve = Fddb(FDDB_DIRECTORY, TEST_FOLDS).score(fddb_detections)
    mit_cmu = MitCmu(BENCHMARK_DIRECTORY / "mit-cmu")
    mit_cmu_curve = mit_cmu.score(detect_files(detect, mit_cmu))
    recalls = [curve.rate_at(count) for count in FALSE_POSITIVE_COUNTS]
    return [*recalls, test_curve.rate_at(142), mit_cmu_curve.rate_at(10)]


def compute_calibration_row(min_score: float, fddb_detections: dict[str, Boxes]) -> list:
    """Return the metrics at `min_score`, the precision by score, and a fitted calibration."""
    curve = Fddb(FDDB_DIRECTORY).score(fddb_detections)
    index = curve.get_operating_point(min_score)
    false_positives_per_image = curve.false[index] / len(fddb_detections)
    test_curve = Fddb(FDDB_DIRECTORY, TEST_FOLDS).score(fddb_detections)
    bins = [format_score_bin(test_curve, *limits) for limits in SCORE_BINS.values()]
    scored_by_belief = {
        name: np.column_stack([boxes.xywh, boxes.beliefs])
        for name, boxes in fddb_detections.items()
    }
    calibration = fit_calibration(Fddb(FDDB_DIRECTORY, TUNING_FOLDS).score(scored_by_belief))
    return [min_score, curve.recall[index], false_positives_per_image, *bins, calibration]


def report_face_models(model_names: list[str]) -> None:
    """Print the accuracy, relative time and calibration of each of `model_names`."""
    fddb = Fddb(FDDB_DIRECTORY)
    images = load_gray_images(40)
    baseline = cv2.CascadeClassifier(FRONTALFACE_ALT)  # type: ignore[attr-defined]
    detect_opencv = create_opencv_detector()
    opencv_recalls = compute_recalls(detect_opencv, detect_files(detect_opencv, fddb))
    rows = [["OpenCV", *opencv_recalls, "-", 1.0]]
    calibration_rows = []
    for model_name in model_names:
        detect = Detector(model_name, min_score=0).detect
        detections = detect_files(detect, fddb)
        ellipses = {
            name: np.reshape([box_to_ellipse(box) for box in boxes], (-1, 6))
            for name, boxes in detections.items()
        }
        continuous_score = fddb.score(ellipses).rate_at(284, continuous=True)
        detector = create_warm_detector(model_name)
        functions = [baseline.detectMultiScale, detector.detect]
        baseline_seconds, seconds = time_functions(functions, images, 2)
        recalls = compute_recalls(detect, detections)
        rows.append([model_name, *recalls, continuous_score, seconds / baseline_seconds])
        if detector.model.calibration:
            row = compute_calibration_row(get_min_score(detector), detections)
            calibration_rows.append([model_name, *row])
    header = ["", *FALSE_POSITIVE_COUNTS, "folds 6-10", "MIT+CMU", "continuous", "time"]
    print_table("FDDB recall by false positives", header, rows)
    header = ["", "min-score", "recall", "FP/image", *SCORE_BINS, "calibration"]
    title = "At the default min-score; true positives on folds 6-10; calibrated on folds 1-5"
    print_table(title, header, calibration_rows)


def report_rescan_modes() -> None:
    """Print the recall that `--rescan near` loses against `--rescan full`."""
    benchmark = Fddb(FDDB_DIRECTORY, TUNING_FOLDS)
    rows = []
    for mode in ("near", "full"):
        detector = Detector("frontalface_alt", wobble=7, rescan=mode, min_score=0)
        curve = benchmark.score(detect_files(detector.detect, benchmark))
        rows.append([mode, curve.rate_at(142)])
    title = "frontalface_alt with --wobble 7 on folds 1-5, at 142 false positives"
    print_table(title, ["--rescan", "recall"], rows)


def report_car_side() -> None:
    """Print the accuracy of `car-side` on UIUC, and its detection count on FDDB."""
    detect = Detector("car-side").detect
    report_uiuc(detect)
    detections = detect_files(detect, Fddb(FDDB_DIRECTORY))
    print(f"{sum(map(len, detections.values()))} car boxes in {len(detections)} FDDB images")


def main() -> None:
    """Print the tables that the command line selects."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=[*FACE_MODELS, "car-side", "rescans"])
    names = parser.parse_args().models
    cv2.setNumThreads(1)
    face_models = [name for name in names if name not in ("car-side", "rescans")]
    if face_models:
        report_face_models(face_models)
    if "car-side" in names:
        report_car_side()
    if "rescans" in names:
        report_rescan_modes()


if __name__ == "__main__":
    main()
