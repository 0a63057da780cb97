"""Header readers for each image format, selected by the file's signature.

Pillow's format classes are called directly, which keeps untrusted files from its other decoders.
"""

import io
import re
import struct
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Any, BinaryIO, NamedTuple, NoReturn

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag
lazy from PIL import ImageFile
lazy from PIL.AvifImagePlugin import AvifImageFile
lazy from PIL.BmpImagePlugin import BmpImageFile, DibImageFile
lazy from PIL.GifImagePlugin import GifImageFile
lazy from PIL.JpegImagePlugin import JpegImageFile
lazy from PIL.PngImagePlugin import PngImageFile
lazy from PIL.PpmImagePlugin import PpmImageFile
lazy from PIL.TiffImagePlugin import TiffImageFile
lazy from PIL.WebPImagePlugin import WebPImageFile
lazy from pillow_heif import open_heif

from detect_cli.errors import DetectError
from detect_cli.imaging.pixel_limit import (
    FileFactory,
    check_size,
    exceeds_pillow_limit,
    open_image_file,
    raise_pillow_limit,
)
from detect_cli.imaging.png import parse_png_chunks, require_complete_png
from detect_cli.imaging.truncation import PixelStream, load_pixels
lazy from detect_cli.imaging import color_spaces, tiff
lazy from detect_cli.imaging.bit_depth import MAX_16_BIT, convert_to_uint8

# Takes a preferred Pillow mode and a maximum downscale factor, both of which only JPEG uses.
# An array that it returns is gray, BGR or BGRA.
type PixelDecoder = Callable[[str, int], Image.Image | np.ndarray]


class ImageHeader(NamedTuple):
    """The metadata of an image, and a function that decodes its pixels.

    Attributes:
        size: (width, height) in pixels, before `orientation` is applied.
        mode: Pillow mode of the source, such as "L" or "CMYK".
        decode: Decodes the pixels while the file is open.
        profile: The ICC profile of the decoded pixels, if any.
        orientation: The EXIF orientation, 1 to 8, that the caller must apply.
    """

    size: tuple[int, int]
    mode: str
    decode: PixelDecoder
    profile: bytes | None = None
    orientation: int = 1


def read_header(stream: BinaryIO) -> ImageHeader:
    """Parse the header of the image in `stream`, or raise DetectError if it is unsupported."""
    prefix = stream.read(400)  # covers the longest signature
    stream.seek(0)
    for signature, reader in _READERS.items():
        if re.match(signature, prefix, re.DOTALL):
            return reader(stream)
    if re.match(b"|".join(_VIDEO_SIGNATURES), prefix, re.DOTALL):
        raise DetectError("video is not read: save its frames as images first")
    raise DetectError("not an image in a supported format")


def wrap_pillow_image(image: Image.Image) -> ImageHeader:
    """Return a header for a caller's `image`, which decoding does not modify."""
    check_size(image.size)
    image.load()  # Pillow orients a TIFF as it loads
    return _make_header(image, lambda *_: image.copy())


