"""Check that CascadeClassifier gives the same results as OpenCV's. Requires OpenCV 4.

The first table compares raw windows and grouped boxes for every sample cascade, over several
scale factors, neighbor counts and size limits. The second compares the raw windows of three face
cascades on 100 FDDB images. The exit status is 1 if the agreement is below the limits.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from detect_cli import CascadeClassifier
from detect_cli.data import haarcascades
from scripts.benchmarks.fddb_images import list_fddb_paths
from scripts.utils import BENCHMARK_DIRECTORY, read_image

MIN_RAW_AGREEMENT = 0.999
MIN_GROUPED_AGREEMENT = 0.995
MAX_WEIGHT_ERROR = 1e-4
FACE_CASCADES = "cascade_frontalface_default", "cascade_frontalface_alt", "haarcascade_profileface"
SETTINGS: list[dict] = [
    {"scaleFactor": 1.1, "minNeighbors": 3},
    {"scaleFactor": 1.3, "minNeighbors": 1},
    {"scaleFactor": 1.05, "minNeighbors": 2, "minSize": (60, 40)},
    {"scaleFactor": 1.2, "minNeighbors": 1, "minSize": (30, 30), "maxSize": (150, 150)},
    {"scaleFactor": 1.1, "minNeighbors": 1, "minSize": (64, 64), "maxSize": (64, 64)},
    {"scaleFactor": 2.0, "minNeighbors": 1},
    {"scaleFactor": 1.15, "minNeighbors": 5, "maxSize": (120, 100)},
]


type Case = tuple[Path, dict]  # an image, and the keyword arguments of detectMultiScale


@dataclass
class Agreement:
    """Totals over pairs of results.

    Attributes:
        common_count: Boxes that both implementations return.
        union_count: Boxes that either returns.
        weight_error: Maximum absolute difference between level weights.
    """

    common_count: int = 0
    union_count: int = 0
    weight_error: float = 0

    def add_results(self, expected: tuple, actual: tuple) -> None:
        """Add two results of `detectMultiScale3`."""
        expected_boxes, _, expected_weights = expected
        actual_boxes, _, actual_weights = actual
        expected_counts = Counter(map(tuple, expected_boxes))
        actual_counts = Counter(map(tuple, actual_boxes))
        self.common_count += (expected_counts & actual_counts).total()
        self.union_count += (expected_counts | actual_counts).total()
        if expected_counts and np.array_equal(expected_boxes, actual_boxes):
            error = np.abs(expected_weights - actual_weights).max()
            self.weight_error = max(self.weight_error, error)

    def meets_limits(self, min_fraction: float) -> bool:
        """Return whether `min_fraction` of the boxes agree, and their weights do too."""
        min_count = min_fraction * max(self.union_count, 1)
        return self.common_count >= min_count and self.weight_error <= MAX_WEIGHT_ERROR

    def __str__(self) -> str:
        return f"{self.common_count:,} of {self.union_count:,}"


def compare_classifiers(cascade_path: Path, cases: Iterable[Case]) -> Agreement:
    """Run both implementations of `cascade_path` on `cases`."""
    reference = cv2.CascadeClassifier(str(cascade_path))  # type: ignore[attr-defined]
    classifier = CascadeClassifier(cascade_path)
    agreement = Agreement()
    for path, settings in cases:
        gray = read_image(path, cv2.IMREAD_GRAYSCALE)
        expected = reference.detectMultiScale3(gray, **settings, outputRejectLevels=True)
        actual = classifier.detectMultiScale3(gray, **settings, outputRejectLevels=True)
        agreement.add_results(expected, actual)
    return agreement


def list_images(cascade_path: Path) -> list[Path]:
    """Return images of the cascade's object. Cats, plates and cutlery rely on false positives."""
    if "cars" in cascade_path.name:
        return sorted((BENCHMARK_DIRECTORY / "uiuc/TestImages_Scale").glob("*.pgm"))
    if any(word in cascade_path.name for word in ("body", "plate", "silverware")):
        return sorted((BENCHMARK_DIRECTORY / "wider/scenes").iterdir())
    return list_fddb_paths()


def select_cases(cascade_path: Path) -> list[Case]:
    """Return each setting twice, then up to seven cases with a box, as some cascades give few."""
    classifier = CascadeClassifier(cascade_path)
    cases = zip(list_images(cascade_path), cycle(SETTINGS))
    cases_with_boxes = (
        (path, settings)
        for path, settings in cases
        if len(classifier.detectMultiScale(read_image(path, cv2.IMREAD_GRAYSCALE), **settings))
    )
    return [*islice(cases, 2 * len(SETTINGS)), *islice(cases_with_boxes, 7)]


def check_settings(cascade_paths: list[Path]) -> bool:
    """Print the agreement over `SETTINGS`, and return whether it meets the limits."""
    print("| Cascade | Raw windows | Grouped boxes | Largest weight error |\n|---|---|---|---|")
    passed = True
    for cascade_path in cascade_paths:
        cases = select_cases(cascade_path)
        raw_cases = [(path, settings | {"minNeighbors": 0}) for path, settings in cases]
        raw = compare_classifiers(cascade_path, raw_cases)
        grouped = compare_classifiers(cascade_path, cases)
        print(f"| {cascade_path.stem} | {raw} | {grouped} | {raw.weight_error:.0e} |", flush=True)
        passed &= raw.meets_limits(MIN_RAW_AGREEMENT)
        passed &= grouped.meets_limits(MIN_GROUPED_AGREEMENT)
    return passed


def check_fddb(cascade_paths: list[Path]) -> bool:
    """Print the agreement on 100 FDDB images, and return whether it meets the limits."""
    print("\n| Cascade | Raw windows on 100 images | Largest weight error |\n|---|---|---|")
    cases = [(path, {"minNeighbors": 0}) for path in list_fddb_paths()[:100]]
    passed = True
    for cascade_path in cascade_paths:
        raw = compare_classifiers(cascade_path, cases)
        print(f"| {cascade_path.stem} | {raw} | {raw.weight_error:.0e} |", flush=True)
        passed &= raw.meets_limits(MIN_RAW_AGREEMENT)
    return passed


def main() -> None:
    """Check the cascades that the command line selects."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help="only these files, e.g. 'lbp*'")
    pattern = f"{parser.parse_args().pattern}.xml"
    directories = Path(haarcascades), BENCHMARK_DIRECTORY / "cascades"
    paths = sorted(path for directory in directories for path in directory.glob(pattern))
    if not paths:
        parser.error(f"no cascade matches {pattern}")
    cv2.setNumThreads(1)  # with more threads, the order of OpenCV's results varies
    settings_passed = check_settings(paths)
    fddb_passed = check_fddb([path for path in paths if path.stem.endswith(FACE_CASCADES)])
    if not (settings_passed and fddb_passed):
        sys.exit("The agreement with OpenCV is below the limits.")


if __name__ == "__main__":
    main()
