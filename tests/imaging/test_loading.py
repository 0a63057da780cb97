import gc
import io
import os
import struct
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageFile, PngImagePlugin
from PIL.ExifTags import Base as Tag

from detect_cli import Boxes, crop_boxes
from detect_cli.errors import DetectError
from detect_cli.imaging import loading
from tests.imaging.image_files import make_page, make_png_chunk, write_tiff

# How each EXIF orientation stores an upright array, from the standard's table.
TO_STORED_LAYOUT = {
    1: lambda pixels: pixels,
    2: lambda pixels: pixels[:, ::-1],
    3: lambda pixels: pixels[::-1, ::-1],
    4: lambda pixels: pixels[::-1],
    5: lambda pixels: pixels.swapaxes(0, 1),
    6: lambda pixels: pixels.swapaxes(0, 1)[::-1],
    7: lambda pixels: pixels.swapaxes(0, 1)[::-1, ::-1],
    8: lambda pixels: pixels.swapaxes(0, 1)[:, ::-1],
}


def save_with_orientation(image, path, orientation):
    exif = Image.Exif()
    exif[Tag.Orientation] = orientation
    stored = TO_STORED_LAYOUT[orientation](np.asarray(image))
    Image.fromarray(stored).save(path, exif=exif, speed=10)


def convert_to_gray(image):
    return np.asarray(image.convert("L"))


def widen_samples(pixels, bit_count):
    return np.round(np.asarray(pixels) / 255 * (2**bit_count - 1)).astype(np.uint16)


def save_animation(image, path):
    image.save(path, save_all=True, append_images=[image.rotate(180)])


def add_hot_pixels(pixels, value):
    pixels[::50, ::50] = value
    return pixels


def encode_image(image, image_format, **options):
    stream = io.BytesIO()
    image.save(stream, image_format, **options)
    return stream.getvalue()


def save_rotated_heic(image, path):
    """Store `image` rotated, with both a rotation property and EXIF orientation, as phones do."""
    exif = Image.Exif()
    exif[Tag.Orientation] = 6
    stored = Image.fromarray(TO_STORED_LAYOUT[6](np.asarray(image)))
    options = {"exif": exif.tobytes(), "quality": 80, "enc_params": {"preset": "ultrafast"}}
    pillow_heif.from_pillow(stored).save(path, **options)


def save_with_long_metadata(image, path):
    texts = PngImagePlugin.PngInfo()
    history = "edited " * 500_000
    texts.add_itxt("XML:com.adobe.xmp", history, zip=True)
    texts.add_text("history", history, zip=True)
    image.save(path, pnginfo=texts, icc_profile=history.encode())


