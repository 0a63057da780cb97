"""Compute a tile's integral images directly in the layout that the vectorized scan reads.

The first row and column are not cleared, because their values cancel in every box sum.
"""

from typing import Any, NamedTuple

import numpy as np

from detect_cli.cascade.model import CELL_SIZE, GRAY, MAGNITUDE, ORIENTATION_COUNT, TILTED
from detect_cli.cascade.scan.features import USE_INTEGRAL16, compute_gradient, project_gradient
from detect_cli.cascade.scan.prepared_cascade import (
    CHANNEL_COUNT,
    SQUARED,
    IntegralLayout,
    compute_offset,
)
from detect_cli.cascade.scan.resize import ResizeBuffers
from detect_cli.jit import kernel
from detect_cli.jit.simd import (
    LANE_COUNT,
    broadcast_last,
    broadcast_like,
    load_deinterleaved,
    make_packet,
)


class IntegralImages(NamedTuple):
    """The flattened integral images of one tile.

    Attributes:
        int32: All channels.
        uint16: The low 16 bits of the gray and tilted channels; None for channel cascades.
    """

    int32: np.ndarray
    uint16: Any


@kernel
def compute_integrals(
    image: ResizeBuffers,
    width: int,
    height: int,
    integral: np.ndarray,
    integral16: Any,
    layout: IntegralLayout,
    plan: Any,
) -> None:
    """Fill `integral` and `integral16` from `image.pixels`.

    Args:
        image: Buffers that contain the tile's pixels.
        width: Width of the tile, in pixels.
        height: Height of the tile, in pixels.
        integral: `IntegralImages.int32`.
        integral16: `IntegralImages.uint16`. None selects the gradient channels; Numba removes the
            unused branch only if None is an argument of its own.
        layout: Layout of both outputs.
        plan: Named tuple with the booleans `needs_squared` and `needs_tilted`.
    """
    if integral16 is None:
        for y in range(CELL_SIZE, height - CELL_SIZE, CELL_SIZE):
            _integrate_cell_row(image, y, width, integral, layout)
        return
    integrals = IntegralImages(integral, integral16)
    for y in range(height):
        _integrate_row(image, y, width, integrals, layout, GRAY)
        if plan.needs_squared:
            _integrate_row(image, y, width, integrals, layout, SQUARED)
        if plan.needs_tilted and y > 0:
            _integrate_tilted_row(image, y, width, integrals, layout)


@kernel
def _compute_prefix_sums(values: Any, carry: Any) -> tuple[Any, Any]:
    """Return `carry` plus the exclusive prefix sums of `values`, and the next vector's carry."""
    inclusive_sums = np.cumsum(values)
    return carry + inclusive_sums - values, carry + broadcast_last(inclusive_sums)


@kernel
def _store_next_row(
    integrals: IntegralImages, indices: Any, row_stride: int, row_sums: Any, channel: int
) -> None:
    """Store the integrals at `indices` plus `row_sums`, one row below `indices`."""
    total = integrals.int32[indices] + row_sums
    integrals.int32[indices + row_stride] = total
    if USE_INTEGRAL16 and channel == GRAY:
        integrals.uint16[indices + row_stride] = total


