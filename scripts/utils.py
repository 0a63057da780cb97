"""Paths, process measurement and table output that the scripts share."""

import logging
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from detect_cli.evaluate.report import format_table

PROJECT_DIRECTORY = Path(__file__).resolve().parents[1]
FIGURE_DIRECTORY = PROJECT_DIRECTORY / "docs" / "images"
BENCHMARK_DIRECTORY = Path(
    os.environ.get("DETECT_BENCHMARKS") or PROJECT_DIRECTORY.parent / "shared" / "data"
).resolve()
DETECT_COMMAND = [sys.executable, "-m", "detect_cli"]


class ProcessUsage(NamedTuple):
    """The resources that a process used.

    Attributes:
        wall_seconds: Elapsed time.
        cpu_seconds: User and system time of all threads.
        peak_megabytes: Maximum resident set size.
    """

    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: int


def measure_process(command: Sequence[object], working_directory: Path) -> ProcessUsage:
    """Run `command` in `working_directory`, discarding its stdout. Requires Linux."""
    arguments = list(map(str, command))
    start_time = time.perf_counter()
    process = subprocess.Popen(arguments, cwd=working_directory, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall_seconds = time.perf_counter() - start_time
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, arguments)
    return ProcessUsage(wall_seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def read_image(path: Path, flags: int = cv2.IMREAD_COLOR) -> np.ndarray:
    """Decode `path` with `cv2.imread` and its `flags`, raising OSError on failure."""
    pixels = cv2.imread(str(path), flags)
    if pixels is None:
        raise OSError(f"{path}: OpenCV cannot decode the file")
    return pixels


def print_table(title: str, header: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
    """Print `header` and `rows` under `title`, with floats rounded to three decimals."""
    cells = [[_format_cell(value) for value in row] for row in (header, *rows)]
    print(f"\n{title}\n{format_table(cells)}", flush=True)


def find_benchmarks(suite: type, prefix: str) -> dict[str, Callable]:
    """Return the methods of `suite` that start with `prefix`, by their command-line names."""
    return {
        name.removeprefix(prefix).replace("_", "-"): method
        for name, method in vars(suite).items()
        if name.startswith(prefix)
    }


def configure_training() -> None:
    """Log training progress, and disable OpenCV's threads, since training has its own."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("detect_cli").setLevel(logging.INFO)
    cv2.setNumThreads(1)


def _format_cell(value: object) -> str:
    """Return the text of one table cell."""
    return f"{value:.3f}" if isinstance(value, float) else str(value)
