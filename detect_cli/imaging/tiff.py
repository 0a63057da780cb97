"""TIFF files: selecting the page to read, and decoding samples of more than 8 bits."""

import struct
from collections.abc import Sequence
from typing import Any, BinaryIO

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import ImageFileDirectory_v2 as Directory

from detect_cli.errors import DetectError
from detect_cli.imaging.bit_depth import convert_to_uint8
from detect_cli.imaging.truncation import TRUNCATED_MESSAGE

CAMERA_RAW_MESSAGE = "camera raw is not read: export it as JPEG or TIFF first"

# Values of PhotometricInterpretation.
_WHITE_IS_ZERO = 0
_BLACK_IS_ZERO = 1
_RGB = 2
_PALETTE = 3
_CMYK = 5
_CIELAB = 8
_RAW_PHOTOMETRICS = (32803, 34892)  # color filter array, linear raw
_DEEP_MODES = {_WHITE_IS_ZERO: "L", _BLACK_IS_ZERO: "L", _RGB: "RGB", _PALETTE: "RGB", _CIELAB: "L"}

# Values of ExtraSamples.
_UNSPECIFIED_BAND = 0
_PREMULTIPLIED_ALPHA = 1
_STRAIGHT_ALPHA = 2

_HORIZONTAL_PREDICTOR = 2
_FLOATING_POINT_PREDICTOR = 3
_SEPARATE_PLANES = 2  # a value of PlanarConfiguration
_LONG8 = 16  # the field type of 64-bit unsigned integers
_REDUCED_OR_MASK = 0b101  # bits of NewSubfileType
_MAX_DIRECTORY_COUNT = 100  # several times the levels and masks of the largest pyramid
_BIGTIFF_HEADER_SIZE = 16
_SENSOR_WHITE_LEVELS = [2**bit_count - 1 for bit_count in range(9, 16)]


def find_page(stream: BinaryIO) -> tuple[int, Directory]:
    """Return the index and tags of the only full-resolution image in `stream`.

    Raises:
        DetectError: The file is camera raw, or has several pages.
    """
    header = stream.read(_BIGTIFF_HEADER_SIZE)
    is_bigtiff = b"+" in header[:4]
    if not is_bigtiff:
        header = header[:8]
    directories: dict[int, Directory] = {}
    offset = Directory(header).next
    while offset and offset not in directories and len(directories) < _MAX_DIRECTORY_COUNT:
        directories[offset] = _read_directory(stream, header, offset)
        offset = directories[offset].next
    chain = list(directories.values())
    child_offsets = np.ravel(chain[0].get(Tag.SubIFDs, ()))[:_MAX_DIRECTORY_COUNT].tolist()
    children = [_read_directory(stream, header, offset) for offset in child_offsets]
    page_indices = [index for index, tags in enumerate(chain) if _is_page(tags)]
    # Raw formats without a raw tag store a thumbnail in the chain and the image in a SubIFD.
    has_only_thumbnail = bool(children) and not page_indices
    if has_only_thumbnail or any(map(_is_camera_raw, chain + children)):
        raise DetectError(CAMERA_RAW_MESSAGE)
    if len(page_indices) > 1:
        raise DetectError("a TIFF with several pages is not read: save each page as a file first")
    index = page_indices[0] if page_indices else 0
    return index, chain[index]


def get_deep_mode(tags: Directory) -> str | None:
    """Return the mode that `decode_deep_page` gives, or None if Pillow is to decode the page."""
    bit_count = tags.get(Tag.BitsPerSample, (1,))[0]
    photometric = tags.get(Tag.PhotometricInterpretation, _WHITE_IS_ZERO)
    if bit_count <= 8 or photometric == _CMYK:
        return None
    if photometric not in _DEEP_MODES:
        raise DetectError(
            f"a {bit_count}-bit TIFF with PhotometricInterpretation {photometric} is not supported"
        )
    return _DEEP_MODES[photometric]