@kernel
def _integrate_row(
    image: ResizeBuffers,
    y: int,
    width: int,
    integrals: IntegralImages,
    layout: IntegralLayout,
    channel: int,
) -> None:
    """Compute row `y + 1` of the gray or squared integral image."""
    integral_start = channel * layout.channel_stride + y * layout.row_stride
    pixel_start = y * image.row_stride
    row_stride = layout.row_stride
    carry = broadcast_like(make_packet(0), 0)
    if layout.phase_count == 1:
        for x in range(0, width + 1, LANE_COUNT):
            pixels = image.pixels[make_packet(pixel_start + x)]
            indices = make_packet(integral_start + x)
            values = pixels * pixels if channel == SQUARED else pixels
            row_sums, carry = _compute_prefix_sums(values, carry)
            _store_next_row(integrals, indices, row_stride, row_sums, channel)
        return
    for x in range(0, width // 2 + 1, LANE_COUNT):
        even, odd = load_deinterleaved(image.pixels, pixel_start + 2 * x)
        if channel == SQUARED:
            even, odd = even * even, odd * odd
        row_sums, carry = _compute_prefix_sums(even + odd, carry)
        indices = make_packet(integral_start + x)
        _store_next_row(integrals, indices, row_stride, row_sums, channel)
        _store_next_row(integrals, indices + row_stride // 2, row_stride, row_sums + even, channel)


@kernel
def _integrate_tilted_row(
    image: ResizeBuffers, y: int, width: int, integrals: IntegralImages, layout: IntegralLayout
) -> None:
    """Compute `T(x, y+1) = T(x-1, y) + T(x+1, y) - T(x, y-1) + I(x-1, y) + I(x-1, y-1)`."""
    integral, integral16 = integrals
    pixels = image.pixels
    row_stride = layout.row_stride
    for phase in range(layout.phase_count):
        left = compute_offset(layout, phase, y, TILTED)
        center = compute_offset(layout, phase + 1, y, TILTED)
        right = compute_offset(layout, phase + 2, y, TILTED)
        for x in range(0, width // layout.phase_count + 1, LANE_COUNT):
            indices = make_packet(x)
            start = y * image.row_stride + x * layout.phase_count + phase
            if layout.phase_count == 1:
                pixel_sum = (
                    pixels[make_packet(start)] + pixels[make_packet(start - image.row_stride)]
                )
            else:
                current_row = load_deinterleaved(pixels, start)[0]
                pixel_sum = current_row + load_deinterleaved(pixels, start - image.row_stride)[0]
            neighbor_sum = integral[indices + left] + integral[indices + right]
            total = neighbor_sum - integral[indices + (center - row_stride)] + pixel_sum
            integral[indices + (center + row_stride)] = total
            if USE_INTEGRAL16:
                integral16[indices + (center + row_stride)] = total


@kernel
def _compute_pair_gradients(pixels: np.ndarray, start: int, row_stride: int) -> tuple[Any, Any]:
    """Return the gradients at the even pixels and at the odd pixels from `start`."""
    even, odd = load_deinterleaved(pixels, start)
    above = load_deinterleaved(pixels, start - row_stride)
    below = load_deinterleaved(pixels, start + row_stride)
    previous_odd = load_deinterleaved(pixels, start - 2)[1]
    even_gradient = compute_gradient(previous_odd, odd, above[0], below[0])
    next_even = load_deinterleaved(pixels, start + 2)[0]
    return even_gradient, compute_gradient(even, next_even, above[1], below[1])


@kernel
def _integrate_cell_row(
    image: ResizeBuffers, y: int, width: int, integral: np.ndarray, layout: IntegralLayout
) -> None:
    """Sum each channel over the 2x2 cells at pixel row `y`, then integrate these sums."""
    pixels = image.pixels
    pixel_stride = image.row_stride
    channel_stride = layout.channel_stride
    row_start = (y // CELL_SIZE + 1) * layout.row_stride
    for x in range(0, width // CELL_SIZE, LANE_COUNT):
        start = y * pixel_stride + x * CELL_SIZE
        indices = make_packet(row_start + x)
        # A cell's pixels are [[a, b], [c, d]].
        a, b = load_deinterleaved(pixels, start)
        c, d = load_deinterleaved(pixels, start + pixel_stride)
        integral[indices + GRAY * channel_stride] = a + b + c + d
        integral[indices + SQUARED * channel_stride] = a * a + b * b + c * c + d * d
        gradient_a, gradient_b = _compute_pair_gradients(pixels, start, pixel_stride)
        gradient_c, gradient_d = _compute_pair_gradients(pixels, start + pixel_stride, pixel_stride)
        integral[indices + MAGNITUDE * channel_stride] = (
            gradient_a[2].astype(np.int32)
            + gradient_b[2].astype(np.int32)
            + gradient_c[2].astype(np.int32)
            + gradient_d[2].astype(np.int32)
        )
        for orientation in range(ORIENTATION_COUNT):
            integral[indices + (MAGNITUDE + 1 + orientation) * channel_stride] = (
                project_gradient(gradient_a, orientation)
                + project_gradient(gradient_b, orientation)
                + project_gradient(gradient_c, orientation)
                + project_gradient(gradient_d, orientation)
            )
    for channel in range(CHANNEL_COUNT):
        if channel != TILTED:
            carry = broadcast_like(make_packet(0), 0)
            for x in range(0, width // CELL_SIZE, LANE_COUNT):
                indices = make_packet(channel * channel_stride + row_start + x)
                row_sums, carry = _compute_prefix_sums(integral[indices], carry)
                integral[indices] = integral[indices + -layout.row_stride] + row_sums
