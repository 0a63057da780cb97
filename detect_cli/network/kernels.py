"""The compiled operations that execute a network's plan.

Every kernel takes `rows`, a `plan.ROW` record for each pixel to compute. A pixel's arithmetic has
a fixed order, so it does not depend on the batch or lane count. Indices in hot loops are unsigned,
because Numba checks a signed one for wraparound.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from detect_cli.jit import compiled, kernel
from detect_cli.jit.simd import WIDE_LANE_COUNT, dot_add, make_wide_packet, multiply_add
from detect_cli.network.plan import (
    ADD,
    CONVOLVE_DEPTHWISE,
    CONVOLVE_INT8,
    PAD,
    QUANTIZE,
    ExecutionPlan,
)

TILE_SIZE = 6  # pixels; with two vectors each, their accumulators fill AVX2's 16 registers


@cache
def build_interpreter(operations: frozenset[int]) -> Callable[..., int]:
    """Return a compiled function that executes plans that contain only `operations`.

    Numba prunes the branches of the other operations, so they add no compilation time.
    """
    has_pad = PAD in operations
    has_depthwise = CONVOLVE_DEPTHWISE in operations
    has_add = ADD in operations
    has_int8 = CONVOLVE_INT8 in operations

    @compiled
    def run_plan(
        plan: ExecutionPlan, crops: np.ndarray, scratch: np.ndarray, outputs: np.ndarray
    ) -> int:
        """Fill `(N, pixels, channels)` `outputs` from the N flattened `crops`."""
        crop_count, pixel_count, channel_count = outputs.shape
        for first in range(0, crop_count, plan.batch_size):
            batch_size = min(plan.batch_size, crop_count - first)
            source = crops[len(crops) // crop_count * first :]
            for step in plan.steps:
                operation = step["operation"]
                row_count = batch_size * step["rows_per_crop"] + step["extra_row_count"]
                rows = plan.rows[step["row_start"] : step["row_start"] + row_count]
                taps = plan.taps[step["tap_start"] : step["tap_start"] + step["tap_count"]]
                min_value = step["min_value"]
                if has_pad and operation == PAD:
                    _copy_rows(source, rows, step["width"], scratch)
                elif has_add and operation == ADD:
                    _add_shortcut(rows, step["width"], min_value, scratch)
                elif has_int8 and operation == QUANTIZE:
                    parameters = plan.parameters[step["parameter_start"] :]
                    _quantize_pixels(
                        scratch, rows, step["width"], parameters, scratch.view(np.uint8)
                    )
                else:
                    for channel in range(0, step["width"], WIDE_LANE_COUNT):
                        start = step["parameter_start"] + channel * step["parameters_per_channel"]
                        block = plan.parameters[start:]
                        target = scratch[channel:]
                        if has_depthwise and operation == CONVOLVE_DEPTHWISE:
                            _convolve_depthwise(target, rows, taps, block, min_value, target)
                        elif has_int8 and operation == CONVOLVE_INT8:
                            words = scratch.view(np.int32)
                            _convolve_int8(words, rows, taps, block, min_value, target)
                        else:
                            _convolve_float(source, rows, taps, block, min_value, target)
                source = scratch
            for index in range(batch_size):
                for pixel in range(pixel_count):
                    start = rows[index * pixel_count + pixel]["output"]
                    for channel in range(channel_count):
                        outputs[first + index, pixel, channel] = scratch[start + np.uint64(channel)]
        return 0

    return run_plan


def _build_convolution(make_index: Any, accumulate: Any) -> Callable[..., None]:
    """Return a kernel that adds up `accumulate(input[make_index(tap)], weight, total)`."""
    is_int8 = accumulate is dot_add

    @kernel
    def convolve_block(
        source: np.ndarray,
        rows: np.ndarray,
        taps: np.ndarray,
        parameters: np.ndarray,
        min_value: float,
        target: np.ndarray,
    ) -> None:
        """Compute `WIDE_LANE_COUNT` output channels of every pixel.

        Args:
            source: Flattened input.
            rows: `ROW` records, with indices into `source` and `target`.
            taps: `(T,)` offsets of a pixel's inputs from its first.
            parameters: `1 + T` vectors: the initial totals, then each tap's weights. For 8-bit
                weights, a vector of scales and one of biases come first.
            min_value: Lower bound of the outputs: 0 for ReLU, otherwise -inf.
            target: Flattened output.
        """
        weights = parameters[2 * WIDE_LANE_COUNT :].view(np.int32) if is_int8 else parameters
        last = len(rows) - 1
        for first in range(0, len(rows), TILE_SIZE):
            # An incomplete tile repeats the last pixel.
            start0 = rows[first]["input"]
            start1 = rows[np.uint64(min(first + 1, last))]["input"]
            start2 = rows[np.uint64(min(first + 2, last))]["input"]
            start3 = rows[np.uint64(min(first + 3, last))]["input"]
            start4 = rows[np.uint64(min(first + 4, last))]["input"]
            start5 = rows[np.uint64(min(first + 5, last))]["input"]
            total0 = total1 = total2 = total3 = total4 = total5 = weights[make_wide_packet(0)]
            for tap in range(len(taps)):
                index = make_index(taps[tap])
                weight = weights[make_wide_packet((tap + 1) * WIDE_LANE_COUNT)]
                total0 = accumulate(source[index + start0], weight, total0)
                total1 = accumulate(source[index + start1], weight, total1)
                total2 = accumulate(source[index + start2], weight, total2)
                total3 = accumulate(source[index + start3], weight, total3)
                total4 = accumulate(source[index + start4], weight, total4)
                total5 = accumulate(source[index + start5], weight, total5)
            for offset, total in enumerate((total0, total1, total2, total3, total4, total5)):
                if is_int8:
                    scales = parameters[make_wide_packet(0)]
                    biases = parameters[make_wide_packet(WIDE_LANE_COUNT)]
                    value = total.astype(np.float32) * scales + biases
                else:
                    value = total
                destination = make_wide_packet(rows[np.uint64(min(first + offset, last))]["output"])
                target[destination] = np.maximum(value, min_value)

    return convolve_block


_convolve_float = _build_convolution(np.uint64, multiply_add)
_convolve_depthwise = _build_convolution(make_wide_packet, multiply_add)
_convolve_int8 = _build_convolution(np.uint64, dot_add)  # each int32 holds four channels


@kernel
def _copy_rows(source: np.ndarray, rows: np.ndarray, width: int, target: np.ndarray) -> None:
    """Copy `width` consecutive values for each of `rows`."""
    for row in range(len(rows)):
        source_row = source[rows[row]["input"] :]
        target_row = target[rows[row]["output"] :]
        for column in range(width):
            target_row[column] = source_row[column]


@kernel
def _add_shortcut(rows: np.ndarray, width: int, min_value: float, scratch: np.ndarray) -> None:
    """Add `width` channels of each input pixel to its output, and clip at `min_value`."""
    for row in range(len(rows)):
        shortcut = make_wide_packet(rows[row]["input"])
        output = make_wide_packet(rows[row]["output"])
        for channel in range(0, width, WIDE_LANE_COUNT):
            total = scratch[output + channel] + scratch[shortcut + channel]
            scratch[output + channel] = np.maximum(total, min_value)


@kernel
def _quantize_pixels(
    source: np.ndarray, rows: np.ndarray, width: int, parameters: np.ndarray, target: np.ndarray
) -> None:
    """Convert `width` channels of each pixel to uint8, given their gains and then their offsets."""
    for row in range(len(rows)):
        inputs = make_wide_packet(rows[row]["input"])
        outputs = make_wide_packet(rows[row]["output"])
        for channel in range(0, width, WIDE_LANE_COUNT):
            gains = parameters[make_wide_packet(channel)]
            offsets = parameters[make_wide_packet(width + channel)]
            levels = source[inputs + channel] * gains + offsets
            target[outputs + channel] = np.minimum(np.maximum(levels, 0), 255).astype(np.int32)