def decode_deep_page(content: bytes, tags: Directory) -> Image.Image:
    """Decode a page of more than 8 bits per sample to 8 bits, without applying its orientation.

    Args:
        content: The whole file.
        tags: The page's directory, from `find_page`.
    """
    photometric = tags.get(Tag.PhotometricInterpretation, _WHITE_IS_ZERO)
    samples = _decode_samples(content, tags)
    color_band_count = 3 if photometric == _RGB else 1
    pixels = samples[..., :color_band_count]
    white_level = _get_white_level(tags)
    if photometric == _PALETTE:
        pixels = np.array(tags[Tag.ColorMap], np.uint16).reshape(3, -1).T[pixels[..., 0]]
        white_level = None

    mode = "RGB" if pixels.shape[2] == 3 else "L"
    is_rgba = photometric == _RGB and samples.shape[2] == 4
    extra_types = tags.get(Tag.ExtraSamples, (_STRAIGHT_ALPHA,) if is_rgba else ())
    first_extra_index = samples.shape[2] - len(extra_types)
    for index, extra_type in enumerate(extra_types, first_extra_index):
        if extra_type != _UNSPECIFIED_BAND and index >= color_band_count:
            pixels = np.dstack([pixels, samples[..., index]])
            mode += "a" if extra_type == _PREMULTIPLIED_ALPHA else "A"
            break
    pixels = convert_to_uint8(pixels, white_level, white_is_zero=photometric == _WHITE_IS_ZERO)
    image = Image.frombytes(mode, samples.shape[1::-1], pixels.tobytes())
    return image.convert(mode.upper()) if mode.endswith("a") else image


def _get_white_level(tags: Directory) -> int | None:
    """Return the full-scale value of the decoded samples, if `tags` declares one."""
    bit_count = tags[Tag.BitsPerSample][0]
    if bit_count < 16:
        return (2**bit_count - 1) << (16 - bit_count)  # OpenCV shifts packed samples to 16 bits
    # Some writers store the image's actual maximum, or the default 65535. Neither is a bit depth.
    max_value = int(np.max(tags.get(Tag.MaxSampleValue, 0)))
    return max_value if max_value in _SENSOR_WHITE_LEVELS else None


def _read_directory(stream: BinaryIO, header: bytes, offset: int) -> Directory:
    """Read the directory at `offset` of the file that starts with `header`."""
    tags = Directory(header)
    tags.next = 0  # stays 0 if the directory is truncated
    stream.seek(offset)
    tags.load(stream)
    return tags


def _is_page(tags: Directory) -> bool:
    """Return whether `tags` describes an image that is neither a reduced version nor a mask."""
    is_auxiliary = tags.get(Tag.NewSubfileType, 0) & _REDUCED_OR_MASK
    is_reduced = tags.get(Tag.SubfileType) == 2  # the deprecated tag
    return Tag.ImageWidth in tags and not is_auxiliary and not is_reduced


def _is_camera_raw(tags: Directory) -> bool:
    """Return whether `tags` describes a DNG file or unprocessed sensor data."""
    has_raw_tag = Tag.DNGVersion in tags or Tag.CFARepeatPatternDim in tags
    return has_raw_tag or tags.get(Tag.PhotometricInterpretation) in _RAW_PHOTOMETRICS


