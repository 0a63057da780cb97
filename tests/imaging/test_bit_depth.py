"""Scaling of samples with more than 8 bits, with and without a declared range."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL.ExifTags import Base as Tag

from detect_cli.errors import DetectError
from detect_cli.imaging.loading import load_color_image, load_image
from tests.imaging.image_files import insert_png_chunk, make_page, write_tiff


@pytest.mark.parametrize("peak", [10, 60, 120, 255])
@pytest.mark.parametrize("factor", [256, 257])
@pytest.mark.parametrize(
    ("dtype", "offset", "suffix"),
    [
        ("uint16", 0, "png"),
        ("uint16", 0, "pgm"),
        ("uint16", 0, "tif"),
        ("int16", -(2**15), "tif"),
        (">u2", 0, None),
        ("int32", 0, None),
    ],
)
def test_load_image_recovers_widened_8_bit_pixels(tmp_path, peak, factor, dtype, offset, suffix):
    expected = np.tile(np.arange(peak + 1).repeat(4), (4, 1))
    source = (expected * factor + offset).astype(dtype)
    if suffix:
        path = tmp_path / f"image.{suffix}"
        assert cv2.imwrite(str(path), source)
        source = path
    np.testing.assert_array_equal(load_image(source).gray, expected)


def make_ramp(minimum, maximum):
    """Return an image with a 4x4 patch of each 8-bit level in [`minimum`, `maximum`]."""
    return np.tile(np.arange(minimum, maximum + 1).repeat(4), (4, 1))


def scale_with_noise(pixels, white_level):
    """Scale 8-bit `pixels` to [0, `white_level`], with noise of under half an 8-bit level."""
    noise = np.random.default_rng(0).uniform(-0.3, 0.3, pixels.shape)
    return np.rint((pixels + noise).clip(0, 255) * white_level / 255).astype(np.uint16)


def write_gray(samples, variant):
    """Store `(H, W)` uint16 `samples` as `variant`, and return the argument of `load_image`."""
    opaque = np.full_like(samples, 65535)
    if variant == "array":
        return samples
    if variant in ("a.png", "a.pgm", "a.tif"):
        assert cv2.imwrite(variant, samples)
        return variant
    if variant == "rgba_png":
        assert cv2.imwrite("a.png", np.dstack([samples, samples, samples, opaque]))
        return "a.png"
    if variant == "white_is_zero":
        write_tiff(make_page(~samples, {Tag.PhotometricInterpretation: 0}))
    else:
        tags = {Tag.PhotometricInterpretation: 1, Tag.ExtraSamples: 2}
        write_tiff(make_page(np.dstack([samples, opaque]), tags, planar=variant == "planar_alpha"))
    return "a.tif"


def assert_loads_as(source, expected):
    np.testing.assert_array_equal(load_image(source).gray, expected)
    np.testing.assert_array_equal(np.asarray(load_color_image(source))[..., 1], expected)


each_variant = pytest.mark.parametrize(
    "variant",
    ["array", "a.png", "a.pgm", "a.tif", "rgba_png", "alpha", "planar_alpha", "white_is_zero"],
)


@each_variant
@pytest.mark.parametrize("white_level", [4095, 65535])
@pytest.mark.parametrize(
    ("minimum", "maximum"), [(0, 255), (0, 120), (0, 63), (0, 58), (0, 20), (20, 38), (150, 200)]
)
def test_noisy_12_and_16_bit_images_preserve_brightness(variant, white_level, minimum, maximum):
    expected = make_ramp(minimum, maximum)
    assert_loads_as(write_gray(scale_with_noise(expected, white_level), variant), expected)


@each_variant
@pytest.mark.parametrize(("factor", "padding"), [(257, 0), (256, 0), (256, 128), (256, 255)])
@pytest.mark.parametrize(("minimum", "maximum"), [(0, 255), (0, 10), (245, 255)])
def test_widened_image_is_recovered_for_any_padding(variant, factor, padding, minimum, maximum):
    expected = make_ramp(minimum, maximum)
    assert_loads_as(write_gray(np.uint16(expected * factor + padding), variant), expected)


@each_variant
@pytest.mark.parametrize("offset", [1000, 30_000, 60_000])
def test_12_bit_image_with_offset_is_stretched(variant, offset):
    expected = make_ramp(0, 255)
    assert_loads_as(write_gray(np.uint16(expected * 16 + offset), variant), expected)


@pytest.mark.parametrize("maximum", [10, 60, 255])
def test_white_is_zero_tiff_inverted_in_12_bits_preserves_brightness(maximum):
    expected = make_ramp(0, maximum)
    samples = 4095 - scale_with_noise(expected, 4095)
    write_tiff(make_page(samples, {Tag.PhotometricInterpretation: 0}))
    assert_loads_as("a.tif", expected)


@pytest.mark.parametrize("maximum", [10, 60, 255])
def test_noisy_full_range_int16_preserves_brightness(maximum):
    expected = make_ramp(0, maximum)
    samples = scale_with_noise(expected, 65535).astype(int) - 2**15
    assert_loads_as(samples.astype(np.int16), expected)


def write_with_bit_count(samples, bit_count, declaration):
    """Write `(H, W)` `samples` to a file that declares `bit_count`, and return its name."""
    height, width = samples.shape
    white_level = 2**bit_count - 1
    if declaration in ("P2", "P5", "P6"):
        data = samples.repeat(3 if declaration == "P6" else 1).astype(">u2").tobytes()
        if declaration == "P2":
            data = "".join(f"{value}\n" for value in samples.flat).encode()
        header = f"{declaration}\n{width} {height}\n{white_level}\n"
        Path("a.pnm").write_bytes(header.encode() + data)
        return "a.pnm"
    if declaration.startswith("sBIT"):
        if declaration == "sBIT":
            samples = np.rint(samples * (65535 / white_level)).astype(np.uint16)
        png = cv2.imencode(".png", samples)[1].tobytes()
        Path("a.png").write_bytes(insert_png_chunk(png, b"sBIT", bytes([bit_count])))
        return "a.png"
    tags, blocks = make_page(samples, {Tag.PhotometricInterpretation: 1})
    if declaration == "BitsPerSample":
        bits = (samples[..., None] >> np.arange(bit_count)[::-1]) & 1
        blocks = [np.packbits(bits.reshape(height, -1), axis=1).tobytes()]
        tags[Tag.BitsPerSample] = bit_count
    else:
        tags[Tag.MaxSampleValue] = white_level
    write_tiff((tags, blocks))
    return "a.tif"


@pytest.mark.parametrize(
    "declaration", ["P2", "P5", "P6", "sBIT", "sBIT_unscaled", "BitsPerSample", "MaxSampleValue"]
)
@pytest.mark.parametrize("bit_count", [10, 12, 14])
@pytest.mark.parametrize("maximum", [10, 60, 255])
def test_declared_bit_count_sets_white_level(declaration, bit_count, maximum):
    expected = make_ramp(0, maximum)
    samples = scale_with_noise(expected, 2**bit_count - 1)
    assert_loads_as(write_with_bit_count(samples, bit_count, declaration), expected)


@pytest.mark.parametrize("declaration", ["P5", "sBIT_unscaled", "MaxSampleValue"])
def test_narrow_range_with_declared_bit_count_is_stretched(declaration):
    expected = make_ramp(0, 255)
    samples = np.uint16(7000 + 3 * expected)
    assert_loads_as(write_with_bit_count(samples, 14, declaration), expected)


@pytest.mark.parametrize("max_value", [255, 4095, 25_777])  # two exceeded, and the actual maximum
def test_max_sample_value_is_ignored_unless_valid_bit_depth(max_value):
    expected = make_ramp(0, 100)
    tags = {Tag.PhotometricInterpretation: 1, Tag.MaxSampleValue: max_value}
    write_tiff(make_page(scale_with_noise(expected, 65535), tags))
    assert_loads_as("a.tif", expected)


def test_truncated_12_bit_pgm_is_rejected():
    path = Path(write_with_bit_count(np.zeros((8, 8), np.uint16), 12, "P5"))
    path.write_bytes(path.read_bytes()[:-10])
    with pytest.raises(DetectError, match="truncated"):
        load_image(path)
