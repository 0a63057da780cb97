"""Detection of truncated files, independently of Pillow's `LOAD_TRUNCATED_IMAGES`."""

import os
from typing import Any, BinaryIO

from PIL import Image
lazy from PIL import ImageFile

TRUNCATED_MESSAGE = "unexpected end of file in the pixel data"


class PixelStream:
    """A file proxy for Pillow that can raise `OSError` at the end of the file.

    Attributes:
        source: The underlying file.
        raises_at_end: Whether `read` raises instead of returning no bytes.
    """

    def __init__(self, source: BinaryIO) -> None:
        self.source = source
        self.raises_at_end = False

    def read(self, size: int = -1) -> bytes:
        data = self.source.read(size)
        if self.raises_at_end and not data:
            raise OSError(TRUNCATED_MESSAGE)
        return data

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self.source.seek(offset, whence)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.source, name)


def load_pixels(file: ImageFile.ImageFile, stream: PixelStream) -> Image.Image:
    """Decode `file`, which was opened on `stream`.

    Raises:
        OSError: The file is truncated, even if the host program set `LOAD_TRUNCATED_IMAGES`.
    """
    # The other codecs report truncation themselves, and some read to the end of a valid file.
    stream.raises_at_end = any(tile.codec_name in ("jpeg", "gif", "raw") for tile in file.tile)
    file.load()
    return file
