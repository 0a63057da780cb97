"""Measure how `detect run` scales from 10,000 small images in one directory to 100,000.

Usage: python -m scripts.benchmarks.batch [OPTIONS FOR detect run]     (Linux)

The exit status is 1 if peak memory or time per image grows by more than 20%, or if `--update`
of 100,000 unchanged images takes more than a tenth of the time of a run without it.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from scripts.utils import DETECT_COMMAND, PROJECT_DIRECTORY

SAMPLE_PATH = PROJECT_DIRECTORY / "docs" / "samples" / "astronaut.jpg"
IMAGE_COUNTS = 10_000, 100_000
MAX_GROWTH = 1.2
MAX_UPDATE_RATIO = 0.1
MAX_HARD_LINKS = 10_000  # file systems limit the links to one file


def create_images(directory: Path, image_count: int) -> None:
    """Fill `directory` with 40 x 40 portraits, so small that per-image overhead dominates."""
    directory.mkdir()
    portrait = Image.open(SAMPLE_PATH).crop((144, 32, 304, 192)).reduce(4)
    for index in range(image_count):
        path = directory / f"IMG_{index}.jpg"
        if index % MAX_HARD_LINKS:
            path.hardlink_to(directory / f"IMG_{index - 1}.jpg")
        else:
            portrait.save(path)


def measure_run(command: list[str], directory: Path, image_count: int) -> tuple[float, ...]:
    """Run `command` on the `image_count` images in `directory`.

    Returns:
        Peak megabytes, milliseconds per image after the first, and seconds to the first result.
    """
    output_path = directory.with_suffix(".jsonl")
    state_path = Path(f"{output_path}.detect-partial")
    start_time = time.perf_counter()
    process = subprocess.Popen([*command, directory, "-o", output_path])
    # The state's first line is its title.
    while not (state_path.exists() and state_path.read_bytes().count(b"\n") > 1):
        if process.poll() is not None:
            sys.exit(f"detect run exited with status {process.returncode} before its first result")
        time.sleep(0.01)
    first_result_time = time.perf_counter()
    _, status, usage = os.wait4(process.pid, 0)
    end_time = time.perf_counter()
    if status:
        sys.exit(f"detect run exited with status {os.waitstatus_to_exitcode(status)}")
    result_count = output_path.read_bytes().count(b"\n")
    if result_count != image_count:
        sys.exit(f"expected {image_count} results, got {result_count}")
    milliseconds_per_image = 1000 * (end_time - first_result_time) / image_count
    return usage.ru_maxrss / 1024, milliseconds_per_image, first_result_time - start_time


def measure_update(command: list[str], directory: Path) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of an `--update` in which no image has changed."""
    output_path = directory.with_suffix(".jsonl")
    expected = output_path.read_bytes()
    update_command = [*command, str(directory), "-o", str(output_path), "--update"]
    subprocess.run(update_command, check=True)  # creates the state
    start_time = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(update_command).pid, 0)
    elapsed_seconds = time.perf_counter() - start_time
    if status or output_path.read_bytes() != expected:
        sys.exit("detect run --update failed, or its results differ from a fresh run's")
    return elapsed_seconds, usage.ru_maxrss / 1024


def main() -> None:
    """Print a row for each of `IMAGE_COUNTS`, their ratios, and the cost of `--update`."""
    command = [*DETECT_COMMAND, "run", "--quiet", *sys.argv[1:]]
    subprocess.run([*command, SAMPLE_PATH], check=True, stdout=subprocess.DEVNULL)  # warm-up
    print(f"{'images':>8} {'peak MB':>8} {'ms each':>8} {'first result, s':>16}")
    rows = []
    with tempfile.TemporaryDirectory() as temporary_directory:
        for image_count in IMAGE_COUNTS:
            directory = Path(temporary_directory, str(image_count))
            create_images(directory, image_count)
            megabytes, milliseconds, latency = measure_run(command, directory, image_count)
            print(f"{image_count:8,} {megabytes:8.1f} {milliseconds:8.3f} {latency:16.2f}")
            rows.append((megabytes, milliseconds))
        fresh_seconds = latency + milliseconds * image_count / 1000
        update_seconds, update_megabytes = measure_update(command, directory)
    memory_ratio, time_ratio = (large / small for small, large in zip(*rows, strict=True))
    print(f"{'ratio':>8} {memory_ratio:8.2f} {time_ratio:8.2f}")
    update_ratio = update_seconds / fresh_seconds
    print(
        f"--update of {image_count:,} unchanged images: {update_seconds:.1f} s, "
        f"{update_ratio:.3f} of a fresh run's {fresh_seconds:.1f} s; peak {update_megabytes:.1f} MB"
    )
    sys.exit(max(memory_ratio, time_ratio) > MAX_GROWTH or update_ratio > MAX_UPDATE_RATIO)


if __name__ == "__main__":
    main()
