"""A spatial index of boxes: one uniform grid per octave of box size.

In octave `k`, sizes are in [2**k, 2**(k + 1)) and the cell size is 2**(k - 1).
"""

import math
from typing import NamedTuple

import numpy as np

from detect_cli.jit import kernel

# A key packs (octave, row, column) into one int64, so that sorted keys are in row-major order.
_ROW_SHIFT = 24
_OCTAVE_SHIFT = 48
_CELL_OFFSET = 1 << 23  # added to rows and columns, so that they are non-negative
_MAX_CELL = 2 * _CELL_OFFSET - 2  # larger rows and columns are clamped to this


class SpatialIndex(NamedTuple):
    """`N` boxes sorted by grid cell. A slot is an index into that order.

    Attributes:
        keys: `(N,)` sorted cell keys.
        box_indices: `(N,)` box in each slot.
        slots: `(N,)` slot of each box.
        next_slots: `(N + 1,)` skip pointers: the slot itself, or a later one if it was removed.
        results: `(N,)` output buffer of `query_index`.
    """

    keys: np.ndarray
    box_indices: np.ndarray
    slots: np.ndarray
    next_slots: np.ndarray
    results: np.ndarray


def build_index(positions: np.ndarray, sizes: np.ndarray) -> SpatialIndex:
    """Index boxes by their `(N, 2)` x, y `positions` and `(N,)` positive `sizes`, in pixels."""
    octaves = np.floor(np.log2(sizes)).astype(np.int64)
    cell_sizes = np.exp2(octaves - 1)
    cells = np.floor(positions / cell_sizes[:, None]) + _CELL_OFFSET
    columns, rows = np.minimum(np.maximum(cells, 0), _MAX_CELL).astype(np.int64).T
    keys = _pack_key(octaves, rows, columns)
    order = keys.argsort(kind="stable")
    slots = np.empty_like(keys)
    slots[order] = np.arange(len(keys))
    next_slots = np.arange(len(keys) + 1)
    return SpatialIndex(keys[order], order, slots, next_slots, np.empty_like(order))


@kernel
def remove_box(index: SpatialIndex, box_index: int) -> None:
    """Exclude box `box_index` from later queries of `index`."""
    slot = index.slots[box_index]
    index.next_slots[slot] = slot + 1


@kernel
def query_index(
    index: SpatialIndex,
    x: float,
    y: float,
    search_radius: tuple[float, float, float],
    size_range: tuple[float, float],
) -> int:
    """Write the indices of the boxes near a point to `index.results`, and return their count.

    The test is per cell and octave, so the result is a superset of the exact matches.

    Args:
        index: The index to search.
        x: Horizontal position of the point, in pixels.
        y: Vertical position of the point, in pixels.
        search_radius: Horizontal and vertical radius in pixels, and a fraction of the indexed
            box's size that is added to both.
        size_range: Minimum and maximum box size, in pixels.
    """
    keys = index.keys
    base_radius_x, base_radius_y, size_fraction = search_radius
    min_size, max_size = size_range
    min_octave = max(math.floor(math.log2(min_size)), keys[0] >> _OCTAVE_SHIFT)
    max_octave = min(math.floor(math.log2(max_size)), keys[-1] >> _OCTAVE_SHIFT)
    result_count = 0
    for octave in range(min_octave, max_octave + 1):
        cell_size = 2.0 ** (octave - 1.0)
        padding = 4 * cell_size * size_fraction  # a box is less than 4 cells wide
        radius_x = base_radius_x + padding
        radius_y = base_radius_y + padding
        first_column = _locate_cell(x - radius_x, cell_size)
        last_column = _locate_cell(x + radius_x, cell_size)
        row = _locate_cell(y - radius_y, cell_size)
        last_row = _locate_cell(y + radius_y, cell_size)
        while row <= last_row:
            slot = _bisect_left(keys, _pack_key(octave, row, first_column))
            slot = _skip_removed(index, slot)
            last_key = _pack_key(octave, row, last_column)
            while slot < len(keys) and keys[slot] <= last_key:
                index.results[result_count] = index.box_indices[slot]
                result_count += 1
                slot = _skip_removed(index, slot + 1)
            if slot == len(keys):
                break
            next_occupied_row = (keys[slot] - _pack_key(octave, 0, 0)) >> _ROW_SHIFT
            row = max(row + 1, next_occupied_row)
    return result_count


@kernel
def _pack_key(
    octave: np.ndarray | int, row: np.ndarray | int, column: np.ndarray | int
) -> np.ndarray:
    """Return the sort key of a grid cell."""
    return (octave << _OCTAVE_SHIFT) + (row << _ROW_SHIFT) + column  # type: ignore[return-value]


@kernel
def _skip_removed(index: SpatialIndex, slot: int) -> int:
    """Return the first slot at or after `slot` that was not removed, with path halving."""
    next_slots = index.next_slots
    while next_slots[slot] != slot:
        next_slots[slot] = next_slots[next_slots[slot]]
        slot = next_slots[slot]
    return slot


@kernel
def _locate_cell(coordinate: float, cell_size: float) -> int:
    """Return the grid row or column that contains `coordinate`."""
    return math.floor(min(max(coordinate / cell_size + _CELL_OFFSET, 0.0), _MAX_CELL))


@kernel
def _bisect_left(keys: np.ndarray, key: np.ndarray) -> int:
    """Return the index of the first of the sorted `keys` that is at least `key`."""
    low, high = 0, len(keys)
    while low < high:
        middle = (low + high) >> 1
        if keys[middle] < key:
            low = middle + 1
        else:
            high = middle
    return low
