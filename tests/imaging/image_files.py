"""Writers of TIFF and PNG variants that Pillow and OpenCV cannot produce."""

import struct
import zlib
from pathlib import Path

import numpy as np
from PIL.ExifTags import Base as Tag


def write_tiff(*pages, order="<", children=()):
    """Write `a.tif`. A page is (tags, data blocks), and `children` are the SubIFDs of each."""
    content = bytearray(8)

    def append_data(data):
        content.extend(data)
        return len(content) - len(data)

    def append_page(tags, blocks, next_offset=0):
        is_tiled = Tag.TileWidth in tags
        offsets_tag = Tag.TileOffsets if is_tiled else Tag.StripOffsets
        sizes_tag = Tag.TileByteCounts if is_tiled else Tag.StripByteCounts
        offsets = [append_data(block) for block in blocks]
        tags = tags | {offsets_tag: offsets, sizes_tag: [len(block) for block in blocks]}
        entries = b""
        for tag in sorted(tags):
            values = np.array(tags[tag], f"{order}u4").ravel()
            field = values[0] if len(values) == 1 else append_data(values.tobytes())
            entries += struct.pack(f"{order}HHII", tag, 4, len(values), field)
        entry_count = struct.pack(f"{order}H", len(tags))
        link = struct.pack(f"{order}I", next_offset)
        return append_data(entry_count + entries + link)

    child_tags = {Tag.SubIFDs: [append_page(*child) for child in children]} if children else {}
    offset = 0
    for tags, blocks in reversed(pages):
        offset = append_page(tags | child_tags, blocks, offset)
    content[:8] = (b"II*\0" if order == "<" else b"MM\0*") + struct.pack(f"{order}I", offset)
    Path("a.tif").write_bytes(content)


def make_page(samples, tags, order="<", planar=False, tiled=False, compressed=False):
    """Return the tags and data blocks of a page with `(H, W)` or `(H, W, bands)` `samples`."""
    samples = np.atleast_3d(samples)
    height, width, band_count = samples.shape
    block_height = 64
    block_width = 64 if tiled else width
    layout = {
        Tag.ImageWidth: width,
        Tag.ImageLength: height,
        Tag.BitsPerSample: [8 * samples.itemsize] * band_count,
        Tag.SamplesPerPixel: band_count,
        Tag.PlanarConfiguration: 2 if planar else 1,
    }
    if tiled:
        layout |= {Tag.TileWidth: block_width, Tag.TileLength: block_height}
    else:
        layout[Tag.RowsPerStrip] = block_height
    if compressed:
        layout |= {Tag.Compression: 8, Tag.Predictor: 2}  # Deflate of horizontal differences
    blocks = [
        plane[top : top + block_height, left : left + block_width]
        for plane in np.dsplit(samples, band_count if planar else 1)
        for top in range(0, height, block_height)
        for left in range(0, width, block_width)
    ]
    if compressed:
        blocks = [np.diff(block, axis=1, prepend=samples.dtype.type(0)) for block in blocks]
    data = [block.astype(samples.dtype.newbyteorder(order)).tobytes() for block in blocks]
    return layout | tags, list(map(zlib.compress, data)) if compressed else data


def widen_with_noise(pixels, brightness=1):
    """Scale 8-bit `pixels` to 16 bits, and add sensor noise of under half an 8-bit level."""
    noise = np.random.default_rng(0).integers(-100, 100, np.shape(pixels))
    return (np.asarray(pixels) * 257.0 * brightness + noise).clip(0, 65535).astype(np.uint16)


def make_png_chunk(chunk_type, data):
    checksum = struct.pack(">I", zlib.crc32(chunk_type + data))
    return struct.pack(">I", len(data)) + chunk_type + data + checksum


def insert_png_chunk(png, chunk_type, data):
    """Return the file content `png` with a new chunk after its 33-byte signature and header."""
    return png[:33] + make_png_chunk(chunk_type, data) + png[33:]
