"""Conversion of 16-bit, 32-bit and floating-point samples to 8 bits."""

import math

import cv2
import numpy as np

MAX_16_BIT = 2**16 - 1

# Extremes are measured over 3x3 patches, so that hot and dead pixels do not affect the range.
_PATCH = np.ones((3, 3), np.uint8)
_INT16_OFFSET = 2**15
# A smaller fraction of the range would keep fewer than 16 of the 256 output levels.
_MIN_RANGE_FRACTION = 1 / 16


def convert_to_uint8(
    pixels: np.ndarray, white_level: float | None = None, white_is_zero: bool = False
) -> np.ndarray:
    """Scale `pixels` to uint8.

    Args:
        pixels: `(H, W)` or `(H, W, C)` samples. The last of 2 or 4 channels is alpha.
        white_level: The full-scale value that the file declares. If it is `None`, or the samples
            exceed it, it is inferred from the samples.
        white_is_zero: Whether the color channels are stored inverted.

    >>> dark = np.full((3, 3), 800, np.uint16)
    >>> int(convert_to_uint8(dark)[0, 0]), int(convert_to_uint8(dark, white_level=1023)[0, 0])
    (50, 199)
    """
    if pixels.shape[2:] in ((2,), (4,)):
        color = _scale_samples(pixels[..., :-1], white_level, white_is_zero)
        alpha = _scale_samples(pixels[..., -1], white_level, allow_offset=False)
        return np.dstack([color, alpha])
    return _scale_samples(pixels, white_level, white_is_zero)


def _scale_samples(
    samples: np.ndarray,
    white_level: float | None,
    white_is_zero: bool = False,
    allow_offset: bool = True,
) -> np.ndarray:
    """Scale channels that share one range to uint8."""
    if white_level in (None, MAX_16_BIT):
        original = _recover_8_bit_samples(samples)
        if original is not None:
            return ~original if white_is_zero else original

    values = np.nan_to_num(samples.astype(np.float32, order="C"), copy=False, posinf=0, neginf=0)
    if samples.dtype.kind == "i" and samples.itemsize == 2 and values.min() < -_INT16_OFFSET / 2:
        values += _INT16_OFFSET  # the full int16 range, in which -32768 is black
        white_level = MAX_16_BIT
    peak = _measure_peak(values)
    if white_level is not None and peak > white_level:
        white_level = None
    if white_is_zero:
        full_scale = white_level or _infer_white_level(peak, samples.dtype)
        values = full_scale - values
        peak = _measure_peak(values)
        if full_scale != MAX_16_BIT:  # otherwise fewer bits may have been inverted in 16
            white_level = full_scale

    black = 0.0
    white = white_level or _infer_white_level(peak, samples.dtype)
    if allow_offset:
        floor = _measure_floor(values, peak)
        if _has_offset(floor, peak, white, samples.dtype, is_declared=white_level is not None):
            black, white = floor, peak
    values -= black
    values *= 255 / (white - black)
    return values.round(out=values).clip(0, 255, out=values).astype(np.uint8)


def _recover_8_bit_samples(samples: np.ndarray) -> np.ndarray | None:
    """Return the 8-bit values that were widened to the 16-bit `samples`, or `None` if none were."""
    if samples.dtype.kind not in "iu":
        return None
    # Pillow decodes 16-bit PGM to int32, so the values decide and not the width of the type.
    for offset in (0, _INT16_OFFSET) if samples.dtype.kind == "i" else (0,):
        # Most images fail on their first row, which avoids copying the rest.
        if not _has_redundant_low_byte(samples[0].astype(np.int64) + offset):
            continue
        minimum = int(samples.min()) + offset
        maximum = int(samples.max()) + offset
        if minimum < 0 or maximum > MAX_16_BIT:
            continue
        if minimum == maximum and minimum % 257 and minimum % 256:
            continue  # every flat image has a constant low byte
        unsigned = (samples.astype(np.int32) + offset).astype(np.uint16)
        if _has_redundant_low_byte(unsigned):
            return (unsigned >> 8).astype(np.uint8)
    return None


def _has_redundant_low_byte(samples: np.ndarray) -> bool:
    """Return whether the low byte repeats the high byte, or is constant padding."""
    low_bytes = samples & 0xFF
    return bool((low_bytes == samples >> 8).all() or (low_bytes == low_bytes.flat[0]).all())


def _measure_peak(values: np.ndarray) -> float:
    """Return the value of the brightest patch."""
    return float(cv2.erode(values, _PATCH).max())


def _measure_floor(values: np.ndarray, peak: float) -> float:
    """Return the value of the darkest patch, ignoring 0, which marks missing data."""
    dilated = cv2.dilate(values, _PATCH)
    return float(dilated.min(initial=peak, where=dilated != 0))


def _infer_white_level(peak: float, dtype: np.dtype) -> float:
    """Return the full-scale value of samples whose file does not declare one."""
    if dtype.kind in "fb" and peak < 16:  # [0, 1], which highlights may exceed
        return 1
    bit_count = math.floor(max(peak, 255)).bit_length()
    if bit_count > 12:
        bit_count = max(bit_count, 16)
    elif bit_count > 8 and dtype.kind != "f":
        # 10-bit data is indistinguishable from a dark 12-bit image, as 14-bit is from 16-bit.
        bit_count = 12
    return 2**bit_count - 1


def _has_offset(
    floor: float, peak: float, white: float, dtype: np.dtype, is_declared: bool
) -> bool:
    """Return whether [`floor`, `peak`] is a range of measurements, whose zero is not black."""
    span = peak - floor
    if span <= 0:
        return False
    if dtype.kind == "i" and floor < -span / 8:
        return True
    if dtype.kind != "f" and white == 255:  # 8-bit values in a wider type
        return False
    min_span = white * _MIN_RANGE_FRACTION
    is_dark_image = is_declared and floor < min_span
    return span < min_span and not is_dark_image
