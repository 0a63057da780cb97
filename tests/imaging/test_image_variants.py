"""Deep samples, TIFF layouts, camera raw files and color spaces."""

import errno
import json
import struct
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, PngImagePlugin
from PIL.ExifTags import Base as Tag

from detect_cli.errors import DetectError
from detect_cli.imaging import loading
from tests.imaging.image_files import insert_png_chunk, make_page, widen_with_noise, write_tiff

PHOTOMETRIC = Tag.PhotometricInterpretation


def compute_mean_error(actual, expected):
    return np.abs(np.asarray(actual, float) - np.asarray(expected, float)).mean()


@pytest.mark.parametrize(
    "layout",
    [
        {},
        {"planar": True},
        {"compressed": True, "order": ">"},
        {"compressed": True, "tiled": True},
        {"compressed": True, "tiled": True, "planar": True},
    ],
)
@pytest.mark.parametrize("photometric", [0, 1, 2])
@pytest.mark.parametrize("extra_count", [0, 1, 2, 3])
def test_16_bit_tiff_equals_8_bit_image(portrait, layout, photometric, extra_count):
    expected = portrait.convert("RGB" if photometric == 2 else "L")
    color = ~widen_with_noise(expected) if photometric == 0 else widen_with_noise(expected)
    extra_bands = [widen_with_noise(portrait)[::-1, :, 0]] * extra_count
    tags = {PHOTOMETRIC: photometric} | (
        {Tag.ExtraSamples: [0] * extra_count} if extra_count else {}
    )
    page = make_page(np.dstack([color, *extra_bands]), tags, **layout)
    write_tiff(page, order=layout.get("order", "<"))
    assert np.array_equal(loading.load_color_image("a.tif"), expected.convert("RGB"))


@pytest.mark.parametrize("mode", ["LA", "La", "RGBA", "RGBa", "CMYK"])
def test_16_bit_tiff_with_alpha_or_cmyk_matches_8_bit_image(portrait, mode):
    image = portrait.convert(mode.upper())
    if mode != "CMYK":
        image.putalpha(Image.linear_gradient("L").resize(image.size))
    tags = {"L": {PHOTOMETRIC: 1}, "R": {PHOTOMETRIC: 2}, "C": {PHOTOMETRIC: 5}}[mode[0]]
    tags |= {"A": {Tag.ExtraSamples: 2}, "a": {Tag.ExtraSamples: 1}}.get(mode[-1], {})
    samples = np.frombuffer(image.convert(mode).tobytes(), np.uint8).reshape(256, 320, -1)
    write_tiff(make_page(samples * np.uint16(257), tags))
    expected = loading.composite_on_white(image.convert("RGBA"))
    actual = loading.composite_on_white(loading.load_color_image("a.tif"))
    assert compute_mean_error(actual, expected) < 0.5


def test_float_white_is_zero_tiff_is_inverted(portrait):
    gray = np.asarray(portrait.convert("L"))
    write_tiff(make_page(1 - gray / np.float32(255), {PHOTOMETRIC: 0, Tag.SampleFormat: 3}))
    assert np.array_equal(loading.load_image("a.tif").gray, gray)


@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.ppm"])
@pytest.mark.parametrize("brightness", [0.1, 0.2, 0.3, 0.45])
def test_dark_16_bit_image_preserves_brightness(portrait, name, brightness):
    cv2.imwrite(name, widen_with_noise(portrait, brightness)[..., ::-1])
    assert (
        compute_mean_error(loading.load_color_image(name), np.asarray(portrait) * brightness) < 0.5
    )


@pytest.mark.parametrize("factor", [256, 257])
@pytest.mark.parametrize("divisor", [1, 4, 20])
def test_widened_8_bit_samples_are_recovered_exactly(portrait, factor, divisor):
    gray = np.asarray(portrait.convert("L")) // divisor
    assert np.array_equal(loading.load_image(gray * np.uint16(factor)).gray, gray)