def _read_jpeg_header(stream: BinaryIO) -> ImageHeader:
    """Parse a JPEG, which can be decoded at 1/2, 1/4 or 1/8 of its size."""
    pixel_stream: Any = PixelStream(stream)
    file = open_image_file(JpegImageFile, pixel_stream, _read_jpeg_size(stream))

    def decode_pixels(mode: str, downscale_factor: int) -> Image.Image:
        # Pillow recovers the factor by integer division, so the requested size is rounded down.
        file.draft(mode, (file.width // downscale_factor, file.height // downscale_factor))
        # libjpeg reads 8 bytes ahead, so a file without an end marker needs filler bytes.
        pixel_stream.source = io.BytesIO(_read_without_padding(stream) + b"\xff\x00" * 8)
        return load_pixels(file, pixel_stream)

    return _make_header(file, decode_pixels)


def _read_jpeg_size(stream: BinaryIO) -> tuple[int, int]:
    """Return the size in the frame header, or (0, 0) if the segments do not lead to one."""
    offset = stream.seek(2)
    while True:
        segment = stream.read(9)
        if len(segment) < 9 or segment[0] != 0xFF:
            return 0, 0
        marker, length, height, width = struct.unpack(">xBHxHH", segment)
        if marker in (0xC0, 0xC1, 0xC2):  # baseline, extended, progressive
            return width, height
        offset = stream.seek(offset + 2 + length)


def _read_png_header(stream: BinaryIO) -> ImageHeader:
    """Parse a PNG. This also decodes it, because its EXIF may follow the pixel data."""
    content, cicp, significant_bit_count = parse_png_chunks(_read_without_padding(stream))
    file = PngImageFile(io.BytesIO(content))
    check_size(file.size)
    if ImageFile.LOAD_TRUNCATED_IMAGES and b"IEND" not in content[-8:]:
        require_complete_png(content, file.size)
    file.load()
    bit_depth, color_type = content[24:26]
    if bit_depth <= 8:
        return _apply_cicp(_make_header(file, lambda *_: file), cicp)

    def decode_samples(*_: object) -> np.ndarray:
        is_gray = color_type == 0
        return np.asarray(file) if is_gray else _decode_with_opencv(io.BytesIO(content))

    def decode_pixels(*_: object) -> np.ndarray:
        samples = decode_samples()
        return convert_to_uint8(samples, _get_png_white_level(samples, significant_bit_count))

    header = _make_header(file, decode_pixels)
    if color_type == 4:  # gray with alpha, which Pillow reports as RGBA in 16 bits
        header = header._replace(mode="LA")
    return _apply_cicp(header, cicp, decode_samples)


def _get_png_white_level(samples: np.ndarray, significant_bit_count: int | None) -> int | None:
    """Return the full-scale value of the 16-bit `samples` that an sBIT chunk implies, if any."""
    if not significant_bit_count or significant_bit_count > 16:
        return None
    # The standard requires scaling to 16 bits, but some writers store the samples unscaled. Scaled
    # samples that are dark enough to be confused with those have 0 or 1 in their padding bits.
    source_white_level = 2**significant_bit_count - 1
    color = np.atleast_3d(samples)[..., :3]
    padding_mask = MAX_16_BIT >> significant_bit_count
    is_unscaled = color.max() <= source_white_level and (color & padding_mask).max() > 1
    return source_white_level if is_unscaled else MAX_16_BIT


def _read_netpbm_header(stream: BinaryIO) -> ImageHeader:
    """Parse a PBM, PGM, PPM or PFM file."""
    pixel_stream: Any = PixelStream(stream)
    file = PpmImageFile(pixel_stream)
    match file.tile[0].args:
        case ("L" | "RGB", int(max_value)) if max_value > 255:
            # Most writers give 65535 for any 16-bit buffer, however many bits the sensor filled.
            white_level = max_value if max_value < MAX_16_BIT else None
            return _make_header(
                file, lambda *_: convert_to_uint8(_decode_with_opencv(stream), white_level)
            )
    return _make_header(file, lambda *_: load_pixels(file, pixel_stream))


def _read_tiff_header(stream: BinaryIO) -> ImageHeader:
    """Parse the only full-resolution page of a TIFF."""
    page_index, tags = tiff.find_page(stream)
    size = check_size((tags[Tag.ImageWidth], tags[Tag.ImageLength]))
    profile = tags.get(Tag.InterColorProfile)
    if not isinstance(profile, bytes):
        profile = None
    stream.seek(0)
    mode = tiff.get_deep_mode(tags)
    if mode:
        orientation = tags.get(Tag.Orientation, 1)
        return ImageHeader(
            size, mode, lambda *_: tiff.decode_deep_page(stream.read(), tags), profile, orientation
        )
    pixel_stream: Any = PixelStream(stream)

    def open_page(source: BinaryIO) -> TiffImageFile:
        file = TiffImageFile(source)
        file.seek(page_index)
        return file

    file = open_image_file(open_page, pixel_stream, size)
    # Pillow applies the orientation itself, so one that it took from XMP has to be reversed.
    xmp_orientation = 1 if Tag.Orientation in tags else file.getexif().get(Tag.Orientation, 1)
    inverse_orientation = {6: 8, 8: 6}.get(xmp_orientation, xmp_orientation)
    return ImageHeader(
        file.size,
        file.mode,
        lambda *_: load_pixels(file, pixel_stream),
        profile,
        inverse_orientation,
    )


def _read_heif_header(stream: BinaryIO) -> ImageHeader:
    """Parse a HEIF file. Its decoder applies the rotation, so the EXIF orientation is ignored."""
    file = open_heif(stream)
    profile = file.info.get("icc_profile")
    header = ImageHeader(check_size(file.size), file.mode, lambda *_: file.to_pillow(), profile)
    nclx = file.info.get("nclx_profile")
    cicp = (nclx["color_primaries"], nclx["transfer_characteristics"]) if nclx else None

    def decode_full_depth(*_: object) -> np.ndarray:
        stream.seek(0)
        return np.array(open_heif(stream, convert_hdr_to_8bit=False, bgr_mode=True))

    return _apply_cicp(header, cicp, decode_full_depth)


def _read_avif_header(stream: BinaryIO) -> ImageHeader:
    """Parse an AVIF file."""
    # Pillow does not report CICP codes. The first colr box is the primary image's.
    metadata = stream.read(2**16).partition(b"mdat")[0]
    colr_box = re.search(rb"colr(?:prof|rICC|nclx\0(.)\0(.))", metadata, re.DOTALL)
    cicp = (ord(colr_box[1]), ord(colr_box[2])) if colr_box and colr_box[1] else None
    header = _read_pillow_header(AvifImageFile, stream)
    # Pillow passes half of its pixel limit to the AVIF decoder.
    required_limit = 2 * header.size[0] * header.size[1]

    def decode_pixels(mode: str, downscale_factor: int) -> Image.Image | np.ndarray:
        is_too_large = exceeds_pillow_limit(required_limit)
        with raise_pillow_limit(required_limit) if is_too_large else nullcontext():
            return header.decode(mode, downscale_factor)

    return _apply_cicp(header._replace(decode=decode_pixels), cicp)


def _read_gif_header(stream: BinaryIO) -> ImageHeader:
    """Parse a GIF, whose size Pillow checks against its pixel limit while opening it."""
    size = struct.unpack("<6xHH", stream.read(10))
    return _read_pillow_header(GifImageFile, stream, size)


def _read_pillow_header(
    file_class: FileFactory, stream: BinaryIO, size: tuple[int, int] = (0, 0)
) -> ImageHeader:
    """Parse a file with the Pillow plugin `file_class`. `size` is (0, 0) if it is unknown."""
    pixel_stream: Any = PixelStream(stream)
    file = open_image_file(file_class, pixel_stream, size)
    # Return a copy, because callers replace `info`, which the WebP plugin reads again later.
    return _make_header(file, lambda *_: load_pixels(file, pixel_stream).copy())


def _reject_camera_raw(_: BinaryIO) -> NoReturn:
    """Raise `DetectError` instead of reading the thumbnail of a camera raw file."""
    raise DetectError(tiff.CAMERA_RAW_MESSAGE)


_CAMERA_RAW_SIGNATURES = (
    rb"II\*\0....(CR\x02|IIII)",  # Canon CR2, Phase One
    rb"....ftypcrx |II....HEAPCCDR",  # Canon CR3 and CRW
    rb"IIR[OS]|MMOR|IIU\0",  # Olympus, Panasonic
    rb"FUJIFILM|\0MRM|FOVb",  # Fujifilm, Minolta, Sigma
)
_READERS: dict[bytes, Callable[[BinaryIO], ImageHeader]] = {
    rb"\xff\xd8\xff": _read_jpeg_header,
    rb"\x89PNG": _read_png_header,
    rb"P[1-6f]\s": _read_netpbm_header,
    b"|".join(_CAMERA_RAW_SIGNATURES): _reject_camera_raw,
    rb"II[*+]\0|MM\0[*+]": _read_tiff_header,
    rb"BM": lambda stream: _read_pillow_header(BmpImageFile, stream),
    # A DIB starts with the size of its header.
    rb"[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0": lambda stream: _read_pillow_header(
        DibImageFile, stream
    ),
    rb"GIF8[79]a": _read_gif_header,
    rb"RIFF....WEBP": lambda stream: _read_pillow_header(WebPImageFile, stream),
    rb"....ftyp(....){0,8}avi[fs]": _read_avif_header,
    rb"....ftyp(he[iv][cxms]|m[is]f1)": _read_heif_header,
}
_VIDEO_SIGNATURES = (
    rb"....(ftyp(?!M4[AB] )|moov|mdat|wide)",  # MP4 and QuickTime, but not audio
    rb"\x1aE\xdf\xa3",  # Matroska and WebM
    rb"RIFF....AVI ",
    rb"FLV\x01",
    rb"0&\xb2u",  # Windows Media
    rb"\0\0\x01[\xb3\xba]",  # MPEG
    rb"G@.{186}G|....G@.{190}G",  # MPEG transport streams
)


def _make_header(file: Image.Image, decode: PixelDecoder) -> ImageHeader:
    """Return the header of the opened Pillow `file`, checking its size."""
    profile = file.info.get("icc_profile")
    return ImageHeader(check_size(file.size), file.mode, decode, profile, _read_orientation(file))


def _read_orientation(file: Image.Image) -> int:
    """Return the EXIF orientation. Unlike `file.getexif()`, ignore XMP, as OpenCV does."""
    with suppress(Exception):  # viewers show an image with corrupt EXIF as it is stored
        content = file.info.get("exif")
        if content is None:  # ImageMagick's PNG text chunk: three header lines, then hex digits
            hex_digits = file.info["Raw profile type exif"].split("\n", 3)[3]
            content = bytes.fromhex(hex_digits)
        exif = Image.Exif()
        exif.load(content)
        return int(exif[Tag.Orientation])
    return 1


def _apply_cicp(
    header: ImageHeader,
    cicp: tuple[int, int] | None,
    decode_full_depth: PixelDecoder | None = None,
) -> ImageHeader:
    """Make `header` decode to sRGB if the (primaries, transfer) codes in `cicp` require it."""
    if not cicp or not color_spaces.needs_conversion(*cicp, bool(header.profile)):
        return header
    decode_source = decode_full_depth or header.decode

    def decode_to_srgb(mode: str, downscale_factor: int) -> Image.Image:
        source = decode_source(mode, downscale_factor)
        if isinstance(source, np.ndarray):
            conversions = {
                (): cv2.COLOR_GRAY2RGB,
                (3,): cv2.COLOR_BGR2RGB,
                (4,): cv2.COLOR_BGRA2RGBA,
            }
            pixels = cv2.cvtColor(source, conversions[source.shape[2:]])
        else:
            pixels = np.asarray(source.convert("RGBA" if source.has_transparency_data else "RGB"))
        return color_spaces.convert_cicp_to_srgb(pixels, *cicp)

    profile = color_spaces.get_srgb_profile()
    return header._replace(mode="RGB", decode=decode_to_srgb, profile=profile)


def _decode_with_opencv(stream: BinaryIO) -> np.ndarray:
    """Decode all 16 bits of each sample. Pillow keeps only 8 bits of a color sample."""
    stream.seek(0)
    pixels = cv2.imdecode(np.frombuffer(stream.read(), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise OSError("cannot decode the 16-bit samples")
    return pixels


def _read_without_padding(stream: BinaryIO) -> bytes:
    """Return the content without the trailing zeros of a preallocated, incomplete download."""
    stream.seek(0)
    return stream.read().rstrip(b"\0")
