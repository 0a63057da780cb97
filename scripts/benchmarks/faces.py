"""Score and time the face models that have a network, against YuNet.

DATA contains the data sets of scripts/README.md. Timing requires an idle machine.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from detect_cli import Boxes, Detector
from detect_cli.evaluate import Curve, Fddb, MitCmu
from detect_cli.evaluate.roc_files import read_roc
from detect_cli.imaging import loading
from detect_cli.pipeline.rotation import unrotate_windows
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.visualization import plots
from scripts.baselines import YuNet
from scripts.benchmarks import hard_faces
from scripts.benchmarks.accuracy import detect_arrays, format_score_bin, get_min_score
from scripts.benchmarks.fddb_images import FDDB_DIRECTORY, TEST_FOLDS, list_fddb_paths
from scripts.benchmarks.timing import time_functions
from scripts.models.face_datasets import split_voc_by_person
from scripts.utils import (
    BENCHMARK_DIRECTORY,
    FIGURE_DIRECTORY,
    find_benchmarks,
    print_table,
    read_image,
)

MODELS = ["face-fast", "face", "face-best", "face-open"]
FALSE_POSITIVE_COUNTS = 50, 284, 1000
SCORE_BINS = {"0.4-0.6": (0.4, 0.6), "0.85-0.95": (0.85, 0.95)}
HARD_CASE_IOU_THRESHOLD = 0.3
type DetectFunction = Callable[[np.ndarray], Boxes]


class FaceBenchmarks:
    """The benchmarks; each `report_*` method prints one table.

    Args:
        data_directory: The directory of the data sets.
        model_names: The bundled models to compare with YuNet.
    """

    def __init__(self, data_directory: Path, model_names: list[str]) -> None:
        self._data_directory = data_directory
        self._model_names = model_names
        yunet_path = data_directory / "yunet" / "yunet_n_640_640.onnx"
        self._default_detectors: dict[str, DetectFunction] = {}
        self._high_recall_detectors: dict[str, DetectFunction] = {}
        for name in model_names:
            self._default_detectors[name] = Detector(name).detect
            self._high_recall_detectors[name] = Detector(name, min_score=0).detect
        self._default_detectors["YuNet"] = YuNet(yunet_path).detect
        self._high_recall_detectors["YuNet"] = YuNet(yunet_path, min_score=0.05).detect

    def report_curves(self) -> None:
        """Print the recall on FDDB and MIT+CMU, and rewrite docs/images/accuracy.png."""
        fddb = Fddb(FDDB_DIRECTORY)
        test_folds = Fddb(FDDB_DIRECTORY, TEST_FOLDS)
        mit_cmu = MitCmu(BENCHMARK_DIRECTORY / "mit-cmu")
        rows = []
        lines = []
        for name, detect in self._high_recall_detectors.items():
            detections = detect_arrays(detect, fddb)
            curve = fddb.score(detections)
            recalls = [curve.rate_at(count) for count in FALSE_POSITIVE_COUNTS]
            recalls.append(test_folds.score(detections).rate_at(142))
            recalls.append(mit_cmu.score(detect_arrays(detect, mit_cmu)).rate_at(10))
            rows.append([name, *recalls])
            lines.append((name, curve.false, curve.recall))
        header = ["", *FALSE_POSITIVE_COUNTS, "folds 6-10", "MIT+CMU at 10"]
        print_table("FDDB recall by false positives", header, rows)

        for path in sorted((FDDB_DIRECTORY / "published").glob("*-disc.txt")):
            roc = read_roc(path)
            lines.append((f"{roc.label} (published)", roc.false_positives, roc.rates))
        figure, (axes,) = plots.create_panels(1, 7, 4.6)
        plots.draw_roc(axes, lines, "FDDB, all ten folds", 1000)
        axes.set_ylim(0.2, 1)
        figure.savefig(FIGURE_DIRECTORY / "accuracy.png", dpi=90)

    def report_time(self) -> None:
        """Print the time relative to YuNet, on FDDB images and on two large images."""
        images = [read_image(path) for path in list_fddb_paths()[::24]]
        workloads = {"FDDB": (images, 3)}
        portraits = hard_faces.load_portraits()[:20]
        for width, height in (4000, 3000), (8400, 6000):
            mosaic, _ = hard_faces.create_face_mosaic(
                portraits, 32, (width, height), self._background_paths
            )
            workloads[f"{width * height // 10**6} megapixels"] = [mosaic], 1
        functions = list(self._default_detectors.values())
        time_functions(functions, images[:1], 1)  # warm-up
        columns = [time_functions(functions, *workload) for workload in workloads.values()]
        seconds = dict(zip(self._default_detectors, np.transpose(columns), strict=True))
        rows = [[name, *(row / seconds["YuNet"])] for name, row in seconds.items()]
        print_table("Time relative to YuNet", ["", *workloads], rows)
        print(f"YuNet takes {1000 * seconds['YuNet'][0] / len(images):.1f} ms per FDDB image")

    def report_hard_cases(self) -> None:
        """Print the recall on degraded, masked and small faces."""
        portraits = hard_faces.load_portraits()
        datasets = {
            name: [transform(image, xywh, index) for index, (image, xywh) in enumerate(portraits)]
            for name, transform in hard_faces.CHANGES.items()
        }
        datasets["masked"] = hard_faces.load_masked_faces(self._data_directory)
        for face_width, size in (36, (7200, 5100)), (32, (8400, 6000)):
            name = f"{face_width} pixels wide in {size[0] * size[1] // 10**6} megapixels"
            datasets[name] = [
                hard_faces.create_face_mosaic(portraits, face_width, size, self._background_paths)
            ]
        detectors = self._default_detectors
        rows = [
            [name, *(_compute_recall(detect, samples) for detect in detectors.values())]
            for name, samples in datasets.items()
        ]
        title = f"Recall with default options, at IoU {HARD_CASE_IOU_THRESHOLD}"
        print_table(title, ["", *detectors], rows)

    def report_calibration(self) -> None:
        """Print the precision by score, on FDDB's test folds plus VOC images without a person."""
        test_folds = Fddb(FDDB_DIRECTORY, TEST_FOLDS)
        rows = []
        for name in self._model_names:
            detect = self._high_recall_detectors[name]
            min_score = get_min_score(Detector(name))
            curve = test_folds.score(detect_arrays(detect, test_folds))
            index = curve.get_operating_point(min_score)
            false_scores = [detect(read_image(path)).scores for path in self._background_paths]
            false_alarm_rate = np.mean([(scores >= min_score).any() for scores in false_scores])
            combined_curve = _add_false_positives(curve, np.concatenate(false_scores))
            bins = [format_score_bin(combined_curve, *limits) for limits in SCORE_BINS.values()]
            metrics = curve.recall[index], curve.false[index] / len(test_folds.images)
            rows.append([name, min_score, *metrics, false_alarm_rate, *bins])
        header = ["", "min-score", "recall", "FP/image", "backgrounds with a box", *SCORE_BINS]
        print_table("At the default min-score; true positives by score", header, rows)

    def report_rotation(self) -> None:
        """Print the results of `any_side_up`, with image i rotated by i * 90 degrees."""
        test_folds = Fddb(FDDB_DIRECTORY, TEST_FOLDS)
        images = {name: read_image(path) for name, path in test_folds.images.items()}
        detector = Detector(min_score=0)
        rotating_detector = Detector(min_score=0, any_side_up=True)
        results: dict[str, dict] = {"original": {}, "rotated": {}}
        for index, (name, image) in enumerate(images.items()):
            results["original"][name] = detector.detect(image)
            boxes = rotating_detector.detect(np.rot90(image, index))
            decoded = loading.load_image(image)
            results["rotated"][name] = unrotate_windows(boxes, decoded, -90 * index)  # type: ignore[arg-type]
        rows = []
        for title, detections in results.items():
            curve = test_folds.score(detections)
            index = curve.get_operating_point(get_min_score(Detector()))
            rows.append([title, curve.recall[index], curve.false[index], curve.rate_at(142)])
        print_table("--any-side-up", ["", "recall", "FP", "recall at 142 FP"], rows)
        functions = [detector.detect, rotating_detector.detect]
        seconds, rotating_seconds = time_functions(functions, list(images.values())[::12], 3)
        print(f"--any-side-up takes {rotating_seconds / seconds:.2f} times as long")

    def report_fairface(self) -> None:
        """Print the detection rate of `face` for each demographic group of FairFace."""
        directory = self._data_directory / "fairface"
        detector = Detector("face")
        outcomes = defaultdict(list)
        with (directory / "fairface_label_val.csv").open() as file:
            for row in csv.DictReader(file):
                path = directory / row["file"]
                if path.exists():
                    is_detected = len(detector.detect(read_image(path))) > 0
                    for group in ("all", row["race"], row["gender"]):
                        outcomes[group].append(is_detected)
        rows = [[group, len(values), np.mean(values)] for group, values in outcomes.items()]
        print_table("FairFace validation crops", ["", "crops", "detection rate"], rows)

    def report_landmarks(self) -> None:
        """Print the mean distance from YuNet's landmarks, for the faces that both detect."""
        errors = defaultdict(list)
        for image in map(read_image, list_fddb_paths()[::4]):
            reference = self._default_detectors["YuNet"](image)
            for name in self._model_names:
                boxes = self._default_detectors[name](image)
                assert boxes.landmarks is not None and reference.landmarks is not None
                matches = np.argwhere(compute_pairwise_iou(boxes.xywh, reference.xywh) > 0.5)
                for index, reference_index in matches:
                    offsets = boxes.landmarks[index] - reference.landmarks[reference_index]
                    box_width = boxes.sizes[index, 0]
                    errors[name].append(np.linalg.norm(offsets, axis=1).mean() / box_width)
        rows = [[name, len(values), np.mean(values)] for name, values in errors.items()]
        print_table("Distance from YuNet's landmarks", ["", "faces", "mean, box widths"], rows)

    @cached_property
    def _background_paths(self) -> list[Path]:
        """The VOC 2007 test images that contain no person."""
        _, background_paths = split_voc_by_person(self._data_directory, "test")
        return background_paths


