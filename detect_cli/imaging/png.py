"""Parsing and validation of PNG chunks."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

lazy from PIL.PngImagePlugin import PngStream

from detect_cli.imaging.truncation import TRUNCATED_MESSAGE


class ParsedPng(NamedTuple):
    """The result of `parse_png_chunks`.

    Attributes:
        content: The file without oversized metadata chunks.
        cicp: The CICP primaries and transfer codes, if the file has a cICP chunk.
        significant_bit_count: The source's bit depth, if the file has an sBIT chunk.
    """

    content: bytes
    cicp: tuple[int, int] | None
    significant_bit_count: int | None


def _iterate_png_chunks(png: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Yield each chunk's type, and the start and end offsets of its data."""
    offset = 8
    while offset + 8 <= len(png):
        length, chunk_type = struct.unpack_from(">I4s", png, offset)
        yield chunk_type, offset + 8, offset + 8 + length
        offset += length + 12  # length, type and CRC have 4 bytes each


def parse_png_chunks(png: bytes) -> ParsedPng:
    """Remove oversized metadata from `png`, and read the chunks that Pillow does not report.

    Pillow rejects a whole file for one text or profile chunk that decompresses to over 1 MiB.
    """
    source = io.BytesIO(png)
    parser = PngStream(source)
    kept_parts = []
    part_start = 0
    cicp = None
    significant_bit_count = None
    for chunk_type, start, end in _iterate_png_chunks(png):
        if chunk_type == b"cICP":
            cicp = png[start], png[start + 1]
        elif chunk_type == b"sBIT":
            significant_bit_count = png[start]  # of the first channel
        elif chunk_type in (b"tEXt", b"zTXt", b"iTXt", b"iCCP"):
            try:
                parser.call(chunk_type, source.seek(start), end - start)
            except ValueError:
                kept_parts.append(png[part_start : start - 8])
                part_start = end + 4
    return ParsedPng(b"".join([*kept_parts, png[part_start:]]), cicp, significant_bit_count)


def require_complete_png(png: bytes, size: tuple[int, int]) -> None:
    """Raise `OSError` if the pixel data of `png`, whose (width, height) is `size`, is truncated."""
    chunks = _iterate_png_chunks(png)
    parts = [png[start:end] for chunk_type, start, end in chunks if chunk_type == b"IDAT"]
    max_length = 10 * size[0] * size[1]  # 8 bytes per pixel at most, plus filter bytes
    decompressor = zlib.decompressobj()
    decompressor.decompress(b"".join(parts), max_length)
    if not decompressor.eof:
        raise OSError(TRUNCATED_MESSAGE)