VARIANT_WRITERS = {
    "progressive.jpg": lambda image, path: image.save(path, progressive=True),
    "cmyk.jpg": lambda image, path: image.convert("CMYK").save(path),
    "gray.jpg": lambda image, path: image.convert("L").save(path),
    "corrupt-exif.jpg": lambda image, path: image.save(path, exif=b"Exif\0\0invalid"),
    "UPPER.JPG": Image.Image.save,
    "misnamed-png.jpg": lambda image, path: image.save(path, "PNG"),
    "misnamed-webp.png": lambda image, path: image.save(path, "WEBP"),
    "16-bit.png": lambda image, path: cv2.imwrite(path, widen_samples(convert_to_gray(image), 16)),
    "48-bit.png": lambda image, path: cv2.imwrite(path, widen_samples(image, 16)[..., ::-1]),
    "12-in-48-bit.png": lambda image, path: cv2.imwrite(path, widen_samples(image, 12)[..., ::-1]),
    "palette.png": lambda image, path: image.quantize().save(path),
    "alpha.png": lambda image, path: image.convert("RGBA").save(path),
    "gray-alpha.png": lambda image, path: image.convert("LA").save(path),
    "16-bit.tif": lambda image, path: cv2.imwrite(path, widen_samples(convert_to_gray(image), 16)),
    "12-in-16-bit.tif": lambda image, path: cv2.imwrite(
        path, widen_samples(convert_to_gray(image), 12)
    ),
    "48-bit.tif": lambda image, path: cv2.imwrite(path, widen_samples(image, 16)[..., ::-1]),
    "12-in-48-bit.tif": lambda image, path: cv2.imwrite(path, widen_samples(image, 12)[..., ::-1]),
    "float.tif": lambda image, path: cv2.imwrite(path, convert_to_gray(image) / np.float32(255)),
    "double.tif": lambda image, path: cv2.imwrite(path, convert_to_gray(image) / 255),
    "16-bit.pgm": lambda image, path: cv2.imwrite(path, widen_samples(convert_to_gray(image), 16)),
    "a.pgm": lambda image, path: image.convert("L").save(path),
    "a.ppm": Image.Image.save,
    "a.bmp": Image.Image.save,
    "a.webp": Image.Image.save,
    "a.avif": lambda image, path: image.save(path, speed=10),
    "two-frames.gif": save_animation,
    "rotated.heic": save_rotated_heic,
    "headerless.dib": Image.Image.save,
    "big.tif": lambda image, path: image.save(path, big_tiff=True),
    "lzw-cmyk.tif": lambda image, path: image.convert("CMYK").save(path, compression="tiff_lzw"),
    "no-end-marker.jpg": lambda image, path: Path(path).write_bytes(
        encode_image(image, "JPEG")[:-2]
    ),
    "no-end-marker.png": lambda image, path: Path(path).write_bytes(
        encode_image(image, "PNG")[:-12]
    ),
    "long-metadata.png": save_with_long_metadata,
    "12-in-48-bit.ppm": lambda image, path: cv2.imwrite(path, widen_samples(image, 12)[..., ::-1]),
    "12-in-64-bit.png": lambda image, path: cv2.imwrite(
        path, widen_samples(image.convert("RGBA"), 12)[..., [2, 1, 0, 3]]
    ),
    "float-color.tif": lambda image, path: cv2.imwrite(
        path, np.asarray(image)[..., ::-1] / np.float32(255), [cv2.IMWRITE_TIFF_COMPRESSION, 1]
    ),
    "hot-float.tif": lambda image, path: cv2.imwrite(
        path, add_hot_pixels(convert_to_gray(image) / np.float32(255), 900)
    ),
    "hot-12-bit.png": lambda image, path: cv2.imwrite(
        path, add_hot_pixels(widen_samples(convert_to_gray(image), 12), 65535)
    ),
}
GRAY_VARIANTS = {
    *("gray.jpg", "gray-alpha.png", "16-bit.png", "hot-12-bit.png", "16-bit.pgm", "a.pgm"),
    *("16-bit.tif", "12-in-16-bit.tif", "float.tif", "double.tif", "hot-float.tif"),
}


def assert_decodes_to(path, image, is_gray=False):
    expected_gray = convert_to_gray(image).astype(int)
    decoded = loading.load_image(path)
    assert (decoded.width, decoded.height) == image.size
    assert loading.read_oriented_size(path) == image.size
    assert decoded.gray.dtype == np.uint8
    assert decoded.color is None
    assert np.abs(decoded.gray - expected_gray).mean() < 4

    color_image = loading.load_color_image(path)
    assert color_image.size == image.size
    assert np.abs(convert_to_gray(color_image) - expected_gray).mean() < 4

    with_color = loading.load_image(path, color=True)
    assert np.abs(with_color.gray - expected_gray).mean() < 4
    if is_gray:
        assert with_color.color is None
    else:
        assert np.array_equal(with_color.color, color_image)
        assert np.abs(with_color.color - np.asarray(image, int)).mean() < 5


def assert_face_detected(record):
    [face] = record["detections"]
    center = face["x"] + face["width"] / 2, face["y"] + face["height"] / 2
    assert (record["width"], record["height"]) == (320, 256)
    assert center == pytest.approx((128, 98), abs=12)
    assert 70 < face["width"] < 115


@pytest.mark.parametrize("name", VARIANT_WRITERS)
def test_file_variants_give_same_pixels_and_detection(name, portrait, run_jsonl):
    VARIANT_WRITERS[name](portrait, name)
    assert_decodes_to(name, portrait, is_gray=name in GRAY_VARIANTS)
    assert_face_detected(*run_jsonl("."))