def _decode_samples(content: bytes, tags: Directory) -> np.ndarray:
    """Return the stored values, with shape `(H, W, bands)`.

    Pillow keeps 8 bits of a color sample, and OpenCV misreads separate planes and extra bands.
    So OpenCV is given the same strips or tiles under a directory that it reads correctly.
    """
    width, height = tags[Tag.ImageWidth], tags[Tag.ImageLength]
    band_count = tags.get(Tag.SamplesPerPixel, 1)
    is_tiled = Tag.TileOffsets in tags
    offsets_tag = Tag.TileOffsets if is_tiled else Tag.StripOffsets
    sizes_tag = Tag.TileByteCounts if is_tiled else Tag.StripByteCounts
    layout_tags = (Tag.Compression, Tag.FillOrder, Tag.Predictor, Tag.RowsPerStrip, sizes_tag)
    size_tags = (Tag.ImageWidth, Tag.ImageLength, Tag.TileWidth, Tag.TileLength)
    gray_tags: dict[int, Any] = {tag: tags[tag] for tag in layout_tags + size_tags if tag in tags}
    gray_tags[offsets_tag] = np.add(tags[offsets_tag], _BIGTIFF_HEADER_SIZE)
    gray_tags[Tag.BitsPerSample] = tags[Tag.BitsPerSample][0]
    gray_tags[Tag.SampleFormat] = tags.get(Tag.SampleFormat, (1,))[0]
    gray_tags[Tag.PhotometricInterpretation] = _BLACK_IS_ZERO
    gray_tags[Tag.SamplesPerPixel] = 1

    # The new directory follows the content, so the decoder would not notice a truncated file.
    if np.add(tags[offsets_tag], tags.get(sizes_tag, 0)).max() > len(content):
        raise OSError(TRUNCATED_MESSAGE)
    if band_count == 1:
        return _decode_directory(content, gray_tags)[..., None]
    if tags.get(Tag.PlanarConfiguration) == _SEPARATE_PLANES:
        offsets = np.reshape(gray_tags[offsets_tag], (band_count, -1))
        sizes = np.reshape(gray_tags[sizes_tag], (band_count, -1))
        planes = [{offsets_tag: offsets[i], sizes_tag: sizes[i]} for i in range(band_count)]
        return np.dstack([_decode_directory(content, gray_tags | plane) for plane in planes])
    if band_count in (3, 4):
        rgb_tags = {Tag.PhotometricInterpretation: _RGB, Tag.SamplesPerPixel: band_count}
        bgr_samples = _decode_directory(content, gray_tags | rgb_tags)
        return bgr_samples[..., [2, 1, 0, 3][:band_count]]

    # Any other number of interleaved bands is one gray image that is `band_count` times as wide.
    predictor = gray_tags.pop(Tag.Predictor, 1)
    if predictor == _FLOATING_POINT_PREDICTOR:
        raise DetectError(f"a TIFF with {band_count} bands and Predictor 3 is not supported")
    for tag in (Tag.ImageWidth, Tag.TileWidth):
        if tag in gray_tags:
            gray_tags[tag] *= band_count
    samples = _decode_directory(content, gray_tags).reshape(height, width, band_count)
    if predictor == _HORIZONTAL_PREDICTOR:  # each row of a strip or tile stores differences
        block_width = tags.get(Tag.TileWidth, width)
        for left in range(0, width, block_width):
            block = samples.view(f"u{samples.itemsize}")[:, left : left + block_width]
            block[:] = block.cumsum(axis=1, dtype=block.dtype)
    return samples


def _decode_directory(content: bytes, tags: dict[int, int | Sequence[int]]) -> np.ndarray:
    """Decode `content` as the data of a BigTIFF whose only directory contains `tags`."""
    byte_order = "<" if content.startswith(b"II") else ">"
    arrays_offset = _BIGTIFF_HEADER_SIZE + len(content)
    entries = b""
    arrays = b""
    for tag in sorted(tags):
        values = np.array(tags[tag], f"{byte_order}u8").ravel()
        value_or_offset = values[0] if len(values) == 1 else arrays_offset + len(arrays)
        entries += struct.pack(f"{byte_order}HHQQ", tag, _LONG8, len(values), value_or_offset)
        arrays += values.tobytes()
    directory_offset = arrays_offset + len(arrays)
    # BigTIFF version 43, with 8-byte offsets.
    header = content[:2] + struct.pack(f"{byte_order}HHHQ", 43, 8, 0, directory_offset)
    directory = struct.pack(f"{byte_order}Q", len(tags)) + entries + bytes(8)
    encoded = b"".join([header, content, arrays, directory])
    samples = cv2.imdecode(np.frombuffer(encoded, np.uint8), cv2.IMREAD_UNCHANGED)
    if samples is None:
        raise OSError("cannot decode the samples")
    return samples
