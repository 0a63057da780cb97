"""Recognize the figures of version 0.2.0, which have no signature, by their exact geometry."""

import math
import re
from pathlib import Path

from PIL import Image

# For each purpose: the resolution in dots per inch, and the possible widths in inches.
_GEOMETRY = {"a plot": (130, (5.2, 10.4)), "an explanation": (110, (13,))}
_VECTOR_WIDTH = re.compile(rb'(?:<svg [^>]*width="|/MediaBox \[ 0 0 )(\d+(?:\.\d+)?)')
_POINTS_PER_INCH = 72


def is_unsigned_figure(path: Path, purpose: str) -> bool:
    """Return whether `path` has the metadata and width that version 0.2.0 gave `purpose`.

    Signed figures have another resolution or creator, so editing one never makes it match.
    """
    if purpose not in _GEOMETRY:
        return False
    dpi, widths = _GEOMETRY[purpose]
    is_vector = path.suffix.lower() in (".svg", ".pdf")
    width = _read_vector_width(path) if is_vector else _read_raster_width(path, dpi)
    return any(math.isclose(width, expected, abs_tol=0.01) for expected in widths)


def _read_vector_width(path: Path) -> float:
    """Return the width in inches, or 0 if the creator is not Matplotlib."""
    content = path.read_bytes()
    match = _VECTOR_WIDTH.search(content)
    return float(match[1]) / _POINTS_PER_INCH if match and b"Matplotlib v" in content else 0


def _read_raster_width(path: Path, dpi: int) -> float:
    """Return the width in inches, or 0 if the image has EXIF data or another resolution."""
    try:
        with Image.open(path, formats=("PNG", "JPEG")) as image:
            stored_dpi, _ = image.info.get("dpi", (0, 0))
            return image.width / dpi if round(stored_dpi) == dpi and "exif" not in image.info else 0
    except OSError, ValueError, Image.DecompressionBombError:
        return 0
