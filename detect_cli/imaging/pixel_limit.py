"""The limit on image size, enforced independently of Pillow's process-wide limit."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import BinaryIO

from PIL import Image
lazy from PIL import ImageFile

from detect_cli.errors import DetectError

MAX_PIXELS = 260_000_000
_LIMIT_MESSAGE = f"larger than the limit of {MAX_PIXELS // 10**6} megapixels"

type FileFactory = Callable[[BinaryIO], ImageFile.ImageFile]

_pillow_limit_lock = Lock()
if hasattr(os, "register_at_fork"):  # a child must inherit neither the lock nor a raised limit
    os.register_at_fork(
        before=_pillow_limit_lock.acquire,
        after_in_parent=_pillow_limit_lock.release,
        after_in_child=_pillow_limit_lock.release,
    )


def check_size(size: tuple[int, int]) -> tuple[int, int]:
    """Return `size`, a (width, height), or raise DetectError if it exceeds `MAX_PIXELS`."""
    if size[0] * size[1] > MAX_PIXELS:
        raise DetectError(f"{size[0]} x {size[1]} is {_LIMIT_MESSAGE}")
    return size


def open_image_file(
    factory: FileFactory, stream: BinaryIO, size: tuple[int, int]
) -> ImageFile.ImageFile:
    """Parse a header with Pillow, under `MAX_PIXELS` instead of Pillow's own limit.

    Args:
        factory: Opens `stream`, such as the class of a Pillow plugin. It may be called twice.
        stream: The image file.
        size: (width, height) of the image, or (0, 0) if it is unknown.
    """
    width, height = check_size(size)
    if not exceeds_pillow_limit(width * height):
        with suppress(Image.DecompressionBombError, Image.DecompressionBombWarning):
            stream.seek(0)
            return factory(stream)
    try:
        with raise_pillow_limit(MAX_PIXELS):
            stream.seek(0)
            return factory(stream)
    except Image.DecompressionBombError as error:
        raise DetectError(f"the image is {_LIMIT_MESSAGE}") from error


def exceeds_pillow_limit(pixel_count: int) -> bool:
    """Return whether `pixel_count` exceeds the host program's `Image.MAX_IMAGE_PIXELS`."""
    with _pillow_limit_lock:  # waits until another thread has restored the host program's value
        limit = Image.MAX_IMAGE_PIXELS
    return limit is not None and pixel_count > limit


@contextmanager
def raise_pillow_limit(limit: int) -> Iterator[None]:
    """Set `Image.MAX_IMAGE_PIXELS` to `limit` within the context.

    The setting is global to the process, so use this only around a call that requires it.
    """
    with _pillow_limit_lock:
        host_limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, limit
        try:
            yield
        finally:
            if Image.MAX_IMAGE_PIXELS is limit:  # otherwise the host program changed it
                Image.MAX_IMAGE_PIXELS = host_limit
