"""Measure how many of FDDB's faces `--blur` hides: python -m scripts.benchmarks.redaction"""

from pathlib import Path

import cv2
import numpy as np

from detect_cli import Detector
from detect_cli.batch.redaction import detect_redaction_boxes
from detect_cli.evaluate import read_labels
from detect_cli.imaging.loading import read_oriented_size
from detect_cli.imaging.redaction import compute_hidden_slices
from scripts.benchmarks.hard_faces import FDDB_DIRECTORY

TEST_FOLDS = range(6, 11)
MIN_COVERAGES = 0.5, 0.9, 0.99  # fractions of a face's ellipse


def measure_coverage(
    path: Path, xywh: np.ndarray, ellipses: np.ndarray
) -> tuple[list[float], float]:
    """Return the fraction of each of `ellipses`, and of the image, that the boxes `xywh` hide."""
    is_hidden = np.zeros(read_oriented_size(path)[::-1], bool)
    for region in compute_hidden_slices(xywh):
        is_hidden[region] = True
    coverages = []
    for major_radius, minor_radius, angle, x, y, _ in ellipses:
        mask = np.zeros(is_hidden.shape, np.uint8)
        cv2.ellipse(mask, ((x, y), (2 * major_radius, 2 * minor_radius), np.degrees(angle)), 1, -1)
        coverages.append(is_hidden[mask > 0].mean())
    return coverages, is_hidden.mean()


def main() -> None:
    cv2.setNumThreads(1)
    detector = Detector("face")
    coverages, hidden_fractions = [], []
    for fold in TEST_FOLDS:
        label_path = FDDB_DIRECTORY / "FDDB-folds" / f"FDDB-fold-{fold:02}-ellipseList.txt"
        for name, annotations in read_labels(label_path).images.items():
            path = FDDB_DIRECTORY / "originalPics" / f"{name}.jpg"
            xywh = np.vstack(
                [detector.detect(path).xywh, detect_redaction_boxes(detector, str(path))]
            )
            face_coverages, hidden_fraction = measure_coverage(path, xywh, annotations.regions)
            coverages += face_coverages
            hidden_fractions.append(hidden_fraction)
    for min_coverage in MIN_COVERAGES:
        fraction = np.mean(np.array(coverages) >= min_coverage)
        print(f"faces at least {min_coverage:.0%} hidden: {fraction:.1%} of {len(coverages):,}")
    print(f"mean hidden fraction of an image: {np.mean(hidden_fractions):.0%}")


if __name__ == "__main__":
    main()
