"""Timing of functions against each other."""

import compileall
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

import detect_cli
from scripts.benchmarks.fddb_images import load_gray_images


def time_functions(
    functions: Sequence[Callable], inputs: Sequence[Any], round_count: int
) -> np.ndarray:
    """Return each function's total seconds on `inputs`, using its best round on each input.

    The functions alternate within a round, so that a change in machine load affects them all.
    """
    seconds = np.empty((round_count, len(functions), len(inputs)))
    for round_index, function_index, input_index in np.ndindex(seconds.shape):
        start_time = time.perf_counter()
        functions[function_index](inputs[input_index])
        seconds[round_index, function_index, input_index] = time.perf_counter() - start_time
    return seconds.min(axis=0).sum(axis=1)


def compile_bytecode() -> None:
    """Compile the package as pip does, since a checkout may have bytecode caching disabled."""
    compileall.compile_dir(Path(detect_cli.__file__).parent, quiet=1)


def create_warm_detector(model: str, **options: Any) -> detect_cli.Detector:
    """Return `Detector(model, **options)` with its kernels loaded."""
    detector = detect_cli.Detector(model, **options)
    detector.detect(load_gray_images(1)[0])
    return detector