@pytest.mark.parametrize("orientation", TO_STORED_LAYOUT)
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp", "a.avif"])
def test_load_image_applies_exif_orientation(name, orientation, portrait, run_jsonl):
    save_with_orientation(portrait, name, orientation)
    assert_decodes_to(name, portrait)
    if name == "a.jpg":
        assert_face_detected(*run_jsonl(name))


@pytest.mark.parametrize("orientation", TO_STORED_LAYOUT)
def test_load_image_orients_12_bit_color_tiff(orientation, portrait):
    samples = TO_STORED_LAYOUT[orientation](widen_samples(portrait, 12))
    tags = {Tag.PhotometricInterpretation: 2, Tag.Orientation: orientation}
    write_tiff(make_page(samples, tags))
    assert_decodes_to("a.tif", portrait)


@pytest.mark.parametrize(
    ("downscale_factor", "expected_width"), [(1, 320), (1.9, 320), (2, 160), (7, 80), (99, 40)]
)
def test_jpeg_decoding_respects_downscale_factor(downscale_factor, expected_width, portrait):
    save_with_orientation(portrait, "a.jpg", 6)
    requested_sizes = []

    def get_downscale_factor(width, height):
        requested_sizes.append((width, height))
        return downscale_factor

    decoded = loading.load_image("a.jpg", get_downscale_factor)
    assert requested_sizes == [(decoded.width, decoded.height)] == [(320, 256)]
    expected = convert_to_gray(portrait.reduce(320 // expected_width)).astype(int)
    assert np.abs(decoded.gray - expected).mean() < 4


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_file_and_array_give_same_color_pixels(name, portrait):
    save_with_orientation(portrait, name, 6)
    bgr = cv2.imread(name)
    for decoded in (loading.load_image(name, color=True), loading.load_image(bgr, color=True)):
        assert decoded.color.flags.c_contiguous
        assert np.array_equal(decoded.color, bgr[..., ::-1])
        assert np.array_equal(decoded.gray, cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY))


def test_color_matches_gray_size_and_is_none_for_gray_source(portrait):
    portrait.save("a.jpg")
    decoded = loading.load_image("a.jpg", lambda *size: 2, color=True)
    assert decoded.color.shape == (*decoded.gray.shape, 3) == (128, 160, 3)
    portrait.convert("L").save("a.jpg")
    assert loading.load_image("a.jpg", color=True).color is None
    assert loading.load_image(convert_to_gray(portrait), color=True).color is None


def test_load_color_image_keeps_only_varying_alpha():
    pixels = np.array([[[1, 2, 3, 255], [1, 2, 3, 0]]], np.uint8)
    Image.fromarray(pixels).save("a.png", icc_profile=b"profile")
    assert np.array_equal(loading.load_color_image("a.png"), pixels)
    composited = loading.composite_on_white(loading.load_color_image("a.png"))
    assert np.asarray(composited).tolist() == [[[1, 2, 3], [255, 255, 255]]]
    assert composited.info == {"icc_profile": b"profile"}
    Image.fromarray(pixels[:, :1]).save("a.png")
    assert loading.load_color_image("a.png").mode == "RGB"


def test_load_image_composites_files_and_arrays_on_white():
    pixels = np.array([[[9, 9, 9, 255], [9, 9, 9, 0]]], np.uint8)
    cv2.imwrite("a.png", pixels)
    assert loading.load_image("a.png").gray.tolist() == [[9, 255]]
    assert loading.load_image(pixels).gray.tolist() == [[9, 255]]
    pixels[..., 3] = 0  # constant alpha, as in screenshots
    assert loading.load_image(pixels).gray.tolist() == [[9, 9]]


@pytest.mark.parametrize(
    "convert_array",
    [
        lambda bgr: bgr,
        lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2BGRA),
        lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)[..., None],
        lambda bgr: np.asfortranarray(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)),
        lambda bgr: bgr.repeat(2, axis=1)[:, ::2],
        lambda bgr: widen_samples(bgr, 16),
        lambda bgr: widen_samples(bgr, 12),
        lambda bgr: bgr / 255,
    ],
)
def test_array_variants_match_opencv_grayscale(convert_array, sample_path):
    bgr = cv2.imread(str(sample_path))
    pixels = loading.load_image(convert_array(bgr)).gray
    assert pixels.flags.c_contiguous
    assert np.array_equal(pixels, cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY))