@pytest.mark.parametrize(
    ("gain", "offset", "dtype"),
    [
        (16, 0, "u2"),
        (4, 51_200, "u2"),
        (1, 3000, "u2"),
        (16, 1000, "u2"),
        (16, 30_000, "u2"),
        (257, -32_768, "i2"),
        (4, -2000, "i2"),
        (0.1, 280, "f4"),
    ],
)
def test_load_image_removes_gain_and_offset(portrait, gain, offset, dtype):
    gray = np.asarray(portrait.convert("L"), float)
    gray[:3, :3] = 0
    gray[:3, 3:6] = 255
    cv2.imwrite("a.tif", (gray * gain + offset).astype(dtype))
    assert compute_mean_error(loading.load_image("a.tif").gray, gray) < 1.5


def test_multi_page_tiff_is_rejected(portrait):
    portrait.save("a.tif", save_all=True, append_images=[portrait.reduce(2)])
    with pytest.raises(DetectError, match=r"^a\.tif: .*several pages"):
        loading.load_image("a.tif")


@pytest.mark.parametrize("convert", [np.asarray, widen_with_noise])
@pytest.mark.parametrize("page_index", [0, 1])
def test_reduced_images_and_masks_are_not_pages(portrait, convert, page_index):
    pages = [
        make_page(convert(portrait.reduce(2)), {PHOTOMETRIC: 2, Tag.NewSubfileType: subfile_type})
        for subfile_type in (1, 4)
    ]
    pages.insert(page_index, make_page(convert(portrait), {PHOTOMETRIC: 2}))
    write_tiff(
        *pages,
        children=[make_page(convert(portrait.reduce(4)), {PHOTOMETRIC: 2, Tag.NewSubfileType: 1})],
    )
    assert np.array_equal(loading.load_color_image("a.tif"), portrait)


@pytest.mark.parametrize(
    ("thumbnail_tags", "sensor_tags"),
    [
        ({Tag.DNGVersion: 1}, {PHOTOMETRIC: 1}),
        ({}, {PHOTOMETRIC: 32803}),
        ({}, {PHOTOMETRIC: 34892}),
        ({Tag.NewSubfileType: 1}, {PHOTOMETRIC: 1}),
    ],
)
def test_tiff_based_camera_raw_is_rejected(portrait, thumbnail_tags, sensor_tags):
    thumbnail = make_page(np.asarray(portrait.reduce(4)), {PHOTOMETRIC: 2} | thumbnail_tags)
    write_tiff(
        thumbnail, children=[make_page(widen_with_noise(portrait.convert("L")), sensor_tags)]
    )
    with pytest.raises(DetectError, match=r"^a\.tif: camera raw is not read"):
        loading.load_image("a.tif")


@pytest.mark.parametrize(
    "signature",
    [b"II*\0\x10\0\0\0CR\x02\0", b"\0\0\0\x18ftypcrx ", b"IIRO", b"IIU\0", b"FUJIFILMCCD-RAW"],
)
def test_other_camera_raw_is_rejected(signature):
    Path("a.jpg").write_bytes(signature + bytes(100))
    with pytest.raises(DetectError, match="camera raw is not read"):
        loading.load_image("a.jpg")


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif", "a.avif"])
@pytest.mark.parametrize("orientation", [3, 5, 6, 8])
def test_xmp_orientation_is_ignored(portrait, name, orientation):
    xmp = f'<rdf:Description tiff:Orientation="{orientation}"/>'.encode()
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", xmp)
    portrait.save(name, xmp=xmp, pnginfo=text, tiffinfo={Tag.XMLPacket: xmp}, speed=10)
    assert xmp in Path(name).read_bytes()
    assert loading.read_oriented_size(name) == portrait.size
    assert compute_mean_error(loading.load_color_image(name), portrait) < 5


