"""Print the time of `detect run -m face -m car` as a ratio to that of two separate runs.

Usage: python -m scripts.benchmarks.multi_model [DIRECTORY] [--jobs N] [--repeats N]     (Linux)

The images are those in DIRECTORY, or by default 100 copies of the sample photos. Each time is the
minimum wall time of a whole process, including its start-up.
"""

import argparse
import shutil
import tempfile
from itertools import cycle, islice
from pathlib import Path

from scripts.utils import DETECT_COMMAND, PROJECT_DIRECTORY, measure_process, print_table

SAMPLE_DIRECTORY = PROJECT_DIRECTORY / "docs" / "samples"
SAMPLE_COPY_COUNT = 100
MODEL_OPTIONS = ("-m face", "-m car", "-m face -m car")


def copy_samples(directory: Path) -> None:
    """Fill `directory` with `SAMPLE_COPY_COUNT` copies of the sample photos."""
    sample_paths = sorted(SAMPLE_DIRECTORY.glob("*.jpg"))
    for index, path in enumerate(islice(cycle(sample_paths), SAMPLE_COPY_COUNT)):
        shutil.copyfile(path, directory / f"{index}.jpg")


def measure_runs(directory: Path, job_count: int, repeat_count: int) -> list[float]:
    """Return the minimum wall time of each of `MODEL_OPTIONS` on `directory`, in seconds."""
    command = [*DETECT_COMMAND, "run", "--quiet", "--format", "jsonl", "--jobs", job_count]
    warm_up_command = [*command, *MODEL_OPTIONS[-1].split(), SAMPLE_DIRECTORY]
    measure_process(warm_up_command, PROJECT_DIRECTORY)  # fills the kernel cache
    seconds: dict[str, list[float]] = {options: [] for options in MODEL_OPTIONS}
    for _ in range(repeat_count):  # interleaved, so that a change in load affects all runs alike
        for options in MODEL_OPTIONS:
            usage = measure_process([*command, *options.split(), directory], PROJECT_DIRECTORY)
            seconds[options].append(usage.wall_seconds)
    return [min(seconds[options]) for options in MODEL_OPTIONS]


def main() -> None:
    """Time the three runs, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("directory", nargs="?", type=Path, help="images to run on")
    parser.add_argument("--jobs", type=int, default=1, help="threads of each run")
    parser.add_argument("--repeats", type=int, default=3, help="measurements of each run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = arguments.directory
        if directory is None:
            directory = Path(temporary_directory)
            copy_samples(directory)
        seconds = measure_runs(directory.resolve(), arguments.jobs, arguments.repeats)
    face_seconds, car_seconds, combined_seconds = seconds
    ratio = combined_seconds / (face_seconds + car_seconds)
    print_table("Wall time, in seconds", [*MODEL_OPTIONS, "ratio"], [[*seconds, ratio]])


if __name__ == "__main__":
    main()
