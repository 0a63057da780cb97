"""SIMD operations, which replace NumPy's index arrays in compiled code.

A packet is the indices of `LANE_COUNT` consecutive elements, so `array[packet + offset]` is one
vector load. Vectors support NumPy's operators, `astype`, `np.where`, `np.sqrt`, `np.abs`,
`np.maximum`, `np.minimum` and `np.cumsum`. uint8 elements load as int32.

Each function here defines an operation in NumPy; `lowering.py` generates its vector instructions.
"""

from typing import Any

import numpy as np

from detect_cli.jit.cpu import get_target_cpu

LANE_COUNT = 16 if "+avx512f" in get_target_cpu()[1] else 8
WIDE_LANE_COUNT = 2 * LANE_COUNT  # float32 elements in two vector registers

# Indices of the packets in a group. A group shares the cost of reading each cascade node, and is
# limited by the number of vector registers.
GROUP = (0, 1)
LARGE_GROUP = tuple(range(32 // LANE_COUNT))


def make_packet(start: Any) -> Any:
    """Return `LANE_COUNT` consecutive indices from `start`."""
    return start + np.arange(LANE_COUNT)


def make_wide_packet(start: Any) -> Any:
    """Return `WIDE_LANE_COUNT` consecutive indices from `start`."""
    return start + np.arange(WIDE_LANE_COUNT)


def make_packet_group(starts: np.ndarray, first: int, group: tuple[int, ...]) -> Any:
    """Concatenate the packets that begin at `starts[first + index]` for each index in `group`."""
    return np.concatenate([make_packet(starts[first + index]) for index in group])


def load_pair(offsets: np.ndarray, index: int) -> tuple[Any, Any]:
    """Return `offsets[index]` and `offsets[index + 1]` with one load.

    `offsets` must be int32, non-negative, and constant during the compiled call.
    """
    return offsets[index], offsets[index + 1]


def broadcast_like(indices: Any, value: Any) -> Any:
    """Return an int32 vector of `value`, with one lane for each of `indices`."""
    return np.full(len(indices), value, np.int32)


def pack_bits(flags: Any) -> int:
    """Return the integer whose bit k is lane k of the boolean vector `flags`."""
    return sum(int(flag) << lane for lane, flag in enumerate(flags))


def sum_lanes(vector: Any) -> Any:
    """Return the sum of the lanes of a floating-point `vector`, added from first to last."""
    return sum(vector)


def broadcast_last(vector: Any) -> Any:
    """Return a vector with the last lane of `vector` in every lane."""
    return np.full_like(vector, vector[-1])


def load_deinterleaved(pixels: np.ndarray, start: Any) -> tuple[Any, Any]:
    """Return the even and odd elements of the `2 * LANE_COUNT` uint8 `pixels` from `start`."""
    indices = start + 2 * np.arange(LANE_COUNT)
    return pixels[indices].astype(np.int32), pixels[indices + 1].astype(np.int32)


def gather_pairs(row: np.ndarray, indices: np.ndarray, first: int) -> tuple[Any, Any]:
    """Return int32 vectors of `row[i]` and `row[i + 1]` for `LANE_COUNT` indices i.

    Args:
        row: uint16 array with `2 * LANE_COUNT` elements of padding at its end.
        indices: Non-decreasing int32 indices into `row`.
        first: Position in `indices` of the first lane's index.
    """
    selected = indices[make_packet(first)]
    return row[selected].astype(np.int32), row[selected + 1].astype(np.int32)


def gather_words(pixels: np.ndarray, starts: Any) -> Any:
    """Return the four bytes of `pixels` at each of `starts`, as little-endian int32."""
    return pixels[starts[:, None] + np.arange(4)].view("<i4")[:, 0]


def multiply_add(factor: Any, vector: Any, addend: Any) -> Any:
    """Return `factor * vector + addend`, with a single rounding if the CPU supports FMA."""
    return factor * vector + addend


def dot_add(word: Any, vector: Any, addend: Any) -> Any:
    """Add the dot product of four uint8 and four int8 values to each lane of `addend`.

    Args:
        word: int32 scalar that holds the uint8 values.
        vector: int32 vector whose lanes each hold four int8 values. The sums of the first two and
            of the last two must be in [-128, 128]; otherwise the result depends on the CPU.
        addend: int32 vector.
    """
    unsigned = np.array([word], np.int32).view(np.uint8).astype(np.int32)
    return vector.view(np.int8).reshape(-1, 4) @ unsigned + addend


def lookup_words(table: np.ndarray, indices: Any) -> Any:
    """Return `table[indices]` for a `table` of eight int32 elements."""
    return table[indices]


def count_trailing_zeros(value: int) -> int:
    """Return the number of trailing zero bits in the 64-bit `value`."""
    return (value & -value).bit_length() - 1 if value else 64