@pytest.mark.parametrize(
    "invalid_image",
    [None, np.zeros(5), np.zeros((0, 5)), np.zeros((5, 5, 2)), np.full((5, 5), "a")],
)
def test_load_image_rejects_non_image_input(invalid_image):
    with pytest.raises(DetectError, match=r"^image (data: )?must be"):
        loading.load_image(invalid_image)


def test_white_level_follows_small_object_but_not_float_highlight():
    dark_image = np.full((500, 500), 10, np.uint8)
    dark_image[:5, :5] = 200
    assert np.array_equal(loading.load_image(widen_samples(dark_image, 16)).gray, dark_image)
    assert np.array_equal(loading.load_image(dark_image.astype(float)).gray, dark_image)
    with_highlight = np.where(dark_image > 10, 5, 0.2)
    assert np.unique(loading.load_image(with_highlight).gray).tolist() == [51, 255]


def test_16_bit_png_preserves_channel_order_and_alpha():
    cv2.imwrite("a.png", np.array([[[0, 0, 4095, 65535]] * 3 + [[0, 0, 4095, 0]]], np.uint16))
    assert loading.load_image("a.png", color=True).color[0, 2:].tolist() == [[255, 0, 0], [255] * 3]


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("name", VARIANT_WRITERS)
def test_load_image_rejects_truncated_file_regardless_of_pillow_setting(
    name, portrait, monkeypatch
):
    VARIANT_WRITERS[name](portrait, name)
    os.truncate(name, Path(name).stat().st_size // 3)
    for load_truncated in (False, True):
        monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", load_truncated)
        with pytest.raises(DetectError, match=f"^{name}: .*corrupt"):
            loading.load_image(name)


@pytest.mark.parametrize("image_format", ["JPEG", "PNG"])
def test_load_image_rejects_zero_padded_incomplete_file(image_format, portrait, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    content = encode_image(portrait, image_format)
    Path("a").write_bytes(content[: len(content) // 2].ljust(9 * len(content), b"\0"))
    with pytest.raises(DetectError, match="truncated"):
        loading.load_image("a")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(60, 200), st.integers(50, 100), st.integers(0, 3), st.integers(30, 300))
def test_jpeg_requires_pixel_data_but_not_end_marker(
    portrait, side_length, quality, restart_interval, missing_byte_count
):
    image = portrait.crop((0, 0, side_length, side_length))
    content = encode_image(image, "JPEG", quality=quality, restart_marker_blocks=restart_interval)
    Path("a.jpg").write_bytes(content[:-2])
    assert np.array_equal(loading.load_color_image("a.jpg"), Image.open(io.BytesIO(content)))
    Path("a.jpg").write_bytes(content[:-missing_byte_count])
    with pytest.raises(DetectError, match="corrupt"):
        loading.load_image("a.jpg")


HOST_PROGRAM = """
import sys
from types import LazyImportType
from PIL import Image, ImageCms, ImageFile
Image.init()
Image.MAX_IMAGE_PIXELS = 100
modules = [module for name, module in sys.modules.items() if name.startswith("PIL.")]
classes = [item for module in modules for item in vars(module).values() if isinstance(item, type)]
before = [(owner, dict(vars(owner))) for owner in modules + classes]
registry = dict(Image.OPEN)

def set_attribute(image, name, value):
    caller = sys._getframe(1).f_globals["__name__"]
    assert caller.startswith("PIL.") or name == "info", f"{caller} sets {name}"
    object.__setattr__(image, name, value)
ImageFile.ImageFile.__setattr__ = set_attribute

from detect_cli import Detector
from detect_cli.imaging.loading import load_image
for name in sys.argv[1:]:
    load_image(name)
replaced = [
    (owner.__name__, name)
    for owner, attributes in before
    for name, value in attributes.items()
    if type(value) is not LazyImportType and vars(owner)[name] is not value
    if name.isupper() or callable(value) or isinstance(value, property | classmethod)
]
assert not replaced, replaced
assert Image.OPEN == registry
"""


def test_pillow_is_not_patched_or_reconfigured(portrait):
    names = [
        "UPPER.JPG",
        "rotated.heic",
        "a.avif",
        "two-frames.gif",
        "big.tif",
        "long-metadata.png",
    ]
    for name in names:
        VARIANT_WRITERS[name](portrait, name)
    subprocess.run([sys.executable, "-c", HOST_PROGRAM, *names], check=True)


@pytest.mark.filterwarnings("error::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("limit", [100, 50_000])  # Pillow would raise, or warn
@pytest.mark.parametrize(
    "name",
    ["UPPER.JPG", "alpha.png", "big.tif", "a.bmp", "a.webp", "a.avif", "rotated.heic"],
)
def test_crop_boxes_ignores_pillow_pixel_limit(name, limit, portrait, monkeypatch):
    VARIANT_WRITERS[name](portrait, name)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", limit)
    boxes = Boxes.from_columns([[0, 0, 320, 256]], scores=[1], beliefs=[1])
    with ThreadPoolExecutor(4) as executor:
        results = list(executor.map(lambda size: crop_boxes(name, boxes, size), [None, 64] * 4))
    assert [crop.shape for [crop] in results] == [(256, 320, 3), (64, 64, 3)] * 4
    assert limit == Image.MAX_IMAGE_PIXELS


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_decoded_image_has_no_reference_cycle(name, portrait):
    portrait.save(name)
    gc.disable()
    try:
        image = weakref.ref(loading.load_color_image(name))
        assert image() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("suffix", ["mp4", "mov", "avi", "mkv", "wmv", "ts", "m2ts", "mpg"])
def test_load_image_rejects_video_by_signature(suffix, portrait):
    codec = cv2.VideoWriter.fourcc(*("mp4v" if suffix != "mpg" else "PIM1"))
    video = cv2.VideoWriter(f"a.{suffix}", codec, 25, portrait.size)
    if not video.isOpened():
        pytest.skip("this OpenCV cannot write such a video")
    video.write(np.asarray(portrait))
    video.release()
    Path(f"a.{suffix}").rename("a.jpg")
    with pytest.raises(DetectError, match=r"^a\.jpg: video is not read"):
        loading.load_image("a.jpg")


@pytest.mark.parametrize("side_length", [17_000, 100_000])
def test_load_image_rejects_oversized_header(side_length):
    header = make_png_chunk(
        b"IHDR", struct.pack(">IIBBBBB", side_length, side_length, 8, 0, 0, 0, 0)
    )
    Path("a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + make_png_chunk(b"IDAT", b""))
    with pytest.raises(DetectError, match="limit of 260 megapixels"):
        loading.load_image("a.png")


@pytest.mark.parametrize("size", [(12_000, 9000), (16_320, 12_240)])
def test_large_jpeg_emits_no_warning(size, portrait, recwarn):
    content = bytearray(encode_image(portrait, "JPEG"))
    struct.pack_into(">HH", content, content.index(b"\xff\xc0") + 5, *size[::-1])
    Path("a.jpg").write_bytes(content)
    assert loading.read_oriented_size("a.jpg") == size
    assert not recwarn.list


def test_pixel_limit_allows_200_megapixels():
    Path("a.pgm").write_bytes(b"P5 16320 12240 255 ")
    assert loading.read_oriented_size("a.pgm") == (16320, 12240)


def test_load_image_rejects_postscript(portrait):
    portrait.save("a.jpg", "EPS")
    with pytest.raises(DetectError, match="not an image in a supported format"):
        loading.load_image("a.jpg")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "GIF", "TIFF", "WEBP"])
@settings(max_examples=25, derandomize=True, deadline=None)
@given(changes=st.dictionaries(st.integers(0, 199), st.integers(0, 255), min_size=1, max_size=3))
def test_corrupt_file_decodes_or_raises_error_with_path(image_format, portrait, changes):
    content = bytearray(encode_image(portrait.reduce(8), image_format))
    for offset, value in changes.items():
        content[offset] = value
    Path("a.jpg").write_bytes(content)
    try:
        assert loading.load_image("a.jpg").gray.ndim == 2
    except DetectError as error:
        assert str(error).startswith("a.jpg: ")