def decode_srgb(pixels):
    signal = np.asarray(pixels) / 255
    return np.where(signal > 0.04045, ((signal + 0.055) / 1.055) ** 2.4, signal / 12.92)


def make_profile(device_class, space, connection_space, tags):
    """Return an ICC version 2 profile that contains `tags` and a white point."""
    white = struct.pack(">3i", 63190, 65536, 54061)  # D50
    tags = tags | {b"wtpt": b"XYZ " + bytes(4) + white}
    data_offset = 132 + 12 * len(tags)
    table = b""
    data = b""
    for name, content in tags.items():
        table += struct.pack(">4sII", name, data_offset + len(data), len(content))
        data += content
    header = struct.pack(">I4xI", data_offset + len(data), 0x02100000)
    header += device_class + space + connection_space + bytes(12) + b"acsp" + bytes(28) + white
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "L"), ("a.png", "LA"), ("a.tif", "I;16")])
def test_gray_profile_is_converted_to_srgb(portrait, name, mode):
    profile = make_profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})  # linear
    expected = portrait.convert("L")
    white = np.uint16(65535) if mode == "I;16" else np.uint8(255)
    image = Image.fromarray(np.rint(decode_srgb(expected) * white).astype(white.dtype))
    image.convert(mode).save(name, icc_profile=profile, quality=100)
    assert compute_mean_error(loading.load_color_image(name), expected.convert("RGB")) < 2


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_cmyk_profile_is_converted_to_srgb(name):
    # All inks together print black. Any other corner of the table is L* = 50, or 119 in sRGB.
    ramp = bytes(range(256))
    matrix = (np.eye(3) * 65536).astype(">i4").tobytes()
    corners = bytes([128, 128, 128] * 15 + [0, 128, 128])
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + matrix + ramp * 4 + corners + ramp * 3
    profile = make_profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})
    Image.new("CMYK", (8, 8), (255, 0, 0, 0)).save(name, icc_profile=profile)
    assert loading.load_color_image(name).getpixel((0, 0)) == pytest.approx((119, 119, 119), abs=2)


def test_outputs_of_palette_image_preserve_profile(portrait, run_detect):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    portrait.quantize().save("a.png", icc_profile=profile)
    run_detect("a.png", "--crop", "crops", "--draw", "drawn")
    for path in ("crops/a-1.png", "drawn/a.png"):
        with Image.open(path) as output:
            assert output.info["icc_profile"] == profile


def encode_hdr(image, transfer, gain=1):
    """Return the 16-bit BT.2100 signal of `image`, with white at `gain` times 203 nits."""
    to_bt2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
    nits = decode_srgb(image) @ np.transpose(to_bt2020) * 203 * gain + 1e-9
    if transfer == 16:
        power = (nits / 10_000) ** 0.1593017578125
        signal = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    else:
        relative_light = (
            nits / 1000 * (nits @ [0.2627, 0.6780, 0.0593] / 1000)[..., None] ** (-1 / 6)
        )
        upper = 0.17883277 * np.log((12 * relative_light).clip(1) - 0.28466892) + 0.55991073
        signal = np.where(relative_light > 1 / 12, upper, np.sqrt(3 * relative_light))
    return np.rint(signal * 65535).astype(np.uint16)


def save_hdr(name, signal, transfer):
    if name == "a.heic":
        file = pillow_heif.from_bytes("RGB;16", signal.shape[1::-1], signal.tobytes())
        codes = {"color_primaries": 9, "transfer_characteristics": transfer}
        file.save(name, quality=90, enc_params={"preset": "ultrafast"}, **codes)
    elif name == "a.avif":
        Image.fromarray(np.uint8(np.rint(signal / 257))).save(name, quality=100, speed=10)
        before, box, after = Path(name).read_bytes().partition(b"colrnclx")
        Path(name).write_bytes(before + box + struct.pack(">HH", 9, transfer) + after[4:])
    else:
        png = cv2.imencode(".png", signal[..., ::-1])[1].tobytes()
        Path(name).write_bytes(insert_png_chunk(png, b"cICP", bytes([9, transfer, 0, 1])))


