"""Conversion to sRGB of the color spaces that an 8-bit RGB output file cannot describe."""

import io
import struct
from functools import cache, lru_cache

import cv2
import numpy as np
from PIL import Image
lazy from PIL import ImageCms

# Code points of ITU-T H.273 (CICP).
_PQ = 16
_HLG = 18
_PRIMARIES_TO_SRGB = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    12: ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),
}  # linear BT.2020 and Display P3

_REFERENCE_WHITE_NITS = 203  # ITU-R BT.2408
_TONE_CURVE_KNEE = 0.5  # linear values below it are not compressed
_ROWS_PER_CHUNK = 256  # limits the size of floating-point copies


def needs_conversion(primaries: int, transfer: int, has_profile: bool) -> bool:
    """Return whether an image is HDR, or has a wide gamut that no ICC profile describes.

    Args:
        primaries: CICP code of the color primaries.
        transfer: CICP code of the transfer function.
        has_profile: Whether the file embeds an ICC profile.
    """
    return transfer in (_PQ, _HLG) or (primaries in _PRIMARIES_TO_SRGB and not has_profile)


def convert_cicp_to_srgb(pixels: np.ndarray, primaries: int, transfer: int) -> Image.Image:
    """Tone-map an image to 8-bit sRGB.

    Args:
        pixels: `(H, W, 3)` RGB or `(H, W, 4)` RGBA, as full-range uint8 or uint16.
        primaries: CICP code of the color primaries.
        transfer: CICP code of the transfer function.
    """
    max_value = np.iinfo(pixels.dtype).max
    signal_levels = np.linspace(0, 1, max_value + 1)
    linear_table = _linearize_signal(signal_levels, transfer).astype(np.float32)
    matrix = np.array(_PRIMARIES_TO_SRGB.get(primaries, np.eye(3)), np.float32)

    def convert_to_linear_srgb(rgb: np.ndarray) -> np.ndarray:
        linear = linear_table[rgb]
        if transfer == _HLG:  # the system gamma of 1.2 of a 1000-nit display
            luminance = linear @ np.array([0.2627, 0.6780, 0.0593], np.float32)
            linear *= luminance[..., None] ** 0.2 * (1000 / _REFERENCE_WHITE_NITS)
        return cv2.transform(linear, matrix).clip(0)

    subsampled = convert_to_linear_srgb(pixels[::4, ::4, :3])
    peak = float(np.percentile(subsampled.max(axis=2), 99))
    output = (pixels // (max_value // 255)).astype(np.uint8)  # the loop replaces all but alpha
    for top in range(0, len(pixels), _ROWS_PER_CHUNK):
        rows = slice(top, top + _ROWS_PER_CHUNK)
        linear = convert_to_linear_srgb(pixels[rows, :, :3])
        linear = _compress_highlights(linear, peak).clip(0, 1)
        encoded = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
        output[rows, :, :3] = np.rint(255 * encoded)
    return Image.fromarray(output)


def convert_icc_to_srgb(image: Image.Image, profile: bytes, mode: str) -> Image.Image | None:
    """Convert an image to sRGB, or return `None` if its profile is invalid.

    Args:
        image: The pixels. Gray may have been expanded to RGB or RGBA.
        profile: The ICC profile of the source.
        mode: The color space that `profile` describes: "L", "RGB" or "CMYK".
    """
    try:
        transform = _build_transform(profile, mode)
    except OSError, ImageCms.PyCMSError:
        return None
    if mode == "L":
        gray_ramp = Image.frombytes("L", (256, 1), bytes(range(256)))
        lookup_table = transform.apply(gray_ramp).getchannel("G").tobytes()
        converted = image.convert("L").point(lookup_table).convert("RGB")
    else:
        converted = transform.apply(image)
    if image.mode == "RGBA":
        converted.putalpha(image.getchannel("A"))
    return converted


@cache
def get_srgb_profile() -> bytes:
    """Return the sRGB ICC profile, with a fixed creation date so that output is reproducible."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    creation_date = struct.pack(">6H", 2000, 1, 1, 0, 0, 0)
    return profile[:24] + creation_date + profile[36:]


@lru_cache(maxsize=4)
def _build_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform:
    """Build the transform from pixels in `mode` with the ICC `profile` to sRGB."""
    source = io.BytesIO(profile)
    target = io.BytesIO(get_srgb_profile())
    # Threads share the transform, so it must not cache the last pixel.
    flags = ImageCms.Flags.NOCACHE
    if mode == "L":  # optimization interpolates the curve, which shifts dark levels
        flags |= ImageCms.Flags.NOOPTIMIZE
    return ImageCms.buildTransform(source, target, mode, "RGB", flags=flags)


def _linearize_signal(signal: np.ndarray, transfer: int) -> np.ndarray:
    """Return the linear light of `signal`: 1 is reference white, or peak scene light for HLG."""
    if transfer == _PQ:
        power = signal ** (32 / 2523)
        ratio = (power - 107 / 128).clip(0) / (2413 / 128 - 2392 / 128 * power)
        return ratio ** (8192 / 1305) * 10_000 / _REFERENCE_WHITE_NITS
    if transfer == _HLG:
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return np.where(signal > 0.5, upper, signal**2 / 3)
    return np.where(signal > 0.04045, ((signal + 0.055) / 1.055) ** 2.4, signal / 12.92)


def _compress_highlights(linear: np.ndarray, peak: float) -> np.ndarray:
    """Map `peak` to 1 by an extended Reinhard curve above the knee, preserving hue."""
    if peak <= 1:
        return linear
    headroom = 1 - _TONE_CURVE_KNEE
    brightness = linear.max(axis=2, keepdims=True).clip(_TONE_CURVE_KNEE)
    excess = (brightness - _TONE_CURVE_KNEE) / headroom
    max_excess = (peak - _TONE_CURVE_KNEE) / headroom
    compressed = excess * (1 + excess / max_excess**2) / (1 + excess)
    return linear * (_TONE_CURVE_KNEE + headroom * compressed) / brightness
