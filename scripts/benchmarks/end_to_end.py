"""Time `detect run` against a YuNet script on phone images, as whole processes on all cores."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

from scripts.benchmarks.fddb_images import list_fddb_paths
from scripts.benchmarks.hard_faces import load_portraits
from scripts.benchmarks.speed import RUN_COMMAND
from scripts.benchmarks.timing import compile_bytecode
from scripts.utils import find_benchmarks, print_table, read_image

PHONE_IMAGE_SIZE = 4032, 3024
AUTOCROP_MIN_SIZE = 630  # autocrop 1 uses an eighth of the diagonal
DISTINCT_IMAGE_COUNT = 20


class Comparison(NamedTuple):
    """One table row: the `seconds` of `detect run` on a `task`, and those of a `baseline`."""

    task: str
    seconds: float
    baseline: str
    baseline_seconds: float


def create_phone_images(directory: Path, image_count: int) -> None:
    """Fill `directory` with noisy JPEGs of about 3 MB. Tall images use an EXIF rotation."""
    directory.mkdir()
    noise = np.random.default_rng(0).normal(0, 4, (*PHONE_IMAGE_SIZE[::-1], 1)).astype(np.int16)
    portraits = load_portraits()[: min(image_count, DISTINCT_IMAGE_COUNT)]
    for index, (bgr, _) in enumerate(portraits):
        is_tall = bgr.shape[0] > bgr.shape[1]
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 6 if is_tall else 1
        rgb = np.rot90(bgr, int(is_tall))[..., ::-1]
        rgb = cv2.resize(rgb, PHONE_IMAGE_SIZE, interpolation=cv2.INTER_CUBIC)
        image = Image.fromarray((rgb + noise).clip(0, 255).astype(np.uint8))
        image.save(directory / f"{index}.jpg", quality=90, exif=exif)
    for index in range(DISTINCT_IMAGE_COUNT, image_count):
        source_path = directory / f"{index % DISTINCT_IMAGE_COUNT}.jpg"
        shutil.copyfile(source_path, directory / f"{index}.jpg")


class EndToEndBenchmarks:
    """The benchmarks; each `measure_*` method yields table rows.

    Args:
        yunet_path: YuNet's ONNX file.
        autocrop_command: The executable of autocrop, or None to skip it.
        directory: An empty directory for inputs and outputs.
    """

    def __init__(self, yunet_path: Path, autocrop_command: str | None, directory: Path) -> None:
        baseline_script = Path(__file__).with_name("yunet_baseline.py")
        self._yunet_command = [sys.executable, baseline_script, yunet_path]
        self._autocrop_command = autocrop_command
        self._directory = directory
        self._output_directory = directory / "output"
        compile_bytecode()
        self._time_command([*RUN_COMMAND, list_fddb_paths()[0]])  # warm-up

    def measure_cropping(self) -> Iterator[Comparison]:
        """Time cropping the largest face of 200 images."""
        directory = self._directory / "cropping"
        create_phone_images(directory, 200)
        for crop_size, reduction in (112, 4), (500, 2):
            task = f"200 images cropped to {crop_size}"
            options = [directory, "--min-size", AUTOCROP_MIN_SIZE]
            options += ["--crop", self._output_directory, "--crop-size", crop_size]
            seconds = self._time_command([*RUN_COMMAND, *options, "--largest", "--margin", 0.5])
            baselines = {
                "YuNet": [*self._yunet_command, *options],
                f"YuNet, decoding at 1/{reduction}": [
                    *self._yunet_command,
                    *options,
                    f"--reduction={reduction}",
                ],
            }
            if self._autocrop_command and crop_size == 500:  # autocrop's default size
                paths = ["-i", directory, "-o", self._output_directory]
                baselines["autocrop"] = [self._autocrop_command, "--no-confirm", *paths]
            for name, command in baselines.items():
                yield Comparison(task, seconds, name, self._time_command(command))

    def measure_directory(self) -> Iterator[Comparison]:
        """Time 20 images with default options, with image outputs, and as HEIC."""
        image_count = 20
        task = f"{image_count} images"
        directory = self._directory / "jpeg"
        create_phone_images(directory, image_count)
        seconds = self._time_command([*RUN_COMMAND, directory])
        for name, options in ("at full size", []), ("from 32 pixels", ["--min-size", "32"]):
            yunet_seconds = self._time_command([*self._yunet_command, directory, *options])
            yield Comparison(task, seconds, f"YuNet {name}", yunet_seconds)
        for option in ("--crop", "--draw"):
            command = [*RUN_COMMAND, directory, option, self._output_directory]
            yield Comparison(f"{task} with {option}", self._time_command(command), "none", seconds)

        heic_directory = self._directory / "heic"
        heic_directory.mkdir()
        heic = pillow_heif.from_pillow(Image.open(directory / "0.jpg"))
        heic.save(heic_directory / "0.heic", enc_params={"preset": "ultrafast"}, tile_size=512)
        for index in range(1, image_count):
            shutil.copyfile(heic_directory / "0.heic", heic_directory / f"{index}.heic")
        heic_seconds = self._time_command([*RUN_COMMAND, heic_directory])
        yield Comparison(f"{task} as HEIC", heic_seconds, "as JPEG", seconds)

    def measure_thumbnails(self) -> Iterator[Comparison]:
        """Time images of 96 x 96 pixels, on which per-image overhead dominates."""
        directory = self._directory / "thumbnails"
        directory.mkdir()
        paths = list_fddb_paths()
        for index, path in enumerate(paths):
            cv2.imwrite(str(directory / f"{index}.jpg"), cv2.resize(read_image(path), (96, 96)))
        task = f"{len(paths):,} thumbnails"
        serial_seconds = self._time_command([*RUN_COMMAND, directory, "-j", 1], round_count=2)
        seconds = self._time_command([*RUN_COMMAND, directory, "-j", 2], round_count=2)
        yunet_seconds = self._time_command([*self._yunet_command, directory], round_count=2)
        yield Comparison(task, seconds, "-j 1", serial_seconds)
        yield Comparison(task, seconds, "YuNet", yunet_seconds)

    def measure_startup(self) -> Iterator[Comparison]:
        """Time one image, with a warm and with an empty kernel cache."""
        directory = self._directory / "startup"
        directory.mkdir()
        shutil.copy(list_fddb_paths()[0], directory)
        command = [*RUN_COMMAND, directory]
        seconds = self._time_command(command, round_count=10)
        yunet_seconds = self._time_command([*self._yunet_command, directory], round_count=10)
        yield Comparison("one image", seconds, "YuNet", yunet_seconds)
        cold_seconds = self._time_command(command, DETECT_CACHE_DIR=str(self._output_directory))
        yield Comparison("one image, empty cache", cold_seconds, "warm cache", seconds)

    def _time_command(self, command: list, round_count: int = 1, **environment: str) -> float:
        """Return the minimum seconds of `command`, with the output directory empty each time."""
        durations = []
        for _ in range(round_count):
            shutil.rmtree(self._output_directory, ignore_errors=True)
            start_time = time.perf_counter()
            subprocess.run(
                list(map(str, command)),
                check=True,
                env=os.environ | environment,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            durations.append(time.perf_counter() - start_time)
        return min(durations)


def main() -> None:
    """Print the rows that the command line selects."""
    methods = find_benchmarks(EndToEndBenchmarks, "measure_")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yunet", type=Path, help="YuNet's ONNX file")
    parser.add_argument("--autocrop", help="executable of autocrop 1.3, as another baseline")
    parser.add_argument("--only", nargs="+", choices=methods, default=list(methods))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        benchmarks = EndToEndBenchmarks(arguments.yunet, arguments.autocrop, Path(directory))
        comparisons = [row for name in arguments.only for row in methods[name](benchmarks)]
    rows = [[*row, row.seconds / row.baseline_seconds] for row in comparisons]
    print_table("Whole processes", ["", "seconds", "baseline", "seconds", "ratio"], rows)


if __name__ == "__main__":
    main()
