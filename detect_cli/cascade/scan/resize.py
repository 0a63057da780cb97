"""Resize one tile of a level, bit-exact with OpenCV's `INTER_LINEAR_EXACT`.

`cv2.resize` only produces full levels, and its call overhead exceeds the scan of a small level.
"""

from typing import Any, NamedTuple

import numpy as np

from detect_cli.jit import kernel
from detect_cli.jit.simd import LANE_COUNT, gather_pairs, make_packet


class ResizeBuffers(NamedTuple):
    """The output and the scratch memory of `resize_tile`.

    Attributes:
        pixels: Flattened uint8 output.
        row_stride: Elements per row of `pixels`.
        blended_row: uint16 vertical interpolation of two source rows, scaled by 256.
        left_indices: For each output column, the index of its left neighbor in `blended_row`.
        right_weights: For each output column, the weight of its right neighbor, in `[0, 256]`.
    """

    pixels: np.ndarray
    row_stride: int
    blended_row: np.ndarray
    left_indices: np.ndarray
    right_weights: np.ndarray


def allocate_resize_buffers(row_stride: int, height: int, source_width: int) -> ResizeBuffers:
    """Allocate for `height` rows of `row_stride` pixels, from sources up to `source_width` wide."""
    pixels = np.empty(row_stride * (height + 1), np.uint8)
    blended_row = np.empty(source_width + 2 * LANE_COUNT, np.uint16)
    left_indices = np.empty(row_stride, np.int32)
    right_weights = np.empty(row_stride, np.int32)
    return ResizeBuffers(pixels, row_stride, blended_row, left_indices, right_weights)


@kernel
def _map_to_source(position: int, scale: float, source_size: int) -> tuple[int, int]:
    """Return the source index at or before `position`, and the next one's weight in `[0, 256]`."""
    coordinate = scale * (position + 0.5) - 0.5
    coordinate = min(max(coordinate, 0.0), source_size - 1.0)
    return int(coordinate), int(np.rint((coordinate - int(coordinate)) * 256))


@kernel
def resize_tile(
    octaves: np.ndarray, tile: Any, width: int, height: int, buffers: ResizeBuffers
) -> None:
    """Write the level's pixels from the tile's top-left corner to `buffers.pixels`.

    Args:
        octaves: Result of `pyramid.build_octaves`.
        tile: `TILE` record.
        width: Number of columns to write.
        height: Number of rows to write.
        buffers: Output and scratch memory.
    """
    pixels, row_stride, blended_row, left_indices, right_weights = buffers
    source_width, source_height = tile["source_width"], tile["source_height"]
    # The reciprocal of the inverse ratio rounds as in OpenCV.
    scale_x = 1.0 / (tile["width"] / source_width)
    scale_y = 1.0 / (tile["height"] / source_height)
    tile_x, tile_y = tile["x"], tile["y"]
    source = octaves[tile["source_offset"] :]

    first_column = _map_to_source(tile_x, scale_x, source_width)[0]
    for x in range(width + LANE_COUNT):
        column, right_weights[x] = _map_to_source(tile_x + x, scale_x, source_width)
        left_indices[x] = column - first_column
    column_count = min(left_indices[width - 1] + 2, source_width - first_column)

    for y in range(height):
        row, weight = _map_to_source(tile_y + y, scale_y, source_height)
        upper_row = source[row * source_width + first_column :]
        lower_row = upper_row[source_width if weight else 0 :]
        if scale_x == 1 and not weight:
            for x in range(column_count):
                pixels[np.uint64(y * row_stride + x)] = upper_row[np.uint64(x)]
            continue
        upper_weight = np.uint16(256 - weight)
        lower_weight = np.uint16(weight)
        for x in range(column_count):
            # Numba keeps ufuncs in 16 bits, whereas operators would widen to 64.
            upper = np.multiply(upper_row[x], upper_weight)
            lower = np.multiply(lower_row[x], lower_weight)
            blended_row[x] = np.add(upper, lower)
        for x in range(0, width, LANE_COUNT):
            left, right = gather_pairs(blended_row, left_indices, x)
            value = (left << 8) + (right - left) * right_weights[make_packet(x)]
            pixels[make_packet(y * row_stride + x)] = (value + (1 << 15)) >> 16
