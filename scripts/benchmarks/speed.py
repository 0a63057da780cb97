"""Time detect-cli against OpenCV. Requires OpenCV 4 and an idle machine.

The implementations alternate over several rounds, and the minimum time on each input is used. The
images come from FDDB folds 6-10.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import cv2
import numpy as np

import detect_cli
from detect_cli.data import haarcascades
from scripts.benchmarks.fddb_images import (
    create_mosaics,
    create_thumbnails,
    list_fddb_paths,
    load_gray_images,
)
from scripts.benchmarks.timing import compile_bytecode, create_warm_detector, time_functions
from scripts.utils import BENCHMARK_DIRECTORY, DETECT_COMMAND, find_benchmarks, print_table

FRONTALFACE_ALT = haarcascades + "haarcascade_frontalface_alt.xml"
OPENCV_SCRIPT = Path(__file__).with_name("opencv_baseline.py")
OPENCV_COMMAND = [sys.executable, str(OPENCV_SCRIPT), FRONTALFACE_ALT]
RUN_COMMAND = [*DETECT_COMMAND, "run", "--quiet"]
SINGLE_PASS_COMMAND = [*RUN_COMMAND, "-m", FRONTALFACE_ALT, "--wobble=0", "--scale-factor=1.1"]
type Row = tuple[str, float]


def create_runner(command: Sequence[str]) -> Callable[[Path], object]:
    """Return a function that runs `command` with one more argument, a path."""
    return lambda path: subprocess.run([*command, path], check=True, stdout=subprocess.DEVNULL)


@contextmanager
def create_image_directory(image_count: int) -> Iterator[Path]:
    """Yield a temporary directory with copies of `image_count` FDDB images."""
    with tempfile.TemporaryDirectory() as directory:
        for index, path in enumerate(list_fddb_paths()[:image_count]):
            shutil.copyfile(path, Path(directory, f"{index}.jpg"))
        yield Path(directory)


def time_single_pass(
    cascade_path: str, images: Sequence[np.ndarray], round_count: int
) -> np.ndarray:
    """Return OpenCV's and this package's milliseconds per image for `detectMultiScale`."""
    functions = [
        cv2.CascadeClassifier(cascade_path).detectMultiScale,  # type: ignore[attr-defined]
        detect_cli.CascadeClassifier(cascade_path).detectMultiScale,
    ]
    time_functions(functions, create_thumbnails(1), 1)  # warm-up
    return time_functions(functions, images, round_count) * 1000 / len(images)


class SpeedBenchmarks:
    """The benchmarks; each `measure_*` method yields table rows.

    Args:
        model: The model for the rows that do not compare with OpenCV.
        workload_fraction: Multiplies the number or the size of the inputs.
    """

    def __init__(self, model: str, workload_fraction: float) -> None:
        self._model = model
        self._workload_fraction = workload_fraction

    def measure_cascades(self) -> Iterator[Row]:
        """Print the speedup over OpenCV for each cascade, and yield their summaries."""
        opencv_paths = sorted(Path(haarcascades).glob("*.xml"))
        other_paths = sorted((BENCHMARK_DIRECTORY / "cascades").glob("*.xml"))
        images = load_gray_images(self._scale_count(12))
        speedups = []
        print("| Cascade | OpenCV, ms | detect, ms | Speedup |\n|---|---|---|---|")
        for path in opencv_paths + other_paths:
            opencv_ms, detect_ms = time_single_pass(str(path), images, 2)
            speedup = opencv_ms / detect_ms
            speedups.append(speedup)
            print(f"| {path.stem} | {opencv_ms:.1f} | {detect_ms:.2f} | {speedup:.1f}x |")
        print(flush=True)
        for group, values in ("OpenCV's", speedups[: len(opencv_paths)]), ("all", speedups):
            title = f"One pass, {group} {len(values)} cascades"
            yield f"{title}: geometric mean speedup", geometric_mean(values)
            yield f"{title}: minimum speedup", min(values)

    def measure_sizes(self) -> Iterator[Row]:
        """Yield the speedup over OpenCV by image size."""
        workloads = [
            ("160x120 thumbnails", create_thumbnails(self._scale_count(60)), 4),
            ("FDDB images", load_gray_images(self._scale_count(20)), 3),
            ("1080p mosaics", create_mosaics(self._scale_count(2), 1920, 1080), 2),
            (*self._create_large_mosaic(), 1),
        ]
        for name, images, round_count in workloads:
            opencv_ms, detect_ms = time_single_pass(FRONTALFACE_ALT, images, round_count)
            yield f"Speedup of `frontalface_alt` on {name}", opencv_ms / detect_ms

    def measure_cores(self) -> Iterator[Row]:
        """Yield the speedup of two cores over one, across images and within one image."""
        image_count = self._scale_count(200)
        runners = [create_runner([*RUN_COMMAND, "-m", self._model, "-j", jobs]) for jobs in "12"]
        runners[0](list_fddb_paths()[0])  # warm-up
        with create_image_directory(image_count) as directory:
            serial, parallel = time_functions(runners, [directory], 2)
        yield f"Speedup on two cores: {image_count} images, whole process", serial / parallel

        name, images = self._create_large_mosaic()
        functions = [
            create_warm_detector(FRONTALFACE_ALT, wobble=0, threads=thread_count).detect
            for thread_count in (1, 2)
        ]
        serial, parallel = time_functions(functions, images, 2)
        yield f"Speedup on two cores: {name}, excluding decoding", serial / parallel

    def measure_wobble(self) -> Iterator[Row]:
        """Yield the time of seven warped passes relative to none."""
        images = load_gray_images(self._scale_count(30))
        for model in dict.fromkeys([self._model, "frontalface_alt"]):
            functions = [create_warm_detector(model, wobble=count).detect for count in (0, 7)]
            seconds, wobble_seconds = time_functions(functions, images, 2)
            yield f"Time of `--wobble 7` relative to 0, `{model}`", wobble_seconds / seconds

    def measure_directory(self) -> Iterator[Row]:
        """Yield the speedup of a whole process over an OpenCV script."""
        image_count = self._scale_count(1000)
        runners = [create_runner(OPENCV_COMMAND), create_runner(SINGLE_PASS_COMMAND)]
        runners[1](list_fddb_paths()[0])  # warm-up
        with create_image_directory(image_count) as directory:
            opencv_seconds, seconds = time_functions(runners, [directory], 1)
        yield f"Speedup over an OpenCV script on {image_count:,} images", opencv_seconds / seconds

    def measure_startup(self) -> Iterator[Row]:
        """Yield the time of a process on one image, relative to an OpenCV script."""
        runners = [create_runner(OPENCV_COMMAND), create_runner(SINGLE_PASS_COMMAND)]
        with create_image_directory(1) as directory:
            opencv_seconds, seconds = time_functions(runners, [directory], 1 + self._scale_count(5))
        yield "Time on one image relative to an OpenCV script", seconds / opencv_seconds

    def measure_merging(self) -> Iterator[Row]:
        """Yield the fraction of the detection time that merging takes."""
        detector = create_warm_detector(self._model)
        paths = list_fddb_paths()[::7][: self._scale_count(40)]
        images = map(detector.load, paths)
        scans = [(detector.windows(image), (image.width, image.height)) for image in images]
        (total_seconds,) = time_functions([detector.detect], paths, 2)
        (merge_seconds,) = time_functions([lambda scan: detector.merge(*scan)], scans, 2)
        yield f"Fraction of time in merging, `{self._model}`", merge_seconds / total_seconds

    def measure_windows(self) -> Iterator[Row]:
        """Yield the growth of the merge time with ten times the area, or the window density."""
        size = 6000, self._scale_count(3000)
        window_count = self._scale_count(100_000)
        # The smile cascade accepts windows throughout any image.
        detector = create_warm_detector("smile", wobble=0, min_size=36, scale_factor=1.05)
        windows = detector.windows(create_mosaics(1, *size)[0])
        if len(windows) < window_count:
            sys.exit(f"expected at least {window_count:,} windows, got {len(windows):,}")
        windows = windows[np.argsort(windows.centers[:, 0], kind="stable")[:window_count]]
        subsets = {"area": windows[: window_count // 10], "density": windows[::10]}
        for method in ("ds", "density", "opencv"):
            detector = create_warm_detector("smile", wobble=0, merge=method)
            functions = [partial(detector.merge, subset) for subset in (windows, *subsets.values())]
            seconds, *subset_times = time_functions(functions, [size], 3)
            title = f"Time of `--merge {method}` on {window_count:,} windows"
            for name, subset_seconds in zip(subsets, subset_times, strict=True):
                yield f"{title} relative to a tenth of the {name}", seconds / subset_seconds

    def _scale_count(self, count: int) -> int:
        """Return `count` times the workload fraction, and at least 1."""
        return max(round(count * self._workload_fraction), 1)

    def _create_large_mosaic(self) -> tuple[str, list[np.ndarray]]:
        """Return a description, and a list of one mosaic of up to 24 megapixels."""
        height = self._scale_count(4000)
        return f"a {6000 * height / 1e6:.3g}-megapixel mosaic", create_mosaics(1, 6000, height)


def main() -> None:
    """Print the rows that the command line selects."""
    methods = find_benchmarks(SpeedBenchmarks, "measure_")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", choices=methods, help="default: all")
    parser.add_argument("--model", default="face", help="for rows that do not compare with OpenCV")
    parser.add_argument("--fraction", type=float, default=1, help="of the full workload, e.g. 0.1")
    arguments = parser.parse_args()
    if not hasattr(cv2, "CascadeClassifier"):
        parser.error(f"the baseline requires OpenCV 4, got {cv2.__version__}")

    compile_bytecode()
    cv2.setNumThreads(1)
    print(f"OpenCV {cv2.__version__}, {platform.machine()}, {os.cpu_count()} cores\n")
    benchmarks = SpeedBenchmarks(arguments.model, arguments.fraction)
    rows = [row for name in arguments.rows or methods for row in methods[name](benchmarks)]
    print_table("Ratios", ["Measurement", "Ratio"], rows)


if __name__ == "__main__":
    main()