def _add_false_positives(curve: Curve, scores: np.ndarray) -> Curve:
    """Return `curve` with one more false positive at each of `scores`."""
    # Columns: score, true positives, false positives, match quality.
    increments = np.diff([curve.hits, curve.false, curve.quality_sum])
    matches = np.column_stack([curve.thresholds[1:], *increments])
    zeros = np.zeros_like(scores)
    false_positives = np.column_stack([scores, zeros, np.ones_like(scores), zeros])
    return Curve.from_matches(curve.object_count, np.vstack([matches, false_positives]))


def _compute_recall(detect: DetectFunction, samples: Iterable[hard_faces.LabeledImage]) -> float:
    """Return the fraction of the faces in `samples` that `detect` finds."""
    is_detected = []
    for image, gt_boxes in samples:
        iou = compute_pairwise_iou(gt_boxes, detect(image).xywh)
        is_detected.append((iou > HARD_CASE_IOU_THRESHOLD).any(axis=1))
    return np.concatenate(is_detected).mean()


def main() -> None:
    """Print the tables that the command line selects."""
    reports = find_benchmarks(FaceBenchmarks, "report_")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", nargs="+", choices=reports, default=list(reports))
    parser.add_argument("--models", nargs="+", default=MODELS)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    benchmarks = FaceBenchmarks(arguments.data, arguments.models)
    for name in arguments.only:
        reports[name](benchmarks)


if __name__ == "__main__":
    main()
