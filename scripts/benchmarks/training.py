"""Time `detect train` with its defaults on UIUC's crops and the backgrounds, and score the result.

With --baseline DIR, also run opencv_traincascade 3.4 from DIR (conda-forge's opencv=3.4) on the
same files, with the same window and its default targets, for 12 stages.
"""

import argparse
import os
import tempfile
from pathlib import Path

from detect_cli import Detector
from detect_cli.evaluate import Uiuc
from scripts.benchmarks.accuracy import detect_files
from scripts.utils import (
    BENCHMARK_DIRECTORY,
    DETECT_COMMAND,
    ProcessUsage,
    measure_process,
    print_table,
)


def list_training_images() -> tuple[list[Path], list[Path]]:
    """Return the paths of the car crops, and those of the images without cars."""
    crop_directory = BENCHMARK_DIRECTORY / "uiuc" / "TrainImages"
    negative_paths = sorted(crop_directory.glob("neg-*"))
    negative_paths += sorted((BENCHMARK_DIRECTORY / "backgrounds").iterdir())
    return sorted(crop_directory.glob("pos-*")), negative_paths


def create_row(title: str, usage: ProcessUsage, cascade_path: Path) -> list:
    """Return `title`, `usage`, and the best F-measure of `cascade_path` on each UIUC test set."""
    detect = Detector(cascade_path, min_score=0).detect
    row = [title, round(usage.wall_seconds), usage.peak_megabytes]
    for test_set in (1, 2):
        benchmark = Uiuc(BENCHMARK_DIRECTORY / "uiuc", test_set)
        row.append(benchmark.score(detect_files(detect, benchmark)).f_measure.max())
    return row


def benchmark_detect(directory: Path, repeat_count: int) -> list:
    """Run `detect train` in `directory` on `repeat_count` copies of each image; return its row."""
    for name, paths in zip(("positives", "negatives"), list_training_images(), strict=True):
        (directory / name).mkdir(parents=True)
        for index, path in enumerate(paths * repeat_count):
            (directory / name / f"{index}{path.suffix}").symlink_to(path)
    command = [*DETECT_COMMAND, "train", "--quiet", "-o", "car.xml"]
    command += ["--positives", "positives", "--negatives", "negatives"]
    usage = measure_process(command, directory)
    return create_row(f"detect train, samples x{repeat_count}", usage, directory / "car.xml")


def benchmark_opencv(directory: Path, program_directory: Path) -> list:
    """Run opencv_traincascade from `program_directory` in `directory`, and return its row."""
    positive_paths, negative_paths = list_training_images()
    annotations = [f"{os.path.relpath(path, directory)} 1 0 0 100 40\n" for path in positive_paths]
    (directory / "cars.dat").write_text("".join(annotations))
    (directory / "negatives.txt").write_text("".join(f"{path}\n" for path in negative_paths))
    sample_options = ["-vec", "cars.vec", "-w", 40, "-h", 16]
    command = [program_directory / "opencv_createsamples", *sample_options]
    measure_process([*command, "-info", "cars.dat", "-num", len(positive_paths)], directory)
    command = [program_directory / "opencv_traincascade", *sample_options]
    command += ["-data", ".", "-bg", "negatives.txt"]
    command += ["-numPos", 500, "-numNeg", 1000, "-numStages", 12]
    usage = measure_process(command, directory)
    return create_row("opencv_traincascade", usage, directory / "cascade.xml")


def main() -> None:
    """Print a row for each training run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, metavar="DIR")
    parser.add_argument("--repeats", type=int, nargs="*", default=[1, 10], help="copies per image")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        rows = [
            benchmark_detect(Path(directory, str(index)), repeat_count)
            for index, repeat_count in enumerate(arguments.repeats)
        ]
        if arguments.baseline:
            rows.append(benchmark_opencv(Path(directory), arguments.baseline.resolve()))
    print_table("Training", ["", "seconds", "MB", "best F, set I", "set II"], rows)


if __name__ == "__main__":
    main()
