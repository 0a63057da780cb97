"""Loading of image files and arrays as 8-bit pixels, with EXIF orientation applied."""

import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO

import cv2
import numpy as np
from PIL import Image

from detect_cli.errors import DetectError
from detect_cli.imaging.decoders import ImageHeader, read_header, wrap_pillow_image
from detect_cli.imaging.pixel_limit import check_size
from detect_cli.utils.validation import prefix_errors, require_true
lazy from detect_cli.imaging import color_spaces
lazy from detect_cli.imaging.bit_depth import convert_to_uint8

_EXIF_TRANSPOSES = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

ImagePath = str | os.PathLike[str]
EncodedImage = ImagePath | bytes | bytearray | memoryview | BinaryIO
ImageInput = EncodedImage | Image.Image | np.ndarray
DownscalePolicy = Callable[[int, int], float]


@dataclass(frozen=True, eq=False)
class DecodedImage:
    """The pixels of an image after EXIF orientation, possibly downscaled to `(H, W)`.

    Attributes:
        gray: `(H, W)` uint8, C-contiguous.
        width: Width before downscaling, in pixels.
        height: Height before downscaling, in pixels.
        color: `(H, W, 3)` uint8 RGB, C-contiguous, if it was requested and the source has color.
        decoded: `color` as `load_color_image` returns it, if the source is a file.
    """

    gray: np.ndarray
    width: int
    height: int
    color: np.ndarray | None = None
    decoded: Image.Image | None = None


def load_image(
    image: ImageInput,
    get_downscale_factor: DownscalePolicy | None = None,
    color: bool = False,
) -> DecodedImage:
    """Decode `image` to grayscale, and optionally to RGB.

    Args:
        image: Path, file contents, binary file, PIL image, or gray, BGR or BGRA array.
        get_downscale_factor: Maps (width, height) to the largest acceptable downscale factor.
            A JPEG is decoded at up to that factor, which is much faster.
        color: Also return RGB pixels, unless the source is grayscale.

    >>> load_image(np.full((2, 3, 3), 4095, np.uint16)).gray.tolist()
    [[255, 255, 255], [255, 255, 255]]
    """
    if isinstance(image, np.ndarray):
        pixels = _convert_to_opaque(image)
        height, width = pixels.shape[:2]
        if pixels.ndim == 2:
            return DecodedImage(pixels, width, height)
        rgb = cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB) if color else None
        return DecodedImage(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), width, height, rgb)
    with _open_image(image) as header:
        width, height = _get_oriented_size(header)
        factor = get_downscale_factor(width, height) if get_downscale_factor else 1
        if not color or Image.getmodebase(header.mode) == "L":
            opaque = composite_on_white(_decode_oriented(header, "L", factor))
            gray = opaque if opaque.mode == "L" else opaque.convert("L")
            return DecodedImage(np.asarray(gray), width, height)
        decoded = _decode_color(header, factor)
        pixels = np.asarray(composite_on_white(decoded))
    return DecodedImage(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), width, height, pixels, decoded)


def load_color_image(image: ImageInput, downscale_factor: float = 1) -> Image.Image:
    """Decode `image` to RGB, or to RGBA if it has transparency.

    EXIF orientation is applied, and all metadata except the ICC profile is dropped.

    Args:
        image: Path, file contents, binary file, PIL image, or gray, BGR or BGRA array.
        downscale_factor: The largest acceptable downscale factor, which only JPEG uses.
    """
    if isinstance(image, np.ndarray):
        pixels = _normalize_array(image)
        header = ImageHeader(pixels.shape[1::-1], "RGB", lambda *_: pixels)
        return _decode_color(header, downscale_factor=1)
    with _open_image(image) as header:
        return _decode_color(header, downscale_factor)


def swap_red_blue(pixels: np.ndarray) -> np.ndarray:
    """Convert `pixels` between BGR(A) and RGB(A) channel order."""
    if pixels.ndim == 2:
        return pixels
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB if pixels.shape[2] == 3 else cv2.COLOR_BGRA2RGBA)


def composite_on_white(image: Image.Image) -> Image.Image:
    """Composite an RGBA `image` on white. Other modes are returned unchanged."""
    if image.mode != "RGBA":
        return image
    background = Image.new("RGB", image.size, "white")
    background.paste(image, mask=image)
    background.info = image.info
    return background


def read_oriented_size(image: EncodedImage | Image.Image) -> tuple[int, int]:
    """Return the (width, height) of `image`, after EXIF orientation."""
    with _open_image(image) as header:
        return _get_oriented_size(header)


def read_file_object(image: ImageInput) -> ImageInput:
    """Return the contents of `image` if it is a file object, which can be read only once."""
    if not hasattr(image, "read"):
        return image
    if isinstance(image, io.TextIOBase):
        raise DetectError("an image file must be opened in binary mode, got a text file")
    with prefix_errors(str(getattr(image, "name", "image file"))):
        # A buffer that was just written, as by `Image.save`, is positioned at its end.
        content = image.read()
        return image.getvalue() if not content and isinstance(image, io.BytesIO) else content