@pytest.mark.parametrize("name", ["a.heic", "a.avif", "a.png"])
@pytest.mark.parametrize("transfer", [16, 18])
def test_hdr_is_converted_to_srgb(portrait, name, transfer):
    save_hdr(name, encode_hdr(portrait, transfer), transfer)
    tolerance = 0.1 if name == "a.png" else 4  # the other formats are lossy
    assert compute_mean_error(loading.load_color_image(name), portrait) < tolerance


def test_hdr_gray_png_is_converted_to_srgb(portrait):
    expected = portrait.convert("L").convert("RGB")
    png = cv2.imencode(".png", encode_hdr(expected, 16)[..., 1])[1].tobytes()
    Path("a.png").write_bytes(insert_png_chunk(png, b"cICP", bytes([9, 16, 0, 1])))
    assert compute_mean_error(loading.load_color_image("a.png"), expected) < 0.1


def test_hdr_highlights_are_compressed_without_clipping():
    ramp = Image.linear_gradient("L").convert("RGB")
    save_hdr("a.png", encode_hdr(ramp, 16, gain=4), 16)
    levels = loading.load_image("a.png").gray[::16, 0].astype(int)
    assert (np.diff(levels) > 0).all()
    assert levels[-1] > 240


@pytest.mark.parametrize("error_type", [TypeError, OSError, Image.DecompressionBombError])
@pytest.mark.parametrize("option", ["--crop", "--draw"])
def test_rendering_exception_fails_only_one_image(
    portrait, write_images, run_jsonl, monkeypatch, error_type, option
):
    write_images("input/a.jpg", "input/c.jpg")
    portrait.save("input/b.png")
    save = Image.Image.save

    def save_unless_png(image, stream, image_format, **options):
        if image_format == "PNG":
            raise error_type("encoder failure")
        save(image, stream, image_format, **options)

    monkeypatch.setattr(Image.Image, "save", save_unless_png)
    first, failed, last = run_jsonl("input", option, "output", status=1)
    assert "encoder failure" in failed["error"]
    assert len(first["detections"]) == len(last["detections"]) == 1


def test_resume_continues_after_rendering_exception(
    portrait, write_images, run_detect, monkeypatch
):
    write_images("input/b.jpg")
    portrait.save("input/a.png")
    errors = {"PNG": TypeError("encoder failure"), "JPEG": OSError(errno.ENOSPC, "No space")}
    save = Image.Image.save

    def save_or_raise(image, stream, image_format, **options):
        if image_format in errors:
            raise errors[image_format]
        save(image, stream, image_format, **options)

    monkeypatch.setattr(Image.Image, "save", save_or_raise)
    arguments = "input", "--crop", "crops", "-o", "out.jsonl"
    run_detect(*arguments, status=2)
    del errors["JPEG"]
    run_detect(*arguments, "--resume", status=1)
    failed, resumed = map(json.loads, Path("out.jsonl").read_text().splitlines())
    assert "encoder failure" in failed["error"]
    assert len(resumed["detections"]) == 1


def test_non_bytes_profile_tag_is_ignored(portrait, run_detect):
    write_tiff(make_page(np.asarray(portrait), {PHOTOMETRIC: 2, Tag.InterColorProfile: [1, 2, 3]}))
    run_detect("a.tif", "--crop", "crops")
    with Image.open("crops/a-1.jpg") as crop:
        assert "icc_profile" not in crop.info


@pytest.mark.parametrize("extra_type", [1, 2])
def test_8_bit_gray_with_alpha_is_composited_on_white(extra_type):
    write_tiff(
        make_page(np.uint8([[[9, 255], [0, 0]]]), {PHOTOMETRIC: 1, Tag.ExtraSamples: extra_type})
    )
    assert loading.load_image("a.tif").gray.tolist() == [[9, 255]]