@contextmanager
def _open_image(image: ImageInput) -> Iterator[ImageHeader]:
    """Yield the header, and convert any exception to a DetectError that names `image`."""
    name = "image data"
    image = read_file_object(image)
    try:
        if isinstance(image, str | os.PathLike):
            name = os.fspath(image)
            status = os.stat(image)  # noqa: PTH116
            require_true(stat.S_ISREG(status.st_mode), "not a regular file")  # a pipe would block
            require_true(status.st_size, "empty file")
            with open(image, "rb") as stream:  # noqa: PTH123
                yield read_header(stream)
        elif isinstance(image, bytes | bytearray | memoryview):
            yield read_header(io.BytesIO(image))
        elif isinstance(image, Image.Image):
            yield wrap_pillow_image(image)
        else:
            raise DetectError(
                "must be a path, bytes, a binary file, a PIL image or a NumPy array, "
                f"got {type(image).__name__}"
            )
    except Exception as error:  # decoders raise arbitrary exception types on corrupt files
        raise DetectError(f"{name}: {_format_error(error)}") from error


def _format_error(error: Exception) -> str:
    """Return the cause of a decoding failure, for an error message."""
    match error:
        case DetectError():
            return str(error)
        case MemoryError():
            return "not enough memory to decode it"
        case OSError(strerror=str(description)):
            return description.lower()
        case SyntaxError() | KeyError():
            return "corrupt, or not an image in a supported format"
    single_line = " ".join(str(error).split())
    return f"truncated or corrupt ({single_line})"


def _get_oriented_size(header: ImageHeader) -> tuple[int, int]:
    """Return (width, height) after EXIF orientation."""
    is_transposed = header.orientation in (5, 6, 7, 8)
    return header.size[::-1] if is_transposed else header.size


def _decode_color(header: ImageHeader, downscale_factor: float) -> Image.Image:
    """Decode to RGB or RGBA, with no metadata except a matching ICC profile."""
    image = _decode_oriented(header, "RGB", downscale_factor)
    profile = header.profile
    if profile and header.mode not in ("RGB", "RGBA", "P", "PA", "YCbCr"):
        # An RGB file cannot embed a gray or CMYK profile, so the pixels are converted.
        source_mode = "CMYK" if image.mode == "CMYK" else "L"
        converted = color_spaces.convert_icc_to_srgb(image, profile, source_mode)
        if converted is None:
            profile = None
        else:
            image = converted
            profile = color_spaces.get_srgb_profile()
    if image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGB")
    image.info = {"icc_profile": profile} if profile else {}
    return image


def _decode_oriented(header: ImageHeader, mode: str, downscale_factor: float) -> Image.Image:
    """Decode to 8 bits and apply the orientation. The mode is RGBA only if alpha varies."""
    # libjpeg downscales by at most 8, and each side must keep at least one pixel.
    integer_factor = max(int(min(downscale_factor, 8, *header.size)), 1)
    image = header.decode(mode, integer_factor)
    if isinstance(image, np.ndarray):
        image = Image.fromarray(swap_red_blue(_normalize_array(image)))
    elif image.mode == "F" or image.mode.startswith("I"):
        image = Image.fromarray(convert_to_uint8(np.asarray(image)))
    elif image.mode == "LAB":
        image = image.getchannel("L")
    if image.has_transparency_data:
        image = _drop_constant_alpha(image.convert("RGBA"))
    transpose = _EXIF_TRANSPOSES.get(header.orientation)
    return image if transpose is None else image.transpose(transpose)


def _drop_constant_alpha(image: Image.Image) -> Image.Image:
    """Remove a constant alpha channel, which is padding and not transparency."""
    min_alpha, max_alpha = image.getchannel("A").getextrema()
    return image.convert("RGB") if min_alpha == max_alpha else image


def _convert_to_opaque(pixels: np.ndarray) -> np.ndarray:
    """Return `pixels` as 8-bit gray or BGR, composited on white."""
    pixels = _normalize_array(pixels)
    if pixels.shape[2:] == (4,):
        image = _drop_constant_alpha(Image.fromarray(pixels))
        return np.asarray(composite_on_white(image))
    return pixels


def _normalize_array(pixels: np.ndarray) -> np.ndarray:
    """Validate `pixels`, and return them as C-contiguous uint8 gray, BGR or BGRA."""
    if pixels.ndim == 3 and pixels.shape[2] == 1:
        pixels = pixels[..., 0]
    has_valid_shape = pixels.ndim == 2 or pixels.shape[2:] in ((3,), (4,))
    if not (has_valid_shape and pixels.size and pixels.dtype.kind in "buif"):
        raise DetectError(
            "image must be a nonempty numeric array of shape (H, W) or (H, W, C) with C in "
            f"(1, 3, 4), got {pixels.dtype} of shape {pixels.shape}"
        )
    check_size((pixels.shape[1], pixels.shape[0]))
    return np.ascontiguousarray(pixels if pixels.dtype == np.uint8 else convert_to_uint8(pixels))
